import pytest

from games.daily.models import WinnableDeal
from tests.support.callers import ok, refused
from tests.support.company import (
    at_once,
    block,
    members,
    merge,
    notices,
    play_out,
    race,
    start_race,
    start_thousand,
)


def rematch(person, game_id):
    return person.post(f"/games/{game_id}/rematch")


@pytest.mark.parametrize("private", [False, True])
def test_a_rematch_is_the_same_table_for_the_same_people(api, private):
    anna, boris, outsider = api.guests(3)
    terms = {"pace": "async", "private": private, "options": {"talon": "give"}}
    game_id, _ = start_thousand([anna, boris], events=12, bots=["novice"], **terms)
    play_out(game_id)
    assert ok(anna.get(f"/games/{game_id}/rematch"))["game"] is None
    offered, played = ok(rematch(boris, game_id)), anna.game(game_id)
    for key in ("kind", "pace", "private", "options", "hints"):
        assert offered[key] == played[key]
    assert [notice["link"] for notice in notices(anna, "rematch")] == [f"/g/{game_id}"]
    assert notices(boris, "rematch") == []
    offer = ok(anna.get(f"/games/{game_id}/rematch"))
    assert (offer["game"], [one["id"] for one in offer["seated"]]) == (offered["id"], [boris.id])

    assert ok(outsider.get("/lobby"))["open"] == []
    refused(rematch(outsider, game_id), 403)
    refused(outsider.post(f"/games/{offered['id']}/join", invite=offered["invite"]), 403)
    accepted = ok(rematch(anna, game_id))
    assert (accepted["id"], accepted["status"]) == (offered["id"], "playing")
    assert ok(rematch(boris, game_id))["id"] == offered["id"]


def test_each_player_adds_entropy_to_the_rematch(api):
    anna, boris = api.guests(2)
    path = f"/games/{race([anna, boris])}/rematch"
    refused(anna.post(path, entropy="not hex"), 400)
    ok(anna.post(path, entropy="aa"))
    assert ok(boris.post(path, entropy="bb"))["fair_deal"]["entropy"] == ["aa", "bb"]


def test_a_practice_games_rematch_has_its_deal(api):
    anna = api.guest()
    game_id = race([anna], setup={"pysol": 7})
    again = ok(rematch(anna, game_id))
    assert again["practice"]
    assert again["state"]["tableau"] == anna.game(game_id)["state"]["tableau"]


def test_a_daily_deals_rematch_is_another_deal_from_the_winnable_ones(api):
    for seed in ("ab" * 32, "cd" * 32):
        WinnableDeal.objects.create(seed=seed, line="")
    anna = api.guest()
    daily = anna.game(race([anna], draws=0, options={"deal": "daily"}))
    again = ok(rematch(anna, daily["id"]))
    assert (again["status"], again["options"]) == (
        "playing",
        daily["options"] | {"deal": "winnable"},
    )
    assert again["state"]["tableau"] != daily["state"]["tableau"]
    assert WinnableDeal.objects.get(day=None).game_id == again["id"]


def test_there_is_no_rematch_with_a_seat_that_nobody_could_take(api):
    (member,), (guest, gone, boris) = members(api, 1), api.guests(3)
    games = [race([member, guest]), race([member, guest, boris]), race([member, gone])]
    ok(merge(member, guest))
    ok(gone.post("/me/delete"), 204)
    for game_id in games:
        assert "no rematch" in refused(rematch(member, game_id), 409)["detail"]


def test_a_withdrawn_offer_can_be_made_again_but_tells_nobody_twice(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    first = ok(rematch(anna, game_id))
    anna.leave(first["id"])
    assert ok(boris.get(f"/games/{game_id}/rematch"))["game"] is None
    assert ok(rematch(anna, game_id))["id"] != first["id"]
    assert len(notices(boris, "rematch")) == 1


def test_there_is_no_rematch_of_a_running_game_or_across_a_block(api):
    anna, boris = api.guests(2)
    refused(rematch(anna, start_race([anna, boris])), 409)
    played = race([anna, boris])
    block(boris, anna)
    refused(rematch(anna, played), 403)


def test_each_player_can_offer_anew_once_bots_took_the_seats_or_the_rematch_is_over(api):
    anna, boris = api.guests(2)
    played = race([anna, boris], private=True)
    first = ok(rematch(anna, played))
    assert first["invite"] is None  # Nobody could use it.
    ok(anna.post(f"/games/{first['id']}/bots"))
    second = ok(rematch(boris, played))["id"]
    assert ok(rematch(anna, played))["id"] == ok(rematch(anna, played))["id"] == second
    for person in (anna, boris):
        person.move(second, "resign")
    assert ok(rematch(anna, played))["id"] not in (first["id"], second)


@pytest.mark.django_db(transaction=True)
def test_all_who_ask_at_once_meet_at_one_table(api):
    people = api.guests(3)
    game_id = race(people)
    asking = [*people, people[0]]
    games = at_once(*(lambda person=person: ok(rematch(person, game_id)) for person in asking))
    (rematch_id,) = {game["id"] for game in games}
    assert people[0].game(rematch_id)["status"] == "playing"
