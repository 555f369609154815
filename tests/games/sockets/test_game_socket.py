import json
import socket as tcp
import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.callers import Caller, Socket, ok, seated
from tests.support.waiting import eventually


def seqs(socket):
    return [event["seq"] for event in socket.events]


def handshake_refused(status, open_socket):
    with pytest.raises(InvalidStatus) as caught:
        open_socket()
    assert caught.value.response.status_code == status
    return json.loads(caught.value.response.body)


def shuffle_a_card(person, game):
    """Two moves that can follow each other for ever."""
    while not (found := [move for move in game["legal"] if ">" in move]):
        game = person.move(game["id"], "draw")["game"]
    return [found[0], "undo"]


def test_what_a_socket_was_sent_adds_up_to_a_fresh_fetch_for_every_viewer(club):
    host, *others = club.guests(3)
    game_id = host.create()["id"]
    viewers = [host, *others, Caller(club)]
    sockets = [viewer.socket(f"/games/{game_id}?after=0") for viewer in viewers]
    for person in others:
        seq = person.join(game_id)["seq"]
    for number in range(40):
        mover = next(socket for socket in sockets if socket.until_seq(seq)["legal"])
        ack = mover.move(mover.game["legal"][0], id=f"m{number}", seen=seq)
        assert (ack["type"], ack["id"]) == ("ack", f"m{number}")
        seq = ack["seq"]
    for viewer, socket in zip(viewers, sockets, strict=True):
        assert socket.until_seq(seq) == viewer.game(game_id)
        assert socket.events == viewer.events(game_id)
    for socket in sockets:
        socket.close()


def test_hello_has_the_events_after_the_cursor_and_none_without_one(club):
    person = club.guest()
    game = person.create("forty_thieves")
    with person.socket(f"/games/{game['id']}") as fresh:
        assert fresh.receive()["events"] == []
        with person.socket(f"/games/{game['id']}?after=2") as resumed:
            assert resumed.receive()["events"] == person.events(game["id"], after=2)


def test_moves_committed_while_sockets_open_arrive_once(club):
    person = club.guest()
    game = person.create("forty_thieves")
    moves, enough = shuffle_a_card(person, game), threading.Event()

    def keep_moving():
        with person.socket(f"/games/{game['id']}") as mover:
            while not enough.is_set():
                last = [mover.move(move)["seq"] for move in moves][-1]
        return last

    with ThreadPoolExecutor(1) as pool:
        moving = pool.submit(keep_moving)
        sockets = [Caller(club).socket(f"/games/{game['id']}?after=0") for _ in range(8)]
        enough.set()
    for socket in sockets:
        with socket:
            socket.checks_contract = False
            last = socket.until_seq(moving.result())["seq"]
            assert seqs(socket) == list(range(1, last + 1))


def test_a_client_that_does_not_read_is_closed_and_resumes_with_nothing_lost(club):
    person = club.guest()
    game = person.create("forty_thieves")
    moves = shuffle_a_card(person, game)
    narrow = tcp.socket()
    narrow.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 2048)
    narrow.setsockopt(tcp.IPPROTO_TCP, tcp.TCP_MAXSEG, 512)  # Keeps the server's buffer small too.
    narrow.connect(("127.0.0.1", club.port))
    slow = Caller(club).socket(f"/games/{game['id']}?after=0", sock=narrow, max_queue=1)
    with person.socket(f"/games/{game['id']}") as mover:
        slow.checks_contract = mover.checks_contract = False
        last = [mover.move(move)["seq"] for move in moves * 600][-1]
    with pytest.raises(ConnectionClosed):
        slow.until_seq(last)
    with Caller(club).socket(f"/games/{game['id']}?after={seqs(slow)[-1]}") as resumed:
        end = resumed.until_seq(last)["seq"]
        assert seqs(slow) + seqs(resumed) == list(range(1, end + 1))


def test_a_seat_is_disconnected_only_when_its_last_socket_closes(club):
    game_id, people = seated(club.guests(3))
    path = f"/games/{game_id}"
    with people[1].socket(f"{path}?after=6") as watching:
        old, new = people[0].socket(path), people[0].socket(path)
        old.close()
        watching.until_seq(new.move("bid 100")["seq"])
        people[1].move(game_id, "pass")
        new.close()
        gone = watching.until_event("seat_disconnected")
        assert (gone["seq"], gone["seat"]) == (9, 0)
        with people[0].socket(path) as back:
            assert back.receive()["game"]["seats"][0]["presence"] == "here"


def test_an_old_sockets_close_that_races_the_new_ones_opening_leaves_the_seat_here(club):
    person = club.guest()
    game_id = person.create("forty_thieves")["id"]
    current = person.socket(f"/games/{game_id}")
    with ThreadPoolExecutor(1) as pool:
        for _ in range(15):
            closing = pool.submit(current.close)
            current = person.socket(f"/games/{game_id}")
            closing.result()
            eventually(lambda: person.game(game_id)["seats"][0]["presence"] == "here", 10)
    current.close()
    eventually(lambda: person.game(game_id)["seats"][0]["presence"] == "disconnected")


def test_a_bad_message_gets_an_error_and_the_game_goes_on(club):
    person = club.guest()
    game_id = person.create("forty_thieves")["id"]
    bad = {
        "not json": "invalid",
        "[1]": "invalid",
        b'{"type": "move", "move": "draw"}': "invalid",
        "[" * 10_000 + "]" * 10_000: "invalid",
        '{"type": "chat"}': "invalid",
        '{"type": "move", "move": 7}': "invalid",
        '{"type": "move", "move": "draw", "id": {}}': "invalid",
        '{"type": "move", "move": "draw", "seen": true}': "invalid",
        '{"type": "move", "move": "\\ud800"}': "invalid",
        '{"type": "move", "move": "undo"}': "illegal_move",
        json.dumps({"type": "move", "move": "draw" + " " * 65_536}): "too_large",
    }
    with person.socket(f"/games/{game_id}?lang=ru") as socket:
        start = socket.receive()["game"]["seq"]
        for message, code in bad.items():
            socket.connection.send(message)
            error = socket.receive()
            assert error["code"] == code
            assert not error["detail"].isascii()
        socket.send(type="ping")
        assert socket.receive() == {"type": "pong"}
        assert socket.move("draw")["seq"] == start + 1


def test_a_spectator_cannot_move(club):
    game_id, _ = seated(club.guests(3))
    for spectator, code in [(club.guest(), "forbidden"), (Caller(club), "unauthenticated")]:
        with spectator.socket(f"/games/{game_id}") as socket:
            assert socket.move("bid 100", id="x")["code"] == code
            assert socket.game["you"] is None


def test_a_token_may_come_as_a_subprotocol(club):
    person = club.guest()
    path = f"/games/{person.create()['id']}"
    with Socket(club, path, subprotocols=["cardclub", f"bearer.{person.token}"]) as socket:
        assert socket.connection.subprotocol == "cardclub"
        assert socket.receive()["game"]["you"] == 0


def test_the_session_cookie_works_only_from_the_clubs_own_origin(club):
    person = club.guest()
    path = f"/games/{person.create()['id']}"
    cookie = {"Cookie": f"sessionid={person.post('/session').cookies['sessionid']}"}
    with Socket(club, path, additional_headers=cookie, origin=club.url) as socket:
        assert socket.receive()["game"]["you"] == 0
    for origin in ("http://elsewhere.example", None):
        handshake_refused(
            403, lambda o=origin: Socket(club, path, additional_headers=cookie, origin=o)
        )


def test_a_handshake_is_refused_with_the_cause(club):
    host, stranger = club.guests(2)
    path = f"/games/{host.create(private=True)['id']}"
    handshake_refused(401, lambda: Caller(club, "wrong").socket(path))
    handshake_refused(403, lambda: stranger.socket(path))
    handshake_refused(404, lambda: host.socket("/games/nothing"))
    handshake_refused(404, lambda: host.socket("/nowhere"))
    for after in ("x", "-1", "99", "²"):
        assert (
            "after"
            in handshake_refused(400, lambda a=after: host.socket(f"{path}?after={a}"))["detail"]
        )


def test_a_new_name_is_in_the_next_update_of_those_who_watch(club):
    person, name = club.guest(), f"Renamed {uuid4().hex[:8]}"
    game_id = person.create("forty_thieves")["id"]
    with Caller(club).socket(f"/games/{game_id}") as watching:
        watching.receive()
        ok(person.request("PATCH", "/me", {"name": name}))
        seq = person.move(game_id, "draw")["seq"]
        assert watching.until_seq(seq)["seats"][0]["player"]["name"] == name


def test_a_socket_closes_when_its_token_is_revoked(club):
    person = club.guest()
    with person.socket(f"/games/{person.create('forty_thieves')['id']}") as socket:
        (token,) = ok(person.get("/tokens"))["results"]
        ok(person.request("DELETE", f"/tokens/{token['id']}"), 204)
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.until("nothing")


def test_who_was_only_invited_does_not_see_a_private_game_start(club):
    host, invited = club.guests(2)
    game = host.create(private=True)
    with invited.socket(f"/games/{game['id']}?invite={game['invite']}") as socket:
        socket.receive()
        host.post(f"/games/{game['id']}/bots")
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.receive()
