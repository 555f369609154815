import pytest

from tests.support.callers import ok, refused
from tests.support.waiting import eventually


def follow_hints(person, game_id):
    with person.socket(f"/games/{game_id}") as socket:
        socket.receive()
        while socket.game["status"] == "playing":
            if socket.game["legal"]:
                hint = ok(person.get(f"/games/{game_id}/hint"))
                socket.until_seq(socket.move(hint["move"], seen=socket.game["seq"])["seq"])
            else:
                socket.receive()
        return socket.game


def reviewed(person, game_id):
    path = f"/games/{game_id}/review"
    refused(person.get(path), 404)
    ok(person.post(path), 202)
    eventually(lambda: ok(person.get(path))["status"] not in ("queued", "running"), 200)
    review = ok(person.get(path))
    assert (review["status"], review["progress"]) == ("done", 1)
    assert ok(person.post(path), 202) == review
    return review


def test_hints_alone_finish_a_game_against_two_masters_and_its_review_arrives(club):
    person = club.guest()
    game_id = person.create(bots=["master"] * 2, hints=True, setup={"scores": [800] * 3})["id"]
    refused(person.post(f"/games/{game_id}/review"), 409)
    assert follow_hints(person, game_id)["result"]["reason"] == "won"
    events = person.events(game_id)
    assert all(
        events[note["seq"] - 1]["move"] == note["played"]
        for note in reviewed(person, game_id)["notes"]
    )


@pytest.mark.any_back_end
def test_the_line_in_a_solitaires_review_wins_the_deal(club):
    person = club.guest()
    resigned, again = (person.create("forty_thieves", setup={"pysol": "2"})["id"] for _ in range(2))
    person.move(resigned, "resign")
    review = reviewed(person, resigned)
    assert review["verdict"] == "winnable"
    with person.socket(f"/games/{again}") as socket:
        socket.checks_contract = False
        last = [socket.move(move)["seq"] for move in review["line"]][-1]
        assert socket.until_seq(last)["result"]["reason"] == "won"
