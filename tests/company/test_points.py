import pytest
from django.db import transaction

from accounts import sanctions
from games.company.results import settlement
from games.log import read
from tests.support.callers import ok
from tests.support.company import (
    at_once,
    authority,
    draw,
    games_clock,
    members,
    merge,
    play_out,
    race,
    row,
    start_race,
    start_thousand,
    stats,
    thank,
)

pytestmark = pytest.mark.usefixtures("short_games_count")


def reasons(person):
    entries = ok(person.get(f"/players/{person.id}/authority"))["results"]
    return sorted((entry["reason"], entry["points"]) for entry in entries)


def test_staying_and_thanking_give_their_points_each_with_its_reason(api):
    anna, boris, vera = api.guests(3)
    game_id = race([anna, boris, vera])
    ok(thank(anna, game_id, boris), 201)
    assert reasons(anna) == [("afterword_sent", 1), ("stayed", 1)]
    assert reasons(boris) == [("afterword_received", 3), ("stayed", 1)]
    assert authority(anna, boris, vera) == [2, 4, 1]


def test_a_game_gives_points_only_to_who_made_twenty_moves(api, settings):
    settings.CLUB_POINTS_MIN_MOVES = 20
    anna, boris = api.guests(2)
    game_id = start_race([anna, boris])
    for person, draws in ((anna, 19), (boris, 18)):
        draw(person, game_id, draws)
        person.move(game_id, "resign")
    ok(thank(anna, game_id, boris), 201)
    ok(thank(boris, game_id, anna), 201)
    assert authority(anna, boris) == [5, 0]


def test_practice_and_games_without_another_person_give_and_take_nothing(api):
    anna, boris = api.guests(2)
    ok(thank(anna, race([anna, boris], hints=True), boris), 201)
    race([anna])
    left = start_race([anna, boris], hints=True)
    anna.leave(left)
    boris.move(left, "resign")
    play_out(start_thousand([anna], bots=["novice"] * 2)[0])
    assert authority(anna, boris) == [0, 0]


def test_points_between_two_players_count_for_one_game_in_a_day(api):
    anna, boris, vera = members(api, 3)
    first, second = race([anna, boris]), race([anna, boris])
    for game_id in (second, first):
        ok(thank(anna, game_id, boris), 201)
    assert authority(anna, boris) == [2, 4]
    third = race([anna, boris, vera])
    ok(thank(anna, third, boris), 201)
    ok(thank(anna, third, vera), 201)
    assert authority(anna, boris, vera) == [4, 5, 4]
    with games_clock(hours=24, minutes=1):
        ok(thank(anna, race([anna, boris]), boris), 201)
    assert authority(anna, boris) == [6, 9]


def test_a_game_too_short_for_points_does_not_use_up_the_pairs_day(api):
    anna, boris = api.guests(2)
    ok(thank(anna, race([anna, boris], draws=0), boris), 201)
    race([anna, boris])
    assert authority(anna, boris) == [1, 1]


def test_a_merge_does_not_renew_the_pairs_day(api):
    (member, boris), guest = members(api, 2), api.guest()
    race([guest, boris])
    ok(merge(member, guest))
    race([member, boris])
    assert authority(member, boris) == [1, 1]


def test_a_merge_takes_back_the_points_for_staying_with_oneself(api):
    (member,) = members(api, 1)
    for guest in api.guests(2):
        race([member, guest])
        assert authority(member, guest) == [1, 1]
        assert ok(merge(member, guest))["authority"] == 0
    assert reasons(member) == [("merged", -1)] * 4 + [("stayed", 1)] * 4


def test_those_who_merge_have_stayed_once_in_a_game_with_another(api):
    (member, boris), guests = members(api, 2), api.guests(2)
    race([member, boris, *guests])
    assert [ok(merge(member, guest))["authority"] for guest in guests] == [1, 1]
    assert authority(member, boris) == [1, 1]


def test_guests_afterwords_bring_six_points_a_day_at_most(api):
    (anna, member), guests = members(api, 2), api.guests(3)
    game_id = race([anna, *guests])
    for guest in guests:
        ok(thank(guest, game_id, anna), 201)
    assert authority(anna, *guests) == [7, 2, 2, 2]
    ok(thank(member, race([anna, member]), anna), 201)
    assert authority(anna) == [11]


def test_leaving_costs_ten_however_short_or_repeated_the_game(api):
    anna, boris = api.guests(2)
    for _ in range(2):
        game_id = start_race([anna, boris])
        anna.leave(game_id)
        assert boris.move(game_id, "resign")["game"]["status"] == "finished"
    assert reasons(anna) == [("left", -10)] * 2


def test_a_ban_excuses_no_leaving_from_before_it_or_after_it(api):
    anna, boris = api.guests(2)
    earlier, later = (start_race([anna, boris]) for _ in range(2))
    anna.leave(earlier)
    ban = sanctions.impose(row(anna), "ban", "cheating")
    boris.move(earlier, "resign")
    sanctions.lift(ban)
    with games_clock(seconds=1):
        anna.leave(later)
        boris.move(later, "resign")
    assert reasons(anna) == [("left", -10)] * 2


def test_leaving_is_free_when_nobody_plays_on(api):
    anna, boris = api.guests(2)
    together = start_race([anna, boris])
    anna.leave(together)
    boris.leave(together)
    last = start_race([anna, boris])
    boris.move(last, "resign")
    assert anna.leave(last)["status"] == "finished"
    assert authority(anna, boris) == [0, 0]


def test_the_first_to_abandon_a_game_pays_if_another_played_on(api):
    anna, boris = api.guests(2)
    game_id = start_race([anna, boris])
    anna.leave(game_id)
    draw(boris, game_id)
    assert boris.leave(game_id)["result"]["reason"] == "abandoned"
    assert authority(anna, boris) == [-10, 0]


def test_who_takes_the_seat_back_has_stayed(api):
    anna, boris, vera = api.guests(3)
    game_id, _ = start_thousand([anna, boris, vera])
    anna.leave(game_id)
    boris.leave(game_id)
    boris.join(game_id)
    play_out(game_id)
    assert authority(anna, boris, vera) == [-10, 1, 1]


def test_the_end_of_a_game_processed_twice_counts_once(api):
    people = api.guests(3)
    game_id, _ = start_thousand(people)
    people[0].leave(game_id)
    play_out(game_id)
    before = [stats(person, "thousand") for person in people]
    with transaction.atomic():
        settlement.settle(read.load(game_id))
    assert authority(*people) == [-10, 1, 1]
    assert [stats(person, "thousand") for person in people] == before


@pytest.mark.django_db(transaction=True)
def test_games_of_one_pair_that_finish_at_once_give_points_for_one(api):
    anna, boris = api.guests(2)
    games = [start_race([anna, boris]) for _ in range(4)]
    for game_id in games:
        draw(anna, game_id)
        draw(boris, game_id)
        anna.move(game_id, "resign")
    at_once(*(lambda id=id: boris.move(id, "resign") for id in games))
    assert authority(anna, boris) == [1, 1]
    assert stats(anna, "forty_thieves")["played"] == 4


@pytest.mark.django_db(transaction=True)
def test_guests_who_thank_at_once_do_not_pass_the_days_limit(api):
    anna, *guests = api.guests(4)
    game_id = race([anna, *guests])
    at_once(*(lambda guest=guest: ok(thank(guest, game_id, anna), 201) for guest in guests))
    assert authority(anna) == [7]
