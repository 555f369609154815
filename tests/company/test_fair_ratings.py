from datetime import timedelta
from itertools import product
from random import Random

import pytest
from django.utils import timezone

from accounts import sanctions
from accounts.models import Sanction
from games.company.models import Rating
from games.company.results.skill import Skill, after_game, after_leaving
from games.engine.table.state import Seat
from tests.support.callers import ok
from tests.support.company import (
    authority,
    faults,
    games_clock,
    members,
    merge,
    play_out,
    rating,
    row,
    start_thousand,
    stats,
)
from tests.support.members import register


def brief(people, leavers=(), **body):
    game_id, _ = start_thousand(people, events=20, **body)
    for leaver in leavers:
        leaver.leave(game_id)
    play_out(game_id)
    return game_id


def games(*people):
    return [(rating(person) or {"games": 0})["games"] for person in people]


def board(api):
    rows = ok(api.stranger.get("/leaderboards/thousand"))["results"]
    return [(line["place"], line["player"]["id"]) for line in rows]


def test_a_table_that_the_others_desert_gives_nothing_and_the_leavers_lose(api):
    (member,), guests = members(api, 1), api.guests(2)
    brief([member, *guests], leavers=guests)
    assert rating(member) is None
    assert rating(guests[0]) == rating(guests[1])
    assert rating(guests[0])["value"] < 1000
    assert faults() == []


def test_a_shared_place_is_worth_between_the_two_and_leaving_never_gains():
    chance = Random(1)
    for size, _ in product((2, 3, 4), range(15)):
        skills = [Skill(chance.uniform(5, 45), chance.uniform(1, 25 / 3)) for _ in range(size)]
        for seat in range(size - 1):
            places = list(range(1, size + 1))
            worth = []
            for pair in ((seat + 1, seat + 2), (seat + 1, seat + 1), (seat + 2, seat + 1)):
                places[seat : seat + 2] = pair
                skill = after_game(skills, places)[seat]
                worth.append(skill.mu - 3 * skill.sigma)
            assert worth[0] > worth[1] > worth[2]
        left = after_leaving(skills[0], skills[1:], range(1, size))
        assert (left.mu < skills[0].mu, left.sigma) == (True, skills[0].sigma)


def test_exactly_a_third_of_the_moves_is_still_staying():
    assert not Seat("anna", all_moves=9, bot_moves=3).counts_as_left
    assert Seat("anna", all_moves=8, bot_moves=3).counts_as_left
    assert not Seat(bot="club", all_moves=9, bot_moves=9).counts_as_left


@pytest.mark.usefixtures("short_games_count")
@pytest.mark.parametrize(("back_at", "has_left"), [(20, False), (90, True)])
def test_who_comes_back_after_a_bot_played_over_a_third_has_left(api, back_at, has_left):
    game_id, (anna, *others) = start_thousand(api.guests(3), events=120)
    anna.leave(game_id)
    play_out(game_id, until=lambda table: table.seq >= back_at)
    anna.join(game_id)
    seat = play_out(game_id).seats[0]
    assert (seat.presence, seat.bot_moves > 0, seat.moves > 1) == ("here", True, True)
    assert authority(anna, *others) == [-10 if has_left else 1, 1, 1]
    assert [rating(other)["games"] for other in others] == [1, 1]
    assert (rating(anna)["deviation"] == Skill().deviation) == has_left
    assert (stats(anna, "thousand")["best_score"] is None) == has_left
    [listed] = ok(anna.get("/me/games"))["results"]
    result = anna.game(game_id)["result"]
    assert (listed["seats"][0]["left"], listed["result"]) == (has_left, result)
    assert result["credited"] == [seat for seat in result["winners"] if seat or not has_left]
    assert faults() == []


def test_two_people_move_each_other_in_three_games_a_day(api):
    anna, boris, vera, gleb = api.guests(4)
    for _ in range(3):
        brief([anna, boris, vera])
    after_three = [rating(person) for person in (anna, boris, vera)]
    brief([anna, boris, vera])
    brief([anna, boris, vera], leavers=[vera])
    assert [rating(person) for person in (anna, boris, vera)] == after_three
    assert stats(anna, "thousand")["played"] == 5
    brief([anna, boris, gleb])
    assert games(anna, boris, vera, gleb) == [4, 4, 3, 1]
    with games_clock(hours=23, minutes=58):
        brief([anna, boris, vera])
    assert games(vera) == [3]
    with games_clock(hours=24, minutes=1):
        brief([anna, boris, vera])
    assert games(anna, boris, vera) == [5, 5, 4]
    assert faults() == []


def test_settling_takes_ten_games_and_five_members_who_may_join_later(api, monkeypatch):
    monkeypatch.setattr("games.company.results.ratings._LAST_GAMES", 3)
    (anna, boris, vera, gleb, dina), (first, second) = members(api, 5), api.guests(2)
    brief([anna, first, second])
    brief([anna, boris, gleb])
    for day in range(8):
        with games_clock(days=day):
            brief([anna, boris, vera])
    shown = rating(anna)
    assert (shown["games"], shown["opponents"], shown["provisional"]) == (10, 3, True)
    register(first, "Фаина")
    assert (rating(anna)["opponents"], faults()) == (4, [])
    ok(merge(dina, second))
    assert rating(anna) == shown | {"opponents": 5, "provisional": False}
    assert faults() == []


def test_the_board_has_the_settled_first_and_nobody_while_they_are_banned(api):
    anna, boris, vera = members(api, 3)
    for person, value, settled in ((anna, 900, True), (boris, 1500, False), (vera, 900, False)):
        Rating.objects.create(
            player_id=person.id, value=value, deviation=99, games=10, settled=settled
        )
    whole = [(1, anna.id), (2, boris.id), (3, vera.id)]
    assert board(api) == whole
    sanctions.impose(row(anna), "ban", "cheating", timezone.now() + timedelta(days=1))
    sanctions.impose(row(boris), "mute", "rudeness")
    assert board(api) == [(1, boris.id), (2, vera.id)]
    Sanction.objects.update(until=timezone.now())
    assert board(api) == whole
