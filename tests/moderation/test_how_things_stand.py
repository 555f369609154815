"""No page, answer or notice says what has not happened, or what holds no longer."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts import tasks
from accounts.models import Player, Sanction
from moderation.models import Case
from moderation.wording.answers import ANSWERS, APPEAL_ANSWERS
from tests.support.callers import ok, refused, seated
from tests.support.moderation import INSULT, Evening, appeal, notices, page_of, sanctions


def test_the_same_complaint_opens_a_new_case_only_when_something_is_new(evening, moderator):
    first = evening.complain()
    moderator.decide(evening.case(), "dismiss")
    again = evening.complain()
    assert (again["id"], again["status"]) == (first["id"], "dismissed")
    evening.insult()
    assert evening.complain()["status"] == "open"
    assert evening.complain()["id"] != first["id"] and Case.objects.count() == 2


def test_a_case_shows_what_was_said_since_and_keeps_its_copy_of_the_talk(api, moderator):
    people = api.guests(3)
    evening = Evening(seated(people, "forty_thieves", seats=3, private=True)[0], *people)
    ok(evening.accused.post(f"/games/{evening.game}/talk", text="<i>Idiot"), 201)
    ok(evening.reporter.post(f"/games/{evening.game}/talk", text="I shall complain"), 201)
    case = evening.case()
    for person in people:
        person.move(evening.game, "resign")
    evening.insult()
    page = moderator.page(page_of(case))
    assert INSULT in page and "I shall complain" not in page
    ok(evening.accused.post("/me/delete"), 204)
    assert "&lt;i&gt;Idiot" in moderator.page(page_of(case))
    moderator.decide(case)
    assert "Idiot" not in moderator.page(page_of(case))


def test_a_ready_text_never_goes_out_with_the_other_outcome(evening, moderator):
    case = evening.case()
    assert "other outcome" in moderator.decide(case, "dismiss", answer=f"{ANSWERS[0].text.en} Bye.")
    moderator.decide(case)
    ok(appeal(evening.accused), 201)
    told = moderator.told(page_of(case), outcome="refuse", answer=APPEAL_ANSWERS[0].text.ru)
    assert "other outcome" in told and Case.objects.get().status == "appealed"


def test_a_verdict_gives_all_the_points_lost_and_says_that_its_mute_was_lifted(evening, senior):
    senior.decide(evening.case(afterword=evening.insult()), mute="day")
    assert sanctions(evening.accused)[0]["points"] == -21
    assert "−21" in notices(evening.accused, "sanctioned")[0]["text"]
    senior.press(f"/admin/accounts/sanction/{Sanction.objects.get().id}/lift/")
    [mute] = sanctions(evening.accused)[0]["measures"]
    assert mute["lifted_at"] and "lifted early" in mute["text"]


def test_a_granted_appeal_is_told_to_who_complained_and_who_was_insulted(
    evening, moderator, senior
):
    insult = evening.insult()
    case = evening.case(by=evening.witness)
    moderator.decide(case, hide=[insult])
    ok(appeal(evening.accused), 201)
    senior.hear_appeal(case, "grant")
    assert ok(evening.witness.get("/complaints"))["results"][0]["overturned"]
    assert notices(evening.witness, "verdict_overturned") and notices(
        evening.reporter, "afterword_restored"
    )


@pytest.mark.parametrize("kind", ["mute", "ban"])
def test_a_sanction_ends_when_its_time_has_come(api, evening, moderator, kind):
    moderator.decide(evening.case(), **{kind: "day"})
    api.move_time(timedelta(hours=23))
    refused(evening.accused.request("PATCH", "/me", {"name": "Reformed"}), 403)
    api.move_time(timedelta(hours=2))
    tasks.sweep()
    ok(evening.accused.request("PATCH", "/me", {"name": "Reformed"}))
    assert len(notices(evening.accused, "sanction_lifted")) == 1


def test_stepping_aside_takes_the_notice_and_the_mails_link_says_why(moderator, evening):
    case = evening.case()
    assert notices(moderator.caller, "case_filed")
    moderator.press(f"/admin/moderation/case/{case}/recuse/")
    assert not notices(moderator.caller, "case_filed")
    assert "You have stepped aside" in moderator.page(page_of(case), 404)


def test_a_browsers_guest_is_sent_to_the_door_that_brings_them_along(api):
    browser = Client()
    browser.force_login(Player.objects.get(id=api.guest().id))
    assert browser.get("/admin/login/")["Location"] == "/sign-in?next=%2Fadmin%2F"
