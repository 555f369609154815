from unittest import mock

import pytest
from openskill.models import PlackettLuce

from games.company.models import Estimate, Performance, Rating, Tally
from games.company.results.skill import Skill, pooled
from games.log import upkeep
from tests.support.callers import ok, refused
from tests.support.company import (
    at_once,
    faults,
    games_clock,
    members,
    merge,
    play_out,
    race,
    rating,
    start_race,
    start_thousand,
    stats,
)


def thousand(people, **body):
    return play_out(start_thousand(people, **body)[0])


def put_a_card_up(person, game_id):
    game = person.game(game_id)
    while not (upward := [move for move in game["legal"] if move.endswith(">f")]):
        game = person.move(game_id, "draw")["game"]
    person.move(game_id, upward[0])


def start_known_race(people):
    """Of a deal in which an ace is within reach."""
    with mock.patch("games.play.tables.secrets", token_hex=lambda _: "ab" * 32):
        return start_race(people)


def won_by(winner, loser):
    """The loser's board ties with the winner's, but who has left wins nothing."""
    game_id = start_known_race([winner, loser])
    put_a_card_up(winner, game_id)
    loser.move(game_id, "draw")
    loser.leave(game_id)
    winner.move(game_id, "resign")


def test_a_newcomer_has_noughts_and_a_stranger_is_not_found(api):
    anna = api.guest()
    figures = ok(api.stranger.get(f"/players/{anna.id}/stats"))
    for of_kind in figures.values():
        assert of_kind.pop("practice") == {"played": 0, "won": 0}
        assert set(of_kind.values()) == {0, None}
    refused(anna.get("/players/nobody/stats"), 404)


def test_the_statistics_of_thousand_are_those_of_the_games_events(api):
    game_id, by_seat = start_thousand(api.guests(3), events=200)
    result = play_out(game_id).result
    events = by_seat[0].events(game_id)
    rounds = [event["data"] for event in events if event["type"] == "round_scored"]
    marriages = [event["seat"] for event in events if event["type"] == "marriage_declared"]
    assert len(rounds) >= 4
    for seat, person in enumerate(by_seat):
        figures = stats(person, "thousand")
        declared = [round["made"] for round in rounds if round["declarer"] == seat]
        tricks = [round["seats"][seat]["tricks"] for round in rounds if not round["conceded"]]
        assert (figures["played"], figures["won"]) == (1, seat in result["winners"])
        assert (figures["rounds"], figures["best_score"]) == (len(rounds), result["scores"][seat])
        assert (figures["contracts"], figures["contracts_made"]) == (len(declared), sum(declared))
        assert (figures["marriages"], figures["bolts"]) == (marriages.count(seat), tricks.count(0))


def test_a_tied_race_is_a_win_for_both_unless_no_card_went_up(api):
    people = api.guests(2)
    assert people[0].game(race(people))["result"]["winners"] == []
    game_id = start_known_race(people)
    for person in people:
        put_a_card_up(person, game_id)
        person.move(game_id, "resign")
    for person in people:
        figures = stats(person, "forty_thieves")
        assert [figures[key] for key in ("races", "won", "races_won", "streak")] == [2, 1, 1, 1]


def test_who_leads_a_race_and_goes_wins_it_on_the_card_in_the_history_and_in_the_figures(api):
    anna, boris = api.guests(2)
    game_id = start_known_race([anna, boris])
    put_a_card_up(anna, game_id)
    boris.move(game_id, "resign")
    game = anna.leave(game_id)
    [listed] = ok(anna.get("/me/games"))["results"]
    assert game["result"]["credited"] == listed["result"]["credited"] == [game["you"]]
    assert [stats(person, "forty_thieves")["won"] for person in (anna, boris)] == [1, 0]


def test_practice_games_are_counted_apart(api):
    anna = api.guest()
    race([anna], hints=True)
    figures = stats(anna, "forty_thieves")
    assert (figures["played"], figures["practice"]) == (0, {"played": 1, "won": 0})


def test_streaks_follow_the_order_of_the_finishes(api):
    anna, boris = api.guests(2)
    for winner, loser in ((anna, boris), (anna, boris), (boris, anna), (anna, boris)):
        won_by(winner, loser)
    figures = stats(anna, "forty_thieves")
    assert [figures[key] for key in ("played", "won", "streak", "best_streak")] == [4, 3, 1, 2]
    with games_clock(hours=-1):
        won_by(anna, boris)
    race([anna], hints=True)
    figures = stats(anna, "forty_thieves")
    assert [figures[key] for key in ("races", "races_won", "streak", "best_streak")] == [5, 4, 1, 3]
    assert (figures["played"], figures["cleared"], figures["fewest_moves"]) == (5, 0, None)


def test_the_rating_is_openskills_between_those_who_stayed_and_who_left_loses(api):
    with mock.patch("games.play.tables.secrets", token_hex=lambda _: "ab" * 32):
        game_id, by_seat = start_thousand(api.guests(3))
    by_seat[0].leave(game_id)
    scores = play_out(game_id).result["scores"]
    assert scores[1] != scores[2]
    model = PlackettLuce(limit_sigma=True)
    rated = model.rate([[model.rating()] for _ in range(2)], scores=scores[1:])
    expected = [round(1000 + 40 * team[0].ordinal()) for team in rated]
    assert [rating(person)["value"] for person in by_seat[1:]] == expected
    assert rating(by_seat[0])["value"] < min(1000, *expected)
    assert stats(by_seat[0], "thousand")["rounds"] == 0


def test_practice_bots_and_abandoned_games_are_not_rated(api):
    people = api.guests(3)
    thousand(people, events=20, hints=True)
    thousand(people[:2], events=20, bots=["novice"])
    game_id, _ = start_thousand(people)
    for person in people:
        person.leave(game_id)
    assert [rating(person) for person in people] == [None] * 3
    assert stats(people[0], "thousand")["played"] == 1


@pytest.mark.parametrize("table", [{"bots": ["novice"] * 2}, {"kind": "forty_thieves"}])
def test_an_abandoned_game_counts_as_played_once_the_player_has_moved(api, table):
    anna = api.guest()
    unplayed, game = (anna.create(**table) for _ in range(2))
    assert anna.leave(unplayed["id"])["result"]["reason"] == "abandoned"
    assert stats(anna, game["kind"])["played"] == 0
    play_out(game["id"], until=lambda now: game["you"] in now.to_act)
    anna.move(game["id"], anna.game(game["id"])["legal"][0])
    assert anna.leave(game["id"])["result"]["reason"] == "abandoned"
    assert stats(anna, game["kind"])["played"] == 1
    assert faults() == []


def test_the_leaderboard_has_members_only_the_best_first(api):
    (anna, boris), guest = members(api, 2), api.guest()
    game_id, _ = start_thousand([anna, boris, guest], events=20)
    anna.leave(game_id)
    play_out(game_id)
    board = ok(api.stranger.get("/leaderboards/thousand"))["results"]
    assert [(line["place"], line["player"]["id"]) for line in board] == [
        (1, boris.id),
        (2, anna.id),
    ]
    assert board[0]["rating"] == rating(boris)
    assert rating(guest)["provisional"]


def test_a_merge_brings_the_guests_games_and_rating_and_moves_nobody_elses(api):
    (member, boris, vera), guest = members(api, 3), api.guest()
    thousand([guest, boris, vera])
    thousand([member, boris, vera])
    thousand([member, guest, vera], events=20)
    alone, others = rating(member), rating(boris)
    ok(merge(member, guest))
    assert stats(member, "thousand")["played"] == 3
    assert rating(member)["deviation"] < alone["deviation"]
    assert rating(boris) == others
    assert ok(boris.get(f"/players/{guest.id}/stats"))["thousand"] == stats(member, "thousand")
    thousand([member, boris, vera], events=20)
    assert faults() == []


def test_pooling_with_a_newcomer_changes_nothing():
    assert pooled([Skill(31, 4, 12), Skill()]) == pytest.approx(Skill(31, 4, 12))


def test_a_game_that_commits_after_a_later_one_is_rated_in_its_place(api):
    people = members(api, 4)
    thousand(people[:3])
    with games_clock(minutes=-1):
        thousand(people[1:])
    assert faults() == []


@pytest.mark.django_db(transaction=True)
def test_rated_games_that_finish_at_once_leave_what_the_logs_give(api):
    people = api.guests(5)
    games = [start_thousand(people[n : n + 3], events=12)[0] for n in range(3)]
    at_once(*(lambda id=id: play_out(id) for id in games))
    assert rating(people[2])["games"] == 3
    assert faults() == []


def test_verify_finds_damage_to_each_derived_table_and_rebuild_mends_it(api):
    people = members(api, 3)
    thousand(people)
    race(people)
    sound = [ok(person.get(f"/players/{person.id}/stats")) for person in people]
    for damage in (
        lambda: Performance.objects.update(figures={}),
        lambda: Tally.objects.update(figures={"won": 7}),
        lambda: Tally.objects.all().delete(),
        lambda: Estimate.objects.update(mu=40),
        lambda: Estimate.objects.update(rivals=""),
        lambda: Rating.objects.update(value=3000),
        lambda: Rating.objects.update(settled=True),
        lambda: Rating.objects.all().delete(),
    ):
        damage()
        assert faults()
        assert list(upkeep.rebuild(upkeep.game_ids())) == []
        assert faults() == []
    assert [ok(person.get(f"/players/{person.id}/stats")) for person in people] == sound
