"""Thousand for two, short games and forced moves, through the club."""

from datetime import timedelta

import pytest

from games.clocks import ticks, uptime
from games.log import read, upkeep
from games.sockets import presence
from tests.support.callers import ok, refused, seated
from tests.support.company import members, merge, notices, play_out, start_thousand, stats
from tests.support.thousand import PLAIN, TO_LEAD


def prefer(person, **preferences):
    return ok(person.request("PATCH", "/me", preferences))


def faults():
    return list(upkeep.faults(upkeep.game_ids()))


def leaders(api, query=""):
    return {
        row["player"]["id"]
        for row in ok(api.stranger.get(f"/leaderboards/thousand{query}"))["results"]
    }


def test_the_game_for_two_has_a_rating_of_its_own(api):
    (anna, boris, vera), guest = members(api, 3), api.guest()
    play_out(start_thousand([anna, boris, vera])[0])
    for_three = stats(anna, "thousand")["rating"]
    for pair in ([anna, boris], [guest, boris]):
        play_out(start_thousand(pair, events=100, seats=2)[0])
    ok(merge(anna, guest))

    figures = stats(anna, "thousand")
    assert (figures["rating"], figures["rating_for_two"]["games"]) == (for_three, 2)
    assert stats(vera, "thousand")["rating_for_two"] is None
    assert leaders(api, "?ladder=for_two") == {anna.id, boris.id} == leaders(api) - {vera.id}
    refused(api.stranger.get("/leaderboards/thousand?ladder=for_five"), 400)
    assert faults() == []


def test_a_short_game_counts_but_is_not_rated(api):
    game_id, people = seated(api.guests(3), options={"rounds": 3})
    play_out(game_id)
    result = people[0].game(game_id)["result"]
    assert (result["reason"], len(people[0].game(game_id)["state"]["sheet"])) == ("rounds", 3)
    figures = stats(people[result["winners"][0]], "thousand")
    assert (figures["won"], figures["rounds"], figures["rating"]) == (1, 3, None)
    scored = ok(api.stranger.get(f"/games/{game_id}/events?type=round_scored"))["results"]
    assert [event["data"]["round"] for event in scored] == [1, 2, 3]
    refused(api.stranger.get(f"/games/{game_id}/events?type=%00"), 400)


def test_options_that_clash_are_refused_and_those_not_for_two_are_dropped(api):
    host = api.guest()
    clash = host.post("/games", kind="thousand", options={"rounds": 4, "concede": "free"})
    assert refused(clash, 400)["rule"] == "free_concession_in_short_game"
    game = host.create(seats=2, options={"preset": "classic"})
    assert set(game["house_rules"]) == {"concede", "barrel_shared", "barrel_failure"}
    assert len(host.create(bots=["club"])["seats"]) == 3
    options = ok(host.get("/options"))["results"][0]["options"]
    not_for_two = {option["name"] for option in options if 2 not in option["seats"]}
    assert not_for_two == {"talon", "first_lead_marriage", "redeal_nines"}


def test_a_profile_counts_wins_against_the_weakest_bot_at_the_table(api):
    anna, won = api.guest(), 0
    while won < 2:
        game = anna.create(bots=["master", "novice"], options={"rounds": 3})
        won += play_out(game["id"]).result["winners"] == [game["you"]]
    figures = stats(anna, "thousand")
    assert [figures[f"wins_against_{level}"] for level in ("novice", "club", "master")] == [2, 0, 0]
    assert faults() == []


@pytest.fixture
def tick(api, monkeypatch):
    monkeypatch.setattr(presence, "close_old_connections", lambda: None)
    presence.beat()
    uptime.beat()

    def after(game_id, **time):
        api.move_time(timedelta(**time))
        ticks.tick(game_id)
        return read.load(game_id)

    return after


def test_by_days_a_forced_card_needs_no_visit_and_sends_no_call(api, tick):
    people = api.guests(3)
    assert prefer(people[1], play_forced=True)["play_forced"]
    game_id, _ = seated(people, pace="async", setup={"deals": [PLAIN]})
    for seat, move in zip((0, 1, 2, 0, 0, 0), (*TO_LEAD, "play AH"), strict=True):
        people[seat].move(game_id, move)
    assert all(notice["read"] for notice in notices(people[1], "your_turn"))

    assert [person.game(game_id)["forced_move"] for person in people] == [None, "play 9H", None]
    assert tick(game_id, minutes=2).to_act == (1,)
    assert tick(game_id, minutes=11).to_act == (2,)
    assert people[1].events(game_id)[-1]["forced"]
    assert "forced" not in str(people[0].events(game_id))
    assert [notice["read"] for notice in notices(people[2], "your_turn")] == [False]

    prefer(people[2], play_forced=True)
    prefer(people[2], play_forced=False)
    assert tick(game_id, minutes=13).to_act == (2,)
    prefer(people[2], play_forced=True)
    assert tick(game_id, seconds=1).to_act == (0,)
    assert ok(people[2].get("/me/export"))["profile"]["play_forced"]
    assert faults() == []


def test_who_turns_the_setting_off_on_their_turn_is_called(api):
    people = api.guests(3)
    prefer(people[1], play_forced=True)
    game_id, _ = seated(people, pace="async", setup={"deals": [PLAIN]})
    for seat, move in zip((0, 1, 2, 0, 0, 0), (*TO_LEAD, "play AH"), strict=True):
        people[seat].move(game_id, move)
    prefer(people[1], play_forced=False)
    assert [notice["read"] for notice in notices(people[1], "your_turn")] == [False]


def test_a_merged_guests_games_take_the_members_preferences(
    api, django_capture_on_commit_callbacks
):
    (member,), guest = members(api, 1), api.guest()
    prefer(member, bot_speed="fast")
    game, race = guest.create(bots=["club", "club"]), guest.create("forty_thieves", bots=["club"])
    with django_capture_on_commit_callbacks(execute=True):
        ok(merge(member, guest))
    speeds = [read.load(g["id"]).seats[g["you"]].preferences.bot_speed for g in (game, race)]
    assert speeds == ["fast", "normal"]
