"""Moves by days take the group commit, and have there what they would have had alone."""

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts.guests import create_guest
from accounts.models import Notice, Player, Push, PushSubscription, Token
from games.company.models import Digest, Reminder
from games.company.notifications import game_notices
from games.engine.table.commands import Move
from games.log import fast_append, read, write
from games.play import tables

pytestmark = pytest.mark.django_db


def by_days():
    """A game's id, and its people from the one who is to act."""
    people = [create_guest("en") for _ in range(3)]
    game_id = tables.create(people[0], tables.Wish("thousand", pace="async")).id
    table = [tables.join(person, game_id) for person in people][-1]
    ids, (first,) = table.players, table.to_act
    return game_id, ids[first:] + ids[:first]


def bid(game_id, people):
    commit = write._decide(read.load(game_id), Move((people[0],), "bid 100"))
    assert fast_append.serves(commit)
    return commit


def calls(people):
    return [list(Notice.objects.filter(player=id).values_list("kind", "read")) for id in people]


CALLED = [[("your_turn", True)], [("your_turn", False)], []]


@pytest.mark.parametrize("store", [fast_append.append_all, lambda all: [*map(write.append, all)]])
def test_either_append_calls_reminds_pushes_and_mails_the_next_player(store):
    games = [by_days() for _ in range(3)]
    for game_id, (_, second, _) in games:
        Player.objects.filter(id=second).update(mail_turns=True, email=f"{second}@example.org")
        token = Token.objects.create(player_id=second, digest=game_id)
        PushSubscription.objects.create(id=game_id, token=token, endpoint=game_id)
    store([bid(*game) for game in games])
    for game_id, people in games:
        assert calls(people) == CALLED
        assert Reminder.objects.get(game=game_id).player_id == people[1]
        pushed = Push.objects.get(subscription_id=game_id).notice_id
        assert pushed == Notice.objects.get(player=people[1]).id
    due = Digest.objects.exclude(due_at=None).values_list("player", flat=True)
    assert set(due) == {people[1] for _, people in games}


def test_the_calls_of_many_games_take_as_many_statements_as_those_of_one():
    def statements(games):
        commits = [bid(*by_days()) for _ in range(games)]
        with CaptureQueriesContext(connection) as queries:
            assert len(fast_append.append_all(commits)) == games
        return len([query for query in queries if "games_" not in query["sql"]])

    assert statements(1) == statements(5) <= 9


def test_a_move_that_was_overtaken_calls_nobody():
    game_id, people = by_days()
    late = bid(game_id, people)
    write.execute(game_id, Move((people[0],), "bid 100"))
    write.execute(game_id, Move((people[1],), "pass"))
    before = calls(people)
    assert fast_append.append_all([late]) == set()
    assert calls(people) == before
    assert Reminder.objects.get().player_id == people[2]


def failing_for(game_id, error, draft=game_notices.draft):
    def drafted(person_id, kind, table, occasion):
        if table.id == game_id:
            raise error
        return draft(person_id, kind, table, occasion)

    return drafted


def test_a_fault_in_one_games_call_spares_its_move_and_the_other_games_calls(monkeypatch, caplog):
    faulty, sound = by_days(), by_days()
    monkeypatch.setattr(game_notices, "draft", failing_for(faulty[0], ValueError()))
    assert fast_append.append_all([bid(*faulty), bid(*sound)]) == {faulty[0], sound[0]}
    assert calls(sound[1]) == CALLED
    assert calls(faulty[1]) == [[("your_turn", False)], [], []]
    assert f"a feature failed in game {faulty[0]}" in caplog.text


@pytest.mark.django_db(transaction=True)
def test_a_move_is_not_stored_without_its_call_when_the_database_fails(monkeypatch):
    game = by_days()
    commit = bid(*game)
    monkeypatch.setattr(game_notices, "draft", failing_for(game[0], OperationalError()))
    with pytest.raises(OperationalError):
        fast_append.append_all([commit])
    assert read.load(game[0]) == commit.before
