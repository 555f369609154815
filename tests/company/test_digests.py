import re
from datetime import timedelta

import pytest

from accounts import club
from accounts.models import Letter, Player
from games.company import tasks
from games.sockets import presence
from tests.support.callers import ok, refused
from tests.support.company import row, start_race


@pytest.fixture
def people(api, settings):
    settings.CLUB_PUBLIC_URL = "http://club.example"
    keen, rival = api.guests(2)
    Player.objects.filter(id=keen.id).update(email="keen@example.org", mail_turns=True)
    Player.objects.filter(id=rival.id).update(email="rival@example.org", name="{0} <b>%s")
    return keen, rival


def letters():
    tasks.sweep()
    return list(Letter.objects.order_by("id"))


def test_one_letter_tells_of_all_games_at_most_every_three_hours(api, people):
    club.change(name="Пики", time_zone="Europe/Moscow")
    games = [start_race(people, pace="async") for _ in range(2)]
    [letter] = letters()
    assert (letter.address, letter.subject) == (
        "keen@example.org",
        "Пики: games that wait for your move: 2",
    )
    assert all(f"http://club.example/g/{game_id}" in letter.body for game_id in games)
    assert letter.body.count("{0} <b>%s: 0") == letter.body.count("UTC+03:00") == 2
    start_race(people, pace="async")
    people[0].move(games[0], "resign")
    api.move_time(timedelta(hours=2.9))
    assert len(letters()) == 1
    api.move_time(timedelta(hours=0.2))
    assert [games[0] in letter.body for letter in letters()] == [True, False]
    api.move_time(timedelta(hours=4))
    assert len(letters()) == 2


def test_its_link_turns_it_off_with_no_sign_in(api, people):
    start_race(people, pace="async")
    [letter] = letters()
    [key] = re.findall(r"/unsubscribe#(\S+)", letter.body)
    assert letter.unsubscribe.endswith(key)
    refused(api.stranger.post("/unsubscribe", key=key.replace(people[0].id, people[1].id)), 400)
    ok(api.stranger.post("/unsubscribe", key=key), 204)
    assert not ok(people[0].get("/me"))["mail_turns"]


def test_nobody_is_mailed_about_the_game_that_they_are_looking_at(people, monkeypatch):
    monkeypatch.setattr(presence, "close_old_connections", lambda: None)
    game_id = start_race(people, pace="async")
    presence.beat()
    presence.opened(game_id, row(people[0]), f"/g/{game_id}")
    assert letters() == []
