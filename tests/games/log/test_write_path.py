"""Both forms of the append, held to one suite."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import DatabaseError, connection, connections, transaction

from accounts.guests import create_guest
from clubcore.problems import Problem
from games.engine.table.commands import Move
from games.log import fast_append, hooks, read, upkeep, write
from games.models import LogEntry
from games.play import tables

pytestmark = pytest.mark.django_db(transaction=True)


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except Problem as problem:
        return problem.code
    finally:
        connection.close()


def in_threads(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: outcome(*call), calls))


def on_the_loop(moves):
    async def all_at_once():
        calls = (write.execute_on_loop(game_id, move) for game_id, move in moves)
        return await asyncio.gather(*calls, return_exceptions=True)

    results = [r.code if isinstance(r, Problem) else r for r in asyncio.run(all_at_once())]
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results


@pytest.fixture(params=["transaction", "group commit"])
def at_once(request):
    """Sends `(game id, move)` pairs at the same time; gives each one's commit or error code."""
    if request.param == "transaction":
        yield lambda *moves: in_threads([(write.execute, *move) for move in moves])
    else:
        yield lambda *moves: on_the_loop(moves)
        fast_append.group_commit._thread.submit(connections.close_all).result()


def solitaire():
    player = create_guest("en")
    table = tables.create(player, tables.Wish("forty_thieves", pace="live"))
    return table, player.ids


def test_moves_of_many_games_are_each_stored_with_their_derived_rows(at_once):
    games = [solitaire() for _ in range(5)]
    commits = at_once(*((table.id, Move(ids, "draw")) for table, ids in games))
    read.forget_all()
    assert [read.load(table.id) for table, _ in games] == [commit.table for commit in commits]
    assert [commit.seq for commit in commits] == [table.seq + 1 for table, _ in games]
    assert list(upkeep.faults(upkeep.game_ids())) == []


def test_the_same_move_several_times_at_once_is_applied_once(at_once):
    table, ids = solitaire()
    commits = at_once(*[(table.id, Move(ids, "draw", id="once"))] * 4)
    assert {commit.seq for commit in commits} == {read.load(table.id).seq} == {table.seq + 1}


def test_of_two_tabs_moves_one_is_applied_and_the_other_answered(at_once):
    table, ids = solitaire()
    results = at_once(*((table.id, Move(ids, "draw", table.seq, id=tab)) for tab in "ab"))
    assert results.count("stale") == 1
    assert read.load(table.id).seq == table.seq + 1


@pytest.mark.parametrize("restart", [False, True])
def test_a_retry_gives_the_first_outcome_and_appends_nothing(at_once, restart):
    table, ids = solitaire()
    [first] = at_once((table.id, Move(ids, "draw", table.seq, "a")))
    at_once((table.id, Move(ids, "draw", id="b")))
    if restart:
        read.forget_all()
    for retry in (Move(ids, " DRAW ", id="a"), Move(ids, "draw", table.seq, "a")):
        [again] = at_once((table.id, retry))
        assert (again.seq, again.events) == (first.seq, first.events)
    assert at_once((table.id, Move(ids, "resign", id="a"))) == ["conflict"]
    assert read.load(table.id).seq == table.seq + 2


def test_a_cache_that_is_behind_neither_refuses_nor_overwrites(at_once):
    players = [create_guest("en") for _ in range(3)]
    game_id = tables.create(players[0], tables.Wish("thousand", hints=True)).id
    behind = [tables.join(player, game_id) for player in players][-1]
    tables.move(players[0], game_id, "bid 100")
    for player, move, expected in [
        (players[0], "bid 105", "not_your_turn"),
        (players[1], "pass", None),
    ]:
        read.forget_all()
        read.remember(behind)
        [result] = at_once((game_id, Move(player.ids, move)))
        assert result == expected or result.seq == behind.seq + 2


@pytest.fixture
def refusing_database():
    def refuse():
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute(
                    "CREATE TRIGGER full BEFORE INSERT ON games_event"
                    " BEGIN SELECT RAISE(ABORT, 'disk full'); END"
                )
            else:
                cursor.execute(
                    'CREATE TRIGGER "full" BEFORE INSERT ON games_event'
                    " FOR EACH ROW EXECUTE FUNCTION refuse_change()"
                )

    yield refuse
    with connection.cursor() as cursor:
        cursor.execute(
            'DROP TRIGGER "full"' + ("" if connection.vendor == "sqlite" else " ON games_event")
        )


def test_nobody_is_told_of_a_move_that_the_database_refused(
    at_once, refusing_database, monkeypatch
):
    table, ids = solitaire()
    announced = []
    monkeypatch.setattr(hooks, "_after_commit", [announced.append])
    refusing_database()
    with pytest.raises(DatabaseError):
        at_once((table.id, Move(ids, "draw")))
    assert announced == []
    assert read.cached(table.id) == read.load(table.id) == table
    assert list(upkeep.faults([table.id])) == []


def test_an_ordinary_move_on_the_loop_reads_nothing(monkeypatch):
    table, ids = solitaire()
    monkeypatch.delattr(read, "_rows")
    assert on_the_loop([(table.id, Move(ids, "draw", id="a"))])[0].seq == table.seq + 1
    fast_append.group_commit._thread.submit(connections.close_all).result()


def test_a_move_that_is_rolled_back_leaves_no_trace_in_the_cache():
    table, ids = solitaire()
    with transaction.atomic():
        write.execute(table.id, Move(ids, "draw"))
        assert read.load(table.id).seq == table.seq + 1
        transaction.set_rollback(True)
    assert read.load(table.id) == table


def test_of_two_who_take_the_last_seat_at_once_one_sits_and_the_game_starts_once():
    host, second, *rivals = (create_guest("en") for _ in range(5))
    game_id = tables.create(host, tables.Wish("thousand")).id
    in_threads([(tables.join, second, game_id)] * 3)
    results = in_threads([(tables.join, rival, game_id) for rival in rivals])
    assert results.count("conflict") == 2
    types = [event.type for event in read.events(game_id)]
    assert (types.count("seat_taken"), types.count("game_started")) == (3, 1)


@pytest.mark.parametrize("change", [lambda rows: rows.update(seat=2), lambda rows: rows.delete()])
def test_the_database_refuses_to_change_an_event(change):
    solitaire()
    with pytest.raises(DatabaseError, match="append-only"):
        change(LogEntry.objects.all())


def test_many_games_load_together_as_each_does_alone(monkeypatch):
    monkeypatch.setattr(read, "_GAMES_A_QUERY", 2)
    afters = {}
    for draws in range(5):
        table, ids = solitaire()
        for _ in range(draws):
            write.execute(table.id, Move(ids, "draw"))
        afters[table.id] = table.seq + draws // 2
    alone = {id: read.load_with_events(id, after) for id, after in afters.items()}
    read.forget_all()
    read.remember(table)  # One is cached but behind, and the others are not cached.
    assert read.load_all_with_events(afters) == alone
    assert [len(events) for _, events in alone.values()] == [0, 1, 1, 2, 2]
