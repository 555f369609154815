"""Games from outside the project, on a running server that is killed in the middle of them."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tests.support.callers import ok, seated
from tests.support.club import Club
from tests.support.data import load
from tests.support.waiting import eventually

pytestmark = pytest.mark.timeout(900)
BROKEN = (httpx.TransportError, WebSocketException, OSError)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    slow_clocks = {"CLUB_LIVE_MOVE_SECONDS": 3_600, "CLUB_LIVE_WINDOW_SECONDS": 3_600}
    with Club(tmp_path_factory.mktemp("club"), **slow_clocks).migrated() as club:
        club.checks_contract = False  # Thousands of moves; the other tests hold the shapes.
        yield club
        verified = club.manage("verify")
        assert verified.returncode == 0, verified.stderr


@pytest.fixture(scope="module")
def idle_socket(server):
    """Opened after the kill and checked last, so that its minute passes while games are played."""
    person = server.guest()
    game_id = person.create("forty_thieves")["id"]
    with person.socket(f"/games/{game_id}", ping_interval=None) as socket:
        yield socket, time.monotonic()


class Table:
    """Plays by REST or by sockets, and sends a move again, with its id, if the server dies."""

    def __init__(self, people, game_id, by_socket):
        self.people, self.id, self.by_socket = people, game_id, by_socket
        self.sockets = {}
        self.seq = 0
        self.acknowledged = []

    def game(self, seat):
        if self.by_socket:
            return self._again_if_broken(lambda: self._socket(seat).until_seq(max(self.seq, 1)))
        return self._again_if_broken(lambda: self.people[seat].game(self.id))

    def move(self, seat, move):
        move_id = str(len(self.acknowledged))

        def send():
            if self.by_socket:
                return self._socket(seat).move(move, id=move_id)
            return self.people[seat].move(self.id, move, id=move_id)

        answer = self._again_if_broken(send)
        assert "seq" in answer, answer
        self.seq = answer["seq"]
        self.acknowledged.append((seat, move))

    def close(self):
        while self.sockets:
            self.sockets.popitem()[1].close()

    def _socket(self, seat):
        if seat not in self.sockets:
            self.sockets[seat] = self.people[seat].socket(f"/games/{self.id}")
        return self.sockets[seat]

    def _again_if_broken(self, call):
        def attempt():
            try:
                return call()
            except BROKEN:
                return self.close()

        return eventually(attempt, 120)


def play_thousand(table, script):
    for step in script["steps"]:
        assert sorted(table.game(step["seat"])["legal"]) == step["legal"]
        table.move(step["seat"], step["move"])
        if "scores" in step:
            state = table.game(step["seat"])["state"]
            assert all(state[key] == step[key] for key in ("scores", "bolts", "barrel"))
    result = table.game(0)["result"]
    assert (result and result["winners"][0]) == script["winner"]
    table.close()


def thousand_tables(server, scripts, by_rest_every):
    tables = []
    for number, script in enumerate(scripts):
        game_id, people = seated(server.guests(3), options=script["options"], setup=script["setup"])
        tables.append(Table(people, game_id, by_socket=number % by_rest_every != 0))
    return tables


def solitaire(server, number):
    person = server.guest()
    game = person.create("forty_thieves", setup={"pysol": str(number)})
    return Table([person], game["id"], by_socket=True)


def play_winning_line(table, script):
    for move in script["line"]:
        table.move(0, move)
    result = table.game(0)["result"]
    assert (result["reason"], result["winners"], result["cards"]) == ("won", [0], [104])
    table.close()


def play_all(play, tables, scripts):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(play, tables, scripts))


@pytest.mark.back_end
def test_thousand_games_and_winning_lines_agree_and_lose_no_move_to_a_kill(server):
    games, wins = load("thousand_games.json"), load("pysol_wins.json")
    if "DATABASE_URL" in server.settings:
        games, wins = games[::4], wins[::10]  # The run on SQLite has them all.
    tables = thousand_tables(server, games, by_rest_every=10)
    boards = [solitaire(server, win["number"]) for win in wins]

    def kill_midway():
        eventually(lambda: sum(len(table.acknowledged) for table in tables) > 500, 600)
        server.kill()
        server.start()

    with ThreadPoolExecutor(2) as pool:
        others = [pool.submit(kill_midway), pool.submit(play_all, play_winning_line, boards, wins)]
        play_all(play_thousand, tables, games)
        for other in others:
            other.result()

    for table in tables + boards:
        for seat, person in enumerate(table.people):
            logged = [
                e["move"] for e in person.events(table.id) if "move" in e and e["seat"] == seat
            ]
            assert logged == [move for mover, move in table.acknowledged if mover == seat]


def test_games_under_house_rules_agree(server, idle_socket):
    games = load("thousand_house_games.json")
    play_all(play_thousand, thousand_tables(server, games, by_rest_every=33), games)


def test_numbered_deals_agree_with_pysol(server):
    person = server.guest()
    for deal in load("pysol_deals.json"):
        game = person.create("forty_thieves", setup={"pysol": str(deal["number"])})
        assert game["state"]["tableau"] == deal["tableau"]
        ok(person.try_move(game["id"], "resign"))
        dealt = next(e["data"] for e in person.events(game["id"], after=1) if "stock" in e["data"])
        assert dealt["stock"] == deal["stock"]


def test_legal_moves_agree_with_pysol(server):
    def walk(table, script):
        for step in script["steps"]:
            assert sorted(set(table.game(0)["legal"]) - {"undo", "resign"}) == step["legal"]
            table.move(0, step["move"])
        table.close()

    walks = load("pysol_walks.json")
    play_all(walk, [solitaire(server, script["number"]) for script in walks], walks)


def test_a_socket_that_was_idle_for_a_minute_lives(idle_socket):
    socket, opened = idle_socket
    time.sleep(max(0, opened + 61 - time.monotonic()))
    assert socket.move("draw")["type"] == "ack"
