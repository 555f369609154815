from accounts import authority, merging, sanctions
from accounts.models import AuthorityEntry, Player
from accounts.notices import notify
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from tests.support.callers import Caller, ok, refused
from tests.support.members import PASSWORD, Browser, register

HELLO = Phrase("Hello", "Привет")


def merge(member, guest):
    return member.post("/me/merge", guest_token=guest.token)


def thank(sender, receiver):
    key = f"{sender.id}:{receiver.id}"
    authority.grant(receiver.id, 3, "afterword_received", key=key, other_id=sender.id)
    return key


def test_signing_in_from_a_guests_browser_offers_the_merge(api, anna):
    browser = Browser()
    guest = browser.enter(api.guest(), revoke_token=True)
    answer = ok(guest.post("/tokens", username="Анна", password=PASSWORD), 201)
    assert answer["guest"]["id"] == guest.id
    member = Caller(browser, answer["token"])
    ok(member.post("/me/merge"))
    in_browser = browser.enter(member, revoke_token=True)
    assert ok(in_browser.get(f"/players/{guest.id}"))["id"] == anna.id
    assert ok(in_browser.post("/tokens", username="Анна", password=PASSWORD), 201)["guest"] is None


def test_points_add_up_less_those_that_the_two_gave_each_other(api, anna):
    guest, friend = api.guests(2)
    for sender, receiver in [(anna, guest), (guest, anna), (friend, guest), (guest, friend)]:
        thank(sender, receiver)
    authority.grant(guest.id, -10, "left", key="left")
    before = list(AuthorityEntry.objects.values())
    assert ok(merge(anna, guest))["authority"] == 3 - 10
    assert all(row in AuthorityEntry.objects.values() for row in before)
    assert ok(friend.get("/me"))["authority"] == 3
    authority.grant(guest.id, 1, "stayed", key="a game that ended later")
    history = ok(anna.get(f"/players/{anna.id}/authority"))["results"]
    assert sum(entry["points"] for entry in history) == ok(anna.get("/me"))["authority"] == -6


def test_points_between_two_guests_go_when_both_are_merged(api, anna):
    first, second = api.guests(2)
    thank(first, second)
    thank(second, first)
    assert ok(merge(anna, first))["authority"] == 3
    assert ok(merge(anna, second))["authority"] == 0


def test_no_appeal_leaves_a_person_with_points_from_themselves(api, anna):
    guest = api.guest()
    early = authority.reverse(thank(anna, guest), "afterword_withdrawn")
    late = authority.reverse(thank(guest, anna), "afterword_withdrawn")
    authority.reverse(early.key, "appeal_granted")
    ok(merge(anna, guest))
    authority.reverse(late.key, "appeal_granted")
    assert ok(anna.get("/me"))["authority"] == 0


def test_sanctions_and_notices_carry_over_and_the_guests_token_dies(api, anna):
    guest = api.guest()
    sanctions.impose(Player.objects.get(id=guest.id), "mute", "rude")
    for player in (anna, guest):
        notify(player.id, "password_changed", HELLO, key="both got it")
    assert [sanction["kind"] for sanction in ok(merge(anna, guest))["sanctions"]] == ["mute"]
    notify(guest.id, "sanction_lifted", HELLO)
    kinds = [notice["kind"] for notice in ok(anna.get("/notices"))["results"]]
    assert kinds == ["sanction_lifted", "password_changed"]
    refused(guest.get("/me"), 401)


def test_only_a_member_in_good_standing_takes_in_only_a_guest(api, anna):
    guest, other = api.guests(2)
    refused(merge(guest, other), 409)
    refused(merge(anna, register(other, "Борис")), 409)
    refused(merge(anna, anna), 409)
    refused(anna.post("/me/merge", guest_token="dead"), 400)
    refused(anna.post("/me/merge"), 400)
    sanctions.impose(Player.objects.get(id=anna.id), "ban", "cheating")
    refused(merge(anna, guest), 403)


def test_other_apps_can_refuse_a_merge_or_follow_it(api, anna, monkeypatch):
    def refuse(member, guest):
        raise Conflict(HELLO)

    guest, seen = api.guest(), []
    monkeypatch.setattr(merging, "AFTER", [lambda member, guest: seen.append(member.ids)])
    monkeypatch.setattr(merging, "CHECKS", [refuse])
    refused(merge(anna, guest), 409)
    assert ok(guest.get("/me"))["id"] == guest.id
    merging.CHECKS.clear()
    ok(merge(anna, guest))
    assert seen == [(anna.id, guest.id)]
