"""Real Celery keeps the clocks."""

import time
from datetime import datetime

from tests.support.callers import ok, refused, seated
from tests.support.waiting import eventually

moment = datetime.fromisoformat


def test_missing_dropping_leaving_and_coming_back(start_club):
    club = start_club(CLUB_LIVE_MOVE_SECONDS=1.5, CLUB_LIVE_WINDOW_SECONDS=2)
    game_id, people = seated(club.guests(3))
    with club.guest().socket(f"/games/{game_id}?after=0") as watching:
        missed = watching.until_event("move_missed")
        before = ok(people[0].get(f"/games/{game_id}/replay?seq={missed['seq'] - 1}"))
        assert moment(missed["at"]) >= moment(before["seats"][0]["deadline"])
        refused(people[0].try_move(game_id, "bid 105", seen=before["seq"]), 409, "stale")

        with people[2].socket(f"/games/{game_id}") as dropping:
            dropping.receive()
        left = watching.until_event("seat_left")
        assert (left["seat"], left["data"]) == (2, {"reason": "disconnected"})
        assert people[2].join(game_id)["seats"][2]["presence"] == "here"

        assert watching.until_event("game_finished")["data"]["reason"] == "abandoned"
    assert club.manage("replay", "--game", game_id).returncode == 0


def test_a_server_that_was_down_across_a_deadline_blames_nobody(start_club):
    club = start_club(CLUB_LIVE_MOVE_SECONDS=5, CLUB_LIVE_WINDOW_SECONDS=600)
    game_id, people = seated(club.guests(3))
    with people[0].socket(f"/games/{game_id}") as socket:
        deadline = moment(socket.receive()["game"]["seats"][0]["deadline"])
        club.kill()
    time.sleep(5.5)
    club.start()
    events = eventually(lambda: people[0].events(game_id, after=6))
    assert [event["type"] for event in events] == ["clock_resumed"]
    assert (moment(events[0]["data"]["until"]) - deadline).total_seconds() > 600
    assert people[0].move(game_id, "bid 100")
