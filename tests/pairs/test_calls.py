"""Challenges, rematches and quick match, beside the rest of the club."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import club, sanctions, tasks
from tests.support.callers import ok, refused
from tests.support.company import ban, block, members, merge, notices, race, row
from tests.support.members import become_bot
from tests.support.push import PushService


def challenge(host, *people, **body):
    return host.post("/games", kind="thousand", invited=[one.id for one in people], **body)


def lobby(person, part):
    return [game["id"] for game in ok(person.get("/lobby"))[part]]


def delete(person):
    ok(person.post("/me/delete"), 204)


@pytest.mark.parametrize("go", [ban, delete])
def test_a_challenge_goes_with_its_host_and_is_not_pushed(api, settings, go):
    host, friend = api.guests(2)
    with PushService() as service:
        settings.CLUB_PUSH_ORIGINS = [service.origin]
        ok(friend.post("/me/push", **service.subscription()), 204)
        ok(challenge(host, friend), 201)
        go(host)
        tasks.send_pushes()
    assert (lobby(friend, "invited"), service.messages) == ([], [])
    assert [notice["read"] for notice in notices(friend, "challenge")] == [True]


@pytest.mark.parametrize("go", [ban, delete])
def test_who_is_gone_declines_and_takes_no_more(api, go):
    host, friend = api.guests(2)
    game_id = ok(challenge(host, friend), 201)["id"]
    go(friend)
    assert not any(seat.get("invited") for seat in host.game(game_id)["seats"])
    assert len(notices(host, "challenge_declined")) == 1
    assert refused(challenge(host, friend), 403)["rule"] == "takes_no_challenges"


def test_a_muted_player_challenges_and_a_banned_one_does_not(api):
    host, first, second = api.guests(3)
    sanctions.impose(row(host), "mute", "rude")
    ok(challenge(host, first), 201)
    ban(host)
    assert refused(challenge(host, second), 403)["sanction"] == "ban"
    assert notices(second, "challenge") == []


def test_no_rematch_keeps_a_seat_for_the_banned(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    sanction = ban(boris)
    assert "ban" not in refused(anna.post(f"/games/{game_id}/rematch"), 409)["detail"]
    assert refused(boris.post(f"/games/{game_id}/rematch"), 403)["sanction"] == "ban"
    assert notices(boris, "rematch") == notices(anna, "rematch") == []
    sanctions.lift(sanction)
    ok(anna.post(f"/games/{game_id}/rematch"))


def test_a_club_that_takes_no_guests_keeps_no_seat_for_one(api):
    [member], guest = members(api, 1), api.guest()
    game_id = race([member, guest])
    ok(guest.post("/quick-match", kind="freecell", pace="async"))
    club.change(admission="members")
    refused(member.post(f"/games/{game_id}/rematch"), 409)
    assert refused(challenge(member, guest), 403)["rule"] == "takes_no_challenges"
    assert ok(member.post("/quick-match", kind="freecell", pace="async"))["status"] == "waiting"


@pytest.mark.parametrize("who_calls", ["member", "guest", "another"])
def test_a_merge_waits_while_one_table_has_a_seat_for_each(api, who_calls):
    [member], (guest, another) = members(api, 1), api.guests(2)
    host = {"member": member, "guest": guest, "another": another}[who_calls]
    called = [person for person in (member, guest) if person is not host]
    game_id = ok(challenge(host, *called), 201)["id"]
    refused(merge(member, guest), 409)
    ok(called[0].post(f"/games/{game_id}/decline"), 204)
    ok(merge(member, guest))


def test_a_merged_block_takes_back_a_challenge(api):
    [member], (guest, host) = members(api, 1), api.guests(2)
    ok(challenge(host, member), 201)
    block(guest, host)
    ok(merge(member, guest))
    assert lobby(member, "invited") == []


def test_a_challenge_by_days_that_is_taken_on_holiday_waits(api):
    host, friend = members(api, 2)
    until = (timezone.now() + timedelta(days=3)).isoformat()
    ok(friend.request("PUT", "/me/holiday", {"until": until}))
    game_id = ok(challenge(host, friend, seats=2, pace="async"), 201)["id"]
    friend.join(game_id)
    game = friend.game(game_id)
    assert [bool(seat.get("holiday_until")) for seat in game["seats"]] == [
        seat["player"]["id"] == friend.id for seat in game["seats"]
    ]


def test_a_bot_account_takes_a_rematch_and_no_blocked_players_challenge(api):
    [owner], (anna, boris) = members(api, 1), api.guests(2)
    bot = become_bot(owner)
    game_id = anna.create("freecell", invited=[bot.id])["id"]
    bot.join(game_id)
    for player in (anna, bot):
        player.move(game_id, "resign")
    ok(anna.post(f"/games/{game_id}/rematch"))
    assert bot.join(*lobby(bot, "invited"))["status"] == "playing"
    block(owner, boris)
    refused(challenge(boris, bot), 403)


def test_a_live_match_frees_the_seats_at_which_its_players_waited_for_strangers(api):
    anna, boris, vera, friend = api.guests(4)
    own, shared = anna.create()["id"], vera.create()["id"]
    boris.join(shared)
    kept = [
        anna.create(pace="async")["id"],
        anna.create(private=True)["id"],
        ok(challenge(anna, friend), 201)["id"],
    ]
    ok(anna.post("/quick-match", kind="freecell"))
    assert own in lobby(anna, "mine")
    matched = ok(boris.post("/quick-match", kind="freecell"))["game"]
    assert set(lobby(anna, "mine")) == {matched, *kept}
    assert (lobby(boris, "mine"), lobby(vera, "mine")) == ([matched], [shared])


def test_a_match_by_days_frees_no_seat(api):
    anna, boris = api.guests(2)
    own = anna.create()["id"]
    for person in (anna, boris):
        ticket = ok(person.post("/quick-match", kind="freecell", pace="async"))
    assert set(lobby(anna, "mine")) == {own, ticket["game"]}
