import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.callers import Caller, ok, seated
from tests.support.club import Club
from tests.support.company import merge, start_race, thank
from tests.support.members import register


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Of its own, since the lobby and the queue are common to all who are in a club."""
    settings = {
        "CLUB_QUICK_MATCH_BOTS_SECONDS": 0.5,
        "CLUB_ASYNC_MOVE_SECONDS": 3600.5,
        "CLUB_ASYNC_WINDOW_SECONDS": 3600.5,
        "CLUB_ASYNC_REMINDER_SECONDS": 3600,
        "CLUB_LIVE_MOVE_SECONDS": 600,
    }
    with Club(tmp_path_factory.mktemp("club"), **settings).migrated() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


class Mine:
    """A client of `/ws/v1/me`, which keeps the lobby from the messages alone."""

    def __init__(self, person, query=""):
        self.socket = person.socket(f"/me{query}")
        self.hello = self.socket.receive()
        self.lobby, self.unseen = self.hello["lobby"], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        self.unseen.append(message := self.socket.receive())
        self.lobby |= message.get("lobby", {})
        if message["type"] == "mine":
            known = {game["id"]: game for game in self.lobby["mine"] + message["games"]}
            self.lobby["mine"] = [known[id] for id in message["order"]]

    def until(self, holds):
        while not holds():
            self.receive()

    def next(self, type):
        self.until(lambda: any(message["type"] == type for message in self.unseen))
        first = next(message for message in self.unseen if message["type"] == type)
        self.unseen.remove(first)
        return first

    def has(self, part, game_id):
        return game_id in [game["id"] for game in self.lobby[part]]


def test_the_socket_needs_a_player_takes_no_messages_and_closes_with_their_account(club):
    with pytest.raises(InvalidStatus, match="401"):
        Caller(club).socket("/me")
    anna = club.guest()
    with Mine(anna) as mine:
        mine.socket.send(type="move")
        assert mine.next("error")["code"] == "invalid"
        ok(anna.post("/me/delete"), 204)
        with pytest.raises(ConnectionClosed, match="4403"):
            mine.until(lambda: False)


@pytest.mark.parametrize("query", ["", "?changes=1"])
def test_the_lobby_kept_from_messages_equals_a_fresh_one(club, query):
    anna, boris, vera = club.guests(3)
    with Mine(anna, query) as mine:
        table = boris.create()["id"]
        mine.until(lambda: mine.has("open", table))
        anna.join(table)
        mine.until(lambda: mine.has("mine", table))
        assert not mine.has("open", table)
        anna.leave(table)
        mine.until(lambda: not mine.has("mine", table))
        vera.join(table)
        ok(boris.post(f"/games/{table}/bots"))
        mine.until(lambda: mine.has("watch", table))
        for person in (boris, vera):
            person.leave(table)
        anna.create(private=True)
        boris.create()
        fresh = ok(anna.get("/lobby"))
        mine.until(lambda: mine.lobby == fresh)


def test_a_merged_guests_table_and_a_neighbours_new_name_reach_the_lobby(club):
    def names():
        seats = [seat for game in mine.lobby["mine"] for seat in game["seats"]]
        return [seat["player"]["name"] for seat in seats if seat["player"]]

    member, (guest, boris) = register(club.guest(), "Анна"), club.guests(2)
    table = guest.create(private=True)
    with Mine(member) as mine:
        ok(merge(member, guest))
        mine.until(lambda: names() == ["Анна"])
        boris.join(table["id"], invite=table["invite"])
        mine.until(lambda: names() == ["Анна", boris.player["name"]])
        ok(boris.request("PATCH", "/me", {"name": "Борис"}))
        mine.until(lambda: names() == ["Анна", "Борис"])


def test_a_block_takes_an_open_table_out_of_the_live_lobby(club):
    anna, boris = club.guests(2)
    table = boris.create()["id"]
    with Mine(anna) as mine:
        mine.until(lambda: mine.has("open", table))
        assert anna.request("PUT", f"/me/blocks/{boris.id}").is_success
        mine.until(lambda: not mine.has("open", table))


def test_the_turn_in_a_live_game_reaches_the_lobby(club):
    game_id, by_seat = seated(club.guests(3), private=True)
    (first,) = by_seat[0].game(game_id)["to_act"]
    with Mine(by_seat[first]) as mine, by_seat[first].socket(f"/games/{game_id}") as table:
        assert mine.lobby["mine"][0]["your_turn"]
        table.receive()
        assert table.move(table.game["legal"][0])["type"] == "ack"
        mine.until(lambda: not mine.lobby["mine"][0]["your_turn"])


def test_notices_and_a_rematch_offer_arrive_in_the_sockets_language(club):
    anna, boris = club.guests(2)
    game_id = start_race([anna, boris])
    for person in (anna, boris):
        person.move(game_id, "resign")
    with Mine(anna, "?lang=ru") as mine:
        ok(thank(boris, game_id, anna), 201)
        told = mine.next("notice")
        assert "послесловие" in told["notice"]["text"]
        assert (mine.hello["unread"], told["unread"]) == (0, 1)
        assert anna.post("/notices/read").is_success
        assert mine.next("unread")["unread"] == 0
        offered = ok(boris.post(f"/games/{game_id}/rematch"))["id"]
        assert mine.next("rematch") == {"type": "rematch", "of": game_id, "game": offered}
        assert mine.next("notice")["notice"]["kind"] == "rematch"


def test_celery_offers_bots_and_reminds_and_the_match_is_announced(club):
    anna, boris = club.guests(2)
    wish = {"kind": "forty_thieves", "pace": "async"}
    with Mine(anna) as mine:
        ok(anna.post("/quick-match", **wish))
        while not mine.next("quick_match")["quick_match"]["bots_offered"]:
            pass
        game_id = ok(boris.post("/quick-match", **wish))["game"]
        while (ticket := mine.next("quick_match")["quick_match"])["game"] is None:
            assert ticket["waiting"] == 2
        assert ticket["game"] == game_id
        kinds = set()
        while not kinds >= {"quick_match", "turn_reminder"}:
            kinds.add(mine.next("notice")["notice"]["kind"])
        assert kinds <= {"your_turn", "quick_match", "turn_reminder"}


def test_revoking_a_share_link_closes_the_sockets_that_it_let_in(club):
    anna = club.guest()
    game_id = start_race([anna], private=True)
    key = ok(anna.post(f"/games/{game_id}/share"))["key"]
    with pytest.raises(InvalidStatus, match="403"):
        Caller(club).socket(f"/games/{game_id}?share=%00")
    with Caller(club).socket(f"/games/{game_id}?share={key}") as watcher:
        assert watcher.receive()["type"] == "hello"
        ok(anna.request("DELETE", f"/games/{game_id}/share"), 204)
        with pytest.raises(ConnectionClosed, match="4403"):
            watcher.receive()
