from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.company.holidays import tasks
from games.engine.audit import audited
from games.log import read
from tests.support.callers import ok, refused
from tests.support.company import members, start_race

DAY = timedelta(days=1)


def go(person, length):
    return person.request("PUT", "/me/holiday", {"until": (timezone.now() + length).isoformat()})


def seat(person, game_id):
    tasks.sweep()  # A test's transaction never commits, as if the process had died after it.
    game = person.game(game_id)
    return game["seats"][game["you"]]


def days_to_move(person, game_id):
    return round((datetime.fromisoformat(seat(person, game_id)["deadline"]) - timezone.now()) / DAY)


def test_a_holiday_stops_every_clock_by_days_until_a_move_of_ones_own(api):
    anna, boris = members(api, 2)
    first, live = start_race([anna, boris], pace="async"), start_race([anna, boris])
    assert ok(go(anna, 10 * DAY))["days_left"] == 20
    second = start_race([anna, boris], pace="async")
    assert [days_to_move(anna, game_id) for game_id in (first, second, live)] == [11, 11, 0]
    assert (seat(anna, first)["holiday_until"] is None, days_to_move(boris, first)) == (False, 1)
    anna.move(live, "draw")
    api.move_time(DAY / 4)
    assert ok(anna.get("/me/holiday"))["until"]
    anna.move(first, "draw")
    assert ok(anna.get("/me/holiday")) == {"until": None, "days_left": 29}
    assert (days_to_move(anna, second), seat(anna, second)["holiday_until"]) == (1, None)
    for game_id in (first, second):
        assert len(list(audited(events := read.events(game_id)))) == len(events)


@pytest.mark.django_db(transaction=True)
def test_a_holiday_is_in_the_log_by_the_time_of_its_answer(api):
    anna, boris = members(api, 2)
    game_id = start_race([anna, boris], pace="async")
    ok(go(anna, DAY))
    ok(anna.request("DELETE", "/me/holiday"), 204)
    assert [event["type"] for event in boris.events(game_id)[-2:]] == [
        "holiday_started",
        "holiday_ended",
    ]


def test_thirty_days_a_year_are_charged_in_whole_days(api):
    [anna] = members(api, 1)
    refused(go(api.guest(), DAY), 403)
    refused(go(anna, -DAY), 400)
    refused(go(anna, 30.1 * DAY), 409)
    assert ok(go(anna, 30 * DAY + timedelta(seconds=5)))["days_left"] == 0
    assert ok(go(anna, 27.1 * DAY))["days_left"] == 2
    api.move_time(30 * DAY)
    refused(go(anna, 3 * DAY), 409)
    api.move_time(365 * DAY)
    ok(go(anna, 30 * DAY))
    assert len(ok(anna.get("/me/export"))["holidays"]) == 2
