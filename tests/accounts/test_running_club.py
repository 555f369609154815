"""What needs real sockets and a real worker."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from clubcore.ids import new_id
from clubcore.sockets import NO_LONGER_ALLOWED
from tests.support.callers import Caller, Socket, ok, seated
from tests.support.members import register
from tests.support.waiting import eventually


def cookie_socket(club, cookie, game_id, origin):
    headers = {"Cookie": f"sessionid={cookie}"}
    return Socket(club, f"/games/{game_id}", additional_headers=headers, origin=origin)


def test_a_guest_who_registers_in_mid_game_keeps_seat_socket_and_history(club):
    game_id, people = seated(club.guests(3), pace="async")
    (seat,) = people[0].game(game_id)["to_act"]
    guest = people[seat]
    with guest.socket(f"/games/{game_id}") as socket:
        socket.until("hello")
        history = guest.events(game_id)
        member = register(guest, new_id())
        assert socket.move(socket.game["legal"][0])["type"] == "ack"
    game = member.game(game_id)
    assert (game["you"], game["seats"][seat]["player"]["name"]) == (seat, member.player["name"])
    assert member.events(game_id)[: len(history)] == history


def test_a_cookie_opens_a_socket_from_the_clubs_pages_until_it_is_revoked(club):
    guest = club.guest()
    game_id = guest.create(pace="async")["id"]
    cookie = guest.post("/session").cookies["sessionid"]
    with pytest.raises(InvalidStatus, match="403"):
        cookie_socket(club, cookie, game_id, "https://elsewhere.example")
    with cookie_socket(club, cookie, game_id, club.url) as socket:
        assert socket.until("hello")["game"]["you"] == 0
        session = ok(guest.get("/tokens"))["results"][0]
        ok(guest.request("DELETE", f"/tokens/{session['id']}"), 204)
        with pytest.raises(ConnectionClosed) as closed:
            socket.until("the close")
    assert closed.value.rcvd.code == NO_LONGER_ALLOWED


def test_with_no_smtp_server_mail_goes_to_a_folder(club):
    email, folder = f"{new_id()}@example.org", club.settings["CLUB_DATA_DIR"] / "mail"
    member = register(Caller(club), new_id(), email=email)
    ok(Caller(club).post("/password-resets", email=email), 202)
    link = f"{club.url}/reset#uid={member.id}&token="
    eventually(lambda: any(link in file.read_text() for file in folder.glob("*")), what="the mail")


def test_the_last_update_of_a_deleted_players_game_has_lost_their_name(club):
    person = club.guest()
    game_id = person.create("forty_thieves")["id"]
    with Caller(club).socket(f"/games/{game_id}") as watching:
        watching.until("hello")
        ok(person.post("/me/delete"), 204)
        game = watching.until("update")["game"]
    assert game["status"] == "finished"
    assert game["seats"][0]["player"]["name"].startswith("Former player")
