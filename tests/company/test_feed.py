import asyncio
import json
from collections import Counter

import pytest
from asgiref.testing import ApplicationCommunicator

from clubcore.pubsub import pubsub
from clubcore.threads import in_thread
from games.company.live import feed
from games.company.live.socket import MySocket
from games.company.models import Ticket
from games.company.notifications import lobby_updates
from games.play import lobby
from tests.support.callers import ok
from tests.support.company import draw, start_race, start_thousand

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def lone_process(settings, monkeypatch):
    """Rings reach this test's loop only, and nothing is read for want of one."""
    settings.REDIS_URL = ""
    monkeypatch.setattr(pubsub, "_loop", None)
    monkeypatch.setattr(feed, "ROUND_SECONDS", 3600)
    monkeypatch.setattr("games.company.live.socket.CHECK_SECONDS", 3600)


@pytest.fixture
def readings(monkeypatch):
    counts = Counter()
    for name in ("public", "own_lists"):

        def counted(*arguments, name=name, read=getattr(lobby, name)):  # noqa: B008
            counts[name] += 1
            return read(*arguments)

        monkeypatch.setattr(lobby, name, counted)
    return counts


async def receive(socket):
    return json.loads((await socket.receive_output(60))["text"])


async def opened(person, query=b""):
    await pubsub.run()
    headers = [(b"authorization", f"Bearer {person.token}".encode())]
    scope = {"type": "websocket", "headers": headers, "subprotocols": [], "query_string": query}
    socket = ApplicationCommunicator(MySocket.as_asgi(), scope)
    await socket.send_input({"type": "websocket.connect"})
    assert (await socket.receive_output(60))["type"] == "websocket.accept"
    assert (await receive(socket))["type"] == "hello"
    return socket


def test_a_burst_of_changes_is_read_once_for_all_sockets(api, readings):
    host, *people = api.guests(9)
    table = host.create()["id"]

    async def scenario():
        sockets = [await opened(person) for person in people]
        pubsub._loop = None  # Holds the ring back, to send it twenty times at once.
        await in_thread(host.leave, table)
        readings.clear()
        for _ in range(20):
            pubsub._tell(lobby_updates.LOBBY, {"type": "games"})
        return [await receive(socket) for socket in sockets]

    assert asyncio.run(scenario()) == [{"type": "lobby", "lobby": {"open": []}}] * 8
    assert readings == {"public": 1}


def test_live_moves_make_no_socket_read_its_lobby_again(api, readings, monkeypatch):
    monkeypatch.setattr(feed, "TURNS_SECONDS", 0.01)
    people = api.guests(2)
    game_id = start_race(people)

    async def scenario():
        socket = await opened(people[0])
        readings.clear()
        await in_thread(draw, people[0], game_id, 3)
        return await receive(socket)

    assert list(asyncio.run(scenario())["lobby"]) == ["mine"]
    assert readings == {}


def test_a_move_by_days_reads_no_lobby_and_a_tab_that_asks_gets_that_game_alone(
    api, readings, monkeypatch
):
    monkeypatch.setattr(feed.Feed, "_read_turns", lambda _: asyncio.sleep(0))
    game_id, people = start_thousand(api.guests(3), pace="async", private=True)
    (first,) = people[0].game(game_id)["to_act"]
    called = people[(first + 1) % 3]
    other = called.create(private=True)["id"]

    async def scenario():
        tabs = [await opened(called), await opened(called, b"changes=1")]
        readings.clear()
        await in_thread(people[first].move, game_id, "bid 100")
        heard = [[await receive(tab) for _ in range(2)] for tab in tabs]
        return [{message["type"]: message for message in two} for two in heard]

    whole, light = asyncio.run(scenario())
    assert readings == {}
    mine = ok(called.get("/lobby"))["mine"]
    assert mine[0]["your_turn"]
    assert whole["lobby"]["lobby"] == {"mine": mine}
    assert light["mine"] == {
        "type": "mine",
        "games": mine[:1],
        "order": [game_id, other],
        "lobby": {},
    }
    assert whole["notice"] == light["notice"]
    assert (light["notice"]["notice"]["kind"], light["notice"]["unread"]) == ("your_turn", 1)


def test_a_lost_ring_is_made_good_and_an_open_socket_keeps_a_ticket_alive(api, monkeypatch):
    monkeypatch.setattr(feed, "ROUND_SECONDS", 0.01)
    monkeypatch.setattr(feed, "TURNS_SECONDS", 0.01)
    anna, host = api.guests(2)
    ok(anna.post("/quick-match", kind="thousand"))

    async def scenario():
        socket = await opened(anna)
        before = (await in_thread(Ticket.objects.get)).lapses_at
        pubsub._loop = None
        table = await in_thread(host.create)
        assert [game["id"] for game in (await receive(socket))["lobby"]["open"]] == [table["id"]]
        async with asyncio.timeout(60):
            while (await in_thread(Ticket.objects.get)).lapses_at == before:
                await asyncio.sleep(0.05)

    asyncio.run(scenario())
