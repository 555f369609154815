from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Letter
from moderation import deadlines, roles
from tests.support.callers import ok
from tests.support.moderation import appeal, finished_race, notices, sanctions

KINDS = ("case_filed", "case_reminder", "case_overdue")


def sweep_after(hours):
    for _ in range(2):
        deadlines.sound_alarms(timezone.now() + timedelta(hours=hours))


def counts(person):
    return [len(notices(person.caller, kind)) for kind in KINDS]


def test_the_reminder_and_the_escalation_each_come_once(evening, moderator, senior):
    path = f"/complaints/{evening.complain()['id']}"
    sweep_after(2.99)
    assert counts(moderator) == counts(senior) == [1, 0, 0]
    sweep_after(3)
    sweep_after(3.99)
    assert counts(moderator) == counts(senior) == [1, 1, 0]
    assert not ok(evening.reporter.get(path))["overdue"]
    sweep_after(4)
    sweep_after(400)
    assert (counts(moderator), counts(senior)) == ([1, 1, 0], [1, 1, 1])
    assert Letter.objects.filter(address=senior.player.email).count() == 3
    assert len(notices(evening.reporter, "complaint_late")) == 1
    late = ok(evening.reporter.get(path))
    assert (late["status"], late["overdue"]) == ("open", True)


def test_an_outage_across_both_alarms_loses_neither(evening, senior):
    evening.complain()
    sweep_after(5)
    assert counts(senior) == [1, 1, 1]


def test_an_answer_stops_the_clock(evening, senior):
    senior.decide(evening.case(), "dismiss")
    sweep_after(5)
    assert counts(senior) == [1, 0, 0]
    assert notices(evening.reporter, "complaint_late") == []


def test_a_senior_who_played_hears_nothing_and_the_others_get_the_escalation(
    api, moderator, senior
):
    finished_race([*api.guests(2), senior.caller]).complain()
    sweep_after(5)
    assert (counts(moderator), counts(senior)) == ([1, 1, 1], [0, 0, 0])


def test_an_appeal_has_the_same_clock_and_goes_to_the_other_moderators(evening, staff):
    judge, senior = staff("Judge"), staff("Senior", roles.SENIOR)
    judge.decide(evening.case())
    ok(appeal(evening.accused), 201)
    sweep_after(4)
    assert (counts(judge), counts(senior)) == ([1, 0, 0], [2, 1, 1])
    assert len(notices(evening.accused, "appeal_late")) == 1
    assert sanctions(evening.accused)[0]["appeal"]["overdue"]


def test_the_moderators_mail_holds_no_name_and_no_text_of_a_player(evening, moderator):
    evening.complain(text="Subject: x\r\nBcc: someone@club.example")
    letter = Letter.objects.get()
    assert "Rudeness" in letter.body
    assert "/admin/moderation/case/" in letter.body
    for secret in ("Bcc", evening.reporter.player["name"], evening.accused.player["name"]):
        assert secret not in letter.subject + letter.body


def test_each_subject_of_the_moderators_mail_ends_with_the_time_due(evening, senior):
    due = datetime.fromisoformat(evening.complain()["due_at"])
    sweep_after(5)
    subjects = Letter.objects.values_list("subject", flat=True)
    assert [subject.endswith(f"by {due:%Y-%m-%d %H:%M} UTC") for subject in subjects] == [True] * 3
