"""The clocks at their real lengths, with the time moved on."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.clocks import uptime
from games.now import now
from games.sockets import presence
from tests.support.callers import seated
from tests.support.waiting import eventually


def test_a_day_passes_and_only_the_move_is_missed(timed_club):
    game_id, people = seated(timed_club.guests(3), pace="async")
    with people[1].socket(f"/games/{game_id}") as socket:
        seq = socket.receive()["game"]["seq"]
        timed_club.move_time(timedelta(days=1, seconds=1))
        events = eventually(lambda: people[0].events(game_id, after=seq))
        assert events[0]["type"] == "move_missed"
        assert timed_club.now() - datetime.fromisoformat(events[0]["at"]) < timedelta(minutes=2)
        timed_club.move_time(timedelta(days=1, seconds=1))
        while not any((e["type"], e["seat"]) == ("move_missed", 1) for e in socket.events):
            socket.receive()
        kinds = {event["type"] for event in people[0].events(game_id, after=seq)}
        assert not kinds & {"clock_resumed", "seat_disconnected"}


@pytest.mark.django_db(transaction=True)
def test_time_moves_in_the_tests_own_process_with_no_outage(api):
    presence.beat()
    uptime.beat()
    since, before = uptime.up_since(), timezone.now()
    api.move_time(timedelta(days=3))
    assert (timezone.now() - before).days == (now() - since) // 86_400_000 == 3
    assert uptime.up_since() == since
