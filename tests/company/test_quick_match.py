from datetime import timedelta

import pytest
from django.db.models import F

from accounts import blocks, sanctions
from games.company import tasks
from games.company.models import Ticket
from games.models import Game
from tests.support.callers import ok, refused
from tests.support.company import at_once, block, notices, row, start_race


def ask(person, kind="forty_thieves", **body):
    return ok(person.post("/quick-match", kind=kind, **body))


def ticket(person):
    return ok(person.get("/quick-match"))


def seated_at(person):
    game = person.game(ticket(person)["game"])
    assert game["status"] == "playing"
    return {seat["player"]["id"] if seat["player"] else seat["bot"] for seat in game["seats"]}


def wait(seconds):
    times = ("since", "bots_at", "lapses_at")
    Ticket.objects.update(**{time: F(time) - timedelta(seconds=seconds) for time in times})


def test_three_who_want_the_same_game_and_pace_are_seated(api):
    anna, boris, vera, by_days, racer = api.guests(5)
    ask(by_days, "thousand", pace="async")
    ask(racer)
    assert [ask(person, "thousand")["status"] for person in (anna, boris, anna)] == ["waiting"] * 3
    assert ask(vera, "thousand")["status"] == "matched"
    assert seated_at(anna) == {anna.id, boris.id, vera.id}
    assert ticket(by_days)["game"] is ticket(racer)["game"] is None


def test_each_ticket_brings_its_entropy_to_the_table(api):
    anna, boris = api.guests(2)
    refused(anna.post("/quick-match", kind="forty_thieves", entropy="not hex"), 400)
    ask(anna, entropy="aa\n")
    assert boris.game(ask(boris, entropy="BB")["game"])["fair_deal"]["entropy"] == ["aa", "bb"]


def test_asking_again_keeps_ones_place_and_asking_for_another_game_does_not(api):
    anna = api.guest()
    first = ask(anna)
    assert ask(anna) == first
    assert ask(anna, "thousand")["since"] > first["since"]


def test_the_blocked_are_passed_over_until_the_block_is_lifted(api):
    anna, boris, vera = api.guests(3)
    block(boris, anna)
    for person in (anna, boris, vera):
        ask(person)
    assert seated_at(vera) == {anna.id, vera.id}
    assert ask(anna)["status"] == "waiting"
    blocks.unblock(row(boris), anna.id)
    tasks.sweep()
    assert seated_at(boris) == {anna.id, boris.id}


def test_bots_are_offered_after_thirty_seconds_and_accepting_twice_makes_one_game(api):
    anna = api.guest()
    refused(anna.post("/quick-match/bots"), 404)
    assert not ask(anna, "thousand")["bots_offered"]
    refused(anna.post("/quick-match/bots"), 409)
    wait(30)
    assert ticket(anna)["bots_offered"]
    assert ok(anna.post("/quick-match/bots", level="novice")) == ok(anna.post("/quick-match/bots"))
    assert seated_at(anna) == {anna.id, "novice"}
    assert Game.objects.count() == 1


def test_a_cancelled_ticket_matches_nobody(api):
    anna, boris = api.guests(2)
    ask(anna)
    ok(anna.request("DELETE", "/quick-match"), 204)
    assert ask(boris)["status"] == "waiting"
    refused(anna.get("/quick-match"), 404)


def test_a_live_ticket_lapses_unless_looked_at_while_an_async_one_waits(api):
    gone, patient, by_days, late, other = api.guests(5)
    ask(gone)
    ask(patient, "thousand")
    ask(by_days, pace="async")
    wait(40)
    ticket(patient)
    wait(40)
    assert ask(late)["status"] == ticket(patient)["status"] == "waiting"
    tasks.sweep()
    assert not Ticket.objects.filter(player=gone.id).exists()
    game_id = ask(other, pace="async")["game"]
    assert [notice["link"] for notice in notices(by_days, "quick_match")] == [f"/g/{game_id}"]


def test_who_can_no_longer_be_seated_drops_out_and_holds_nobody_up(api, settings):
    settings.CLUB_MAX_UNFINISHED_GAMES = 1
    banned, busy, *others = api.guests(5)
    ask(banned, "thousand")
    ask(busy, "thousand")
    sanctions.impose(row(banned), "ban", "cheating")
    start_race([busy])
    for person in others:
        ask(person, "thousand")
    assert seated_at(others[0]) == {person.id for person in others}
    refused(busy.get("/quick-match"), 404)
    refused(busy.post("/quick-match", kind="thousand"), 409)


@pytest.mark.django_db(transaction=True)
def test_six_who_ask_at_once_get_one_seat_each(api):
    people = api.guests(6)
    at_once(*(lambda person=person: ask(person, "thousand") for person in people))
    assert Game.objects.count() == 2
    assert all(person.id in seated_at(person) for person in people)


def test_two_who_ask_for_the_game_for_two_are_seated_apart_from_those_who_do_not(api):
    anna, boris, vera = api.guests(3)
    assert ask(anna, "thousand", seats=2)["seats"] == 2
    assert ask(boris, "thousand").items() >= {"seats": 3, "waiting": 1, "game": None}.items()
    ask(vera, "thousand", seats=2)
    assert seated_at(anna) == {anna.id, vera.id}
    assert ask(boris, "thousand", seats=3)["since"] == ticket(boris)["since"]
    for kind, seats in (("thousand", 5), ("thousand", 0), ("freecell", 1)):
        assert "seats" in refused(boris.post("/quick-match", kind=kind, seats=seats), 400)["detail"]


def test_two_who_wait_for_three_are_offered_the_game_for_two_and_both_must_agree(api):
    anna, boris = api.guests(2)
    ask(anna, "thousand")
    wait(30)
    assert (ticket(anna)["bots_offered"], ticket(anna)["fewer_seats"]) == (True, None)
    assert ask(boris, "thousand")["fewer_seats"] is None
    assert ticket(anna)["fewer_seats"] == {"seats": 2, "ready": 0}

    assert ask(anna, "thousand", seats=2).items() >= {"game": None, "bots_offered": True}.items()
    assert ticket(boris)["fewer_seats"] == {"seats": 2, "ready": 1}
    ask(boris, "thousand", seats=2)
    assert seated_at(anna) == {anna.id, boris.id}
