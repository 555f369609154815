"""Complaints about a person, and what a moderator can do from a player's page."""

import json
from datetime import timedelta

import pytest

from accounts import club
from accounts.models import Letter, Player, Trace
from moderation import complaints
from moderation.models import AuditEntry, Case, Note
from tests.support.callers import ok, refused, seated
from tests.support.moderation import (
    QUEUE,
    Evening,
    about_person,
    all_that_is_seen_by,
    appeal,
    authority,
    finished_race,
    notices,
    page_of,
    player_page,
    rename,
    sanctions,
)

LEDGER, TRAIL = "/admin/accounts/authorityentry/", "/admin/moderation/auditentry/"


def name_of(person):
    return ok(person.get("/me"))["name"]


def test_a_name_is_reported_with_no_game_and_the_verdict_strikes_that_very_name(api, moderator):
    accused, first, second = api.guests(3)
    rename(accused, "Мерзавец")
    case = about_person(first, accused)
    assert about_person(first, accused) == about_person(second, accused, "other") == case
    rename(accused, "Паинька")
    assert moderator.queue("?q=мерзавец") == [case]
    assert "<q>Мерзавец</q>" in moderator.page(QUEUE)
    assert "Паинька" in moderator.page("/admin/accounts/player/?q=МЕРЗАВЕЦ")
    assert "is decided" in moderator.decide(case, reset_name="on")
    assert (name_of(accused), authority(accused)) == ("Паинька", -20)
    assert "Мерзавец is barred" in notices(accused, "sanctioned")[0]["text"]
    refused(accused.request("PATCH", "/me", {"name": "Мерзавец"}), 409)
    [answered] = ok(first.get("/complaints"))["results"]
    assert (answered["status"], answered["game"], sanctions(accused)[0]["game"]) == (
        "upheld",
        "",
        "",
    )


def test_a_case_shows_the_name_used_in_the_game_and_resets_it_by_default(api, moderator):
    people = api.guests(3)
    rename(people[1], "Злой Ёжик")
    api.move_time(timedelta(seconds=1))
    evening = finished_race(people)
    api.move_time(timedelta(seconds=1))
    rename(evening.accused, "Добрый Ёжик")
    case = evening.case(reason="name")
    assert moderator.client.get(page_of(case)).context["form"].names == ["Злой Ёжик", "Добрый Ёжик"]
    moderator.decide(case, reset_name="on")
    assert (Case.objects.get().verdict.former_name, name_of(evening.accused)) == (
        "Злой Ёжик",
        "Добрый Ёжик",
    )


def test_a_case_shows_the_accuseds_own_name_when_a_bot_sits_before_them(api, moderator):
    seats = [None]
    while seats[-1] is None:  # Seats are drawn by lot.
        game, seats = seated(api.guests(2), pace="async", bots=["novice"])
    reporter, accused = filter(None, seats)
    rename(accused, "Злой Ёжик")
    case = Evening(game, reporter, accused, reporter).case(reason="name")
    assert "Злой Ёжик" in moderator.client.get(page_of(case)).context["form"].names


def test_complaints_with_no_game_have_their_reasons_and_a_limit_a_day(api, monkeypatch):
    monkeypatch.setattr(complaints, "MOST_A_DAY", 2)
    reporter, accused, gone = api.guests(3)
    ok(gone.post("/me/delete"), 204)
    offered = ok(reporter.get("/complaints/reasons"))["results"]
    assert [one["id"] for one in offered if not one["needs_game"]] == ["cheating", "name", "other"]

    def send(**body):
        return reporter.post("/complaints", **{"against": accused.id, "reason": "name"} | body)

    for body, cause in [
        ({"reason": "rudeness"}, "can do without it"),
        ({"against": "nobody"}, "no such player"),
        ({"against": gone.id}, "no such player"),
        ({"against": reporter.id}, "yourself"),
        ({"afterword": "x"}, "no such afterword"),
        ({"line": 1}, "no such line"),
        ({"line": 10**30}, "line"),
    ]:
        assert cause in refused(send(**body), 400)["detail"]
    sent = [ok(send(text=text), 201) for text in "ab"]
    assert 86_000 < refused(send(text="c"), 429)["retry_after"] <= 86_400
    assert ok(send(text="a"), 201) == sent[0]
    api.move_time(timedelta(days=1))
    ok(send(text="c"), 201)


def test_a_line_is_complained_of_though_its_speaker_has_left_the_waiting_table(api, moderator):
    host, pest = api.guests(2)
    game = host.create(private=True, pace="async")
    pest.join(game["id"], invite=game["invite"])
    own, rude = (
        ok(who.post(f"/games/{game['id']}/talk", text=text), 201)["id"]
        for who, text in ((host, "Hello"), (pest, "Idiot"))
    )
    pest.leave(game["id"])
    body = {"game": game["id"], "against": pest.id, "reason": "other"}
    assert "no such line" in refused(host.post("/complaints", **body, line=own), 400)["detail"]
    assert ok(host.post("/complaints", **body, line=rude), 201)["line"] == rude
    assert "<q>Idiot</q>" in moderator.page(QUEUE)
    assert 'class="named">Idiot' in moderator.page(page_of(Case.objects.get().id))


@pytest.mark.parametrize("part", ["accused", "complainant"])
def test_a_case_with_no_game_is_hidden_from_a_moderator_who_is_a_party(
    api, superuser, senior, part
):
    stranger, other = api.guests(2)
    senior.decide(about_person(stranger, other, "cheating"))
    if part == "accused":
        case = about_person(stranger, superuser.caller)
    else:
        case = about_person(other, stranger)
        superuser.press(f"{QUEUE}{case}/take/")
        assert about_person(superuser.caller, stranger) == case
        assert Case.objects.get(id=case).taken_by is None
    assert not any(case in notice["link"] for notice in notices(superuser.caller, "case_filed"))
    assert (superuser.queue(), senior.queue()) == ([], [case])
    superuser.page(page_of(case), 404)
    senior.decide(case)
    assert [who.page(LEDGER).count("was upheld</td") for who in (superuser, senior)] == [1, 2]
    assert case[:6] not in superuser.page(TRAIL)


def test_a_sanction_with_no_complaint_is_told_audited_and_appealed(api, moderator, senior):
    player = api.guest()
    rename(player, "Гадость")
    assert "at least one measure" in moderator.sanction(player)
    assert "a reason" in moderator.sanction(player, warn="on", explanation=" ")
    assert not Case.objects.exists()
    for _ in range(2):
        assert "is sanctioned" in moderator.sanction(
            player, ban="day", reset_name="on", name="Гадость"
        )
    [verdict], [notice] = sanctions(player), notices(player, "sanctioned")
    assert [measure["kind"] for measure in verdict["measures"]] == ["reset_name", "ban"]
    assert (verdict["points"], authority(player)) == (0, 0)
    assert "Authority" not in notice["text"] and name_of(player) != "Гадость"
    assert AuditEntry.objects.get(step="sanctioned").moderator == moderator.player
    ok(appeal(player), 201)
    assert "another moderator" in moderator.hear_appeal(verdict["id"], "grant")
    senior.hear_appeal(verdict["id"], "grant")
    assert (name_of(player), ok(player.get("/me"))["sanctions"]) == ("Гадость", [])
    assert "points" not in notices(player, "appeal_answered")[0]["text"]


def test_nobody_sanctions_in_a_matter_of_their_own_or_above_their_rank(api, moderator, senior):
    rival, other, disliked = api.guests(3)
    finished_race([rival, other, moderator.caller])
    case = about_person(moderator.caller, disliked)
    for player, cause in [
        (moderator.player, "themselves"),
        (senior.player, "may dismiss"),
        (rival, "shared a table"),
        (disliked, "you complained"),
    ]:
        assert cause in moderator.sanction(player, warn="on").lower()
    assert [one.id for one in Case.objects.all()] == [case]
    api.move_time(timedelta(days=1, seconds=1))
    assert "is sanctioned" in moderator.sanction(rival, warn="on")
    assert "is sanctioned" in senior.sanction(moderator.player, warn="on")


def test_notes_are_for_other_moderators_alone_and_go_with_the_account(
    evening, moderator, superuser
):
    accused, case = evening.accused, evening.case()
    on_player = f"/admin/accounts/player/{accused.id}/note/"
    for _ in range(2):
        moderator.press(on_player, note="Watch this one.")
        moderator.press(f"{QUEUE}{case}/note/", note="Third time.")
    assert "1 to 1000" in moderator.told(on_player, note=" ")
    assert "control" in moderator.told(on_player, note="a\0b")
    assert Note.objects.count() == AuditEntry.objects.filter(step="noted").count() == 2
    assert all(text in superuser.page(page_of(case)) for text in ("Watch this", "Third time"))
    assert "Watch this" in superuser.page(player_page(accused))
    moderator.decide(case)
    seen = json.dumps(all_that_is_seen_by(accused, evening.game))
    assert "Watch this" not in seen and "Third time" not in seen
    ok(accused.post("/me/delete"), 204)
    assert not Note.objects.exists()

    before = superuser.page(TRAIL).count("Note added")
    moderator.press(f"/admin/accounts/player/{superuser.player.id}/note/", note="Too strict.")
    assert "Too strict" in moderator.page(player_page(superuser.player))
    assert "Too strict" not in superuser.page(player_page(superuser.player))
    assert superuser.page(TRAIL).count("Note added") == before


def test_a_case_is_handed_to_a_colleague_or_left_for_a_senior(api, staff, moderator, senior):
    reporter, colleague = staff("Rita"), staff("Kolya")
    case = about_person(reporter.caller, api.guest())
    page, hand = page_of(case), f"{QUEUE}{case}/hand/"
    offered = moderator.client.get(page).context["colleagues"]
    assert [one.name for one in offered] == ["Kolya", "Rita", "Sergei"]
    assert "a colleague" in moderator.told(hand, colleague=moderator.player.id).lower()
    to_reporter = moderator.told(hand, colleague=reporter.player.id)
    for _ in range(2):
        assert moderator.told(hand, colleague=colleague.player.id, note="Yours.") == to_reporter
    assert [len(notices(one.caller, "case_handed")) for one in (reporter, colleague)] == [0, 1]
    assert (colleague.queue("?show=mine"), reporter.queue("?show=mine")) == ([case], [])
    assert "kept for Kolya" in moderator.page(page)

    for _ in range(2):
        assert "waits for a senior" in colleague.told(f"{QUEUE}{case}/ask/", note="Is it rude?")
    assert [len(notices(one.caller, "senior_asked")) for one in (moderator, senior)] == [0, 1]
    assert "No case is waiting" in moderator.told(f"{QUEUE}next/")
    assert senior.queue("?show=senior") == [case]
    assert "no other senior" in senior.told(f"{QUEUE}{case}/ask/", note="Hm.").lower()
    assert senior.client.post(f"{QUEUE}next/").url == page
    assert not any("rude" in letter.body for letter in Letter.objects.all())


def test_a_players_page_lists_likely_accounts_with_their_sanctions_and_no_address(
    api, moderator, senior
):
    banned, back = api.guests(2)
    rename(banned, "Злой Ёжик")
    rename(banned, "Другой")
    rename(back, "Злой Ежик")
    moderator.sanction(banned, ban="for_good")
    senior.decide(about_person(moderator.caller, banned), mute="day")
    answer = moderator.client.get(player_page(back))
    [alike] = answer.context["alike"]
    assert (alike["player"].id, [one.kind for one in alike["sanctions"]]) == (banned.id, ["ban"])
    page = answer.content.decode()
    assert "a look-alike name, the same network" in page
    assert not any(
        s in page for s in ("127.0.0.1", *Trace.objects.values_list("digest", flat=True))
    )
    assert "Злой Ёжик" in moderator.page(player_page(banned))


def test_calm_mode_is_switched_by_a_moderator_and_shows_on_every_page(api, staff, moderator):
    guest, onlooker = api.guest(), staff("Onlooker", "none")
    Player.objects.filter(id=onlooker.player.id).update(is_staff=True)
    assert "does not allow" in onlooker.told("/admin/calm/", calm="on")
    for _ in range(2):
        moderator.press("/admin/calm/", calm="on")
    assert "Calm mode is on" in moderator.page(QUEUE)
    refused(guest.request("PATCH", "/me", {"name": "Troll"}), 403)
    moderator.press("/admin/calm/", calm="off")
    assert not club.current().calm
    steps = AuditEntry.objects.filter(moderator=moderator.player).order_by("id")
    assert [entry.step for entry in steps] == ["calm_on", "calm_off"]
