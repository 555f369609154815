"""Sockets that open or close together share their queries, and each keeps its own outcome."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts import sanctions
from clubcore.batches import Batch, Batcher
from games.company.live import socket as live
from games.engine.table.commands import Disconnect
from games.log import read, upkeep, write
from games.models import OpenSocket
from games.sockets import presence
from games.sockets.consumer import GameSocket
from tests.support.company import row, start_thousand


def socket_of(token, game_id="", query="", kind=GameSocket):
    socket = kind()
    socket.scope = {
        "headers": [(b"authorization", f"Bearer {token}".encode())],
        "subprotocols": [],
        "query_string": query.encode(),
        "url_route": {"kwargs": {"game_id": game_id}},
    }
    return socket


def absent_players(api, pace="live"):
    game_id, people = start_thousand(api.guests(3), pace=pace)
    for person in people:
        write.execute(game_id, Disconnect((person.id,)))
    return [socket_of(person.token, game_id) for person in people]


def presences(socket):
    return [seat.presence for seat in read.load(socket.game_id).seats]


def close(sockets):
    presence._close_all([socket._row for socket in sockets])


def queries_of(work, *arguments):
    with CaptureQueriesContext(connection) as queries:
        work(*arguments)
    # SQLite moves the games' heads one by one, which costs it no round trip.
    return sum("UPDATE games_game SET seq" not in query["sql"] for query in queries)


@pytest.mark.parametrize("pace", ["live", "async"])
def test_many_sockets_come_and_go_with_the_queries_of_one_table(api, pace):
    def costs(tables):
        sockets = [socket for _ in range(tables) for socket in absent_players(api, pace)]
        opening = queries_of(GameSocket._open_all, Batch(sockets))
        assert [presences(socket) for socket in sockets] == [["here"] * 3] * len(sockets)
        closing = queries_of(close, sockets)
        assert [presences(socket) for socket in sockets] == [["disconnected"] * 3] * len(sockets)
        return opening, closing

    assert costs(1) == costs(4)
    assert not OpenSocket.objects.exists()
    assert list(upkeep.faults(upkeep.game_ids())) == []


def test_many_tabs_of_the_lobby_open_with_the_queries_of_one_table(api):
    def cost(tables):
        people = [one for _ in range(tables) for one in start_thousand(api.guests(3))[1]]
        tabs = [socket_of(person.token, kind=live.MySocket) for person in people * 2]
        return sum(queries_of(step, Batch(tabs)) for step in (live._admit_all, live._read_all))

    assert cost(1) == cost(4)


def test_each_socket_of_a_batch_gets_its_own_greeting_or_refusal(api):
    game_id, (anna, boris, vera) = start_thousand(api.guests(3))
    sanctions.impose(row(vera), "ban", "cheating")
    seq = read.load(game_id).seq
    let_in = [socket_of(anna.token, game_id, f"after={seq - 2}"), socket_of(boris.token, game_id)]
    refused = {
        socket_of("unknown", game_id): 401,
        socket_of(vera.token, game_id): 403,
        socket_of(anna.token, "nowhere"): 404,
        socket_of(anna.token, game_id, f"after={seq + 1}"): 400,
    }
    greetings = GameSocket._open_all(batch := Batch([*refused, *let_in]))
    assert {socket: problem.status for socket, problem in batch.failures.items()} == refused
    hellos = [json.loads(greetings[socket][0]) for socket in let_in]
    assert [(len(hello["events"]), hello["game"]["you"]) for hello in hellos] == [(2, 0), (0, 1)]
    assert OpenSocket.objects.count() == 2


def test_a_seat_is_away_once_its_last_socket_has_closed_also_at_a_waiting_table(api):
    playing, people = start_thousand(api.guests(3))
    waiting = people[0].create()["id"]
    first, last = ([socket_of(people[0].token, id) for id in (playing, waiting)] for _ in range(2))
    GameSocket._open_all(Batch(first + last))
    close(first)
    assert [presences(socket)[0] for socket in first] == ["here"] * 2
    close(last)
    assert [presences(socket)[0] for socket in first] == ["disconnected"] * 2
    GameSocket._open_all(Batch(first))
    assert [presences(socket)[0] for socket in first] == ["here"] * 2
    assert list(upkeep.faults([playing, waiting])) == []


def outcomes(work, items, most):
    async def all_at_once():
        batcher = Batcher(work, thread, most)
        return await asyncio.gather(*map(batcher.do, items), return_exceptions=True)

    with ThreadPoolExecutor(1, "own") as thread:
        return asyncio.run(all_at_once())


def test_batches_are_bounded_run_on_their_own_thread_and_do_an_item_once():
    seen = []

    def double(batch):
        seen.append((threading.current_thread().name, batch.items))
        return batch.each(lambda number: 2 * number)

    assert outcomes(double, [1, 2, 1, 3], most=2) == [2, 4, 2, 6]
    assert seen == [("own_0", [1, 2]), ("own_0", [3])]


def test_an_item_that_breaks_its_batch_fails_alone():
    one, zero, two = outcomes(lambda batch: {n: 2 / n for n in batch.items}, [1, 0, 2], most=3)
    assert (one, type(zero), two) == (2, ZeroDivisionError, 1)


def test_nobody_waits_for_their_turn_while_the_database_is_away():
    tries = []

    def fail(batch):
        tries.append(batch.items)
        raise OperationalError

    assert [type(outcome) for outcome in outcomes(fail, range(5), 2)] == [OperationalError] * 5
    assert tries == [[0, 1]]
