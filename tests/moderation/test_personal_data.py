import json

import pytest
from django.core import serializers

from accounts import merging
from accounts.models import Player, Sanction, StruckName
from moderation.models import Appeal, AuditEntry, Case, Complaint, Verdict
from tests.support.callers import ok
from tests.support.moderation import (
    ANSWER,
    EXPLANATION,
    INSULT,
    appeal,
    finished_race,
    page_of,
    sanctions,
)

pytestmark = pytest.mark.usefixtures("groups")


def stored():
    models = (Complaint, Verdict, Appeal, AuditEntry, Sanction, StruckName)
    return serializers.serialize("json", [row for model in models for row in model.objects.all()])


def delete(person):
    assert person.post("/me/delete", password="").status_code in (200, 204)


def test_the_export_has_my_complaints_and_the_verdicts_against_me(evening, moderator):
    moderator.decide(evening.case(text="My grievance."))
    mine = json.dumps(ok(evening.reporter.get("/me/export")))
    assert "My grievance." in mine
    assert ANSWER in mine
    assert EXPLANATION not in mine
    assert ok(evening.accused.get("/me/export"))["verdicts"] == sanctions(evening.accused)


def test_the_evidence_outlives_the_accused_until_the_appeal_closes(evening, moderator):
    case, name = evening.case(afterword=evening.insult()), evening.accused.player["name"]
    moderator.decide(case, reset_name="on", mute="day")
    appeal(evening.accused, "My own defence.")
    delete(evening.accused)
    assert INSULT in moderator.page(page_of(case))
    assert "is decided" in moderator.hear_appeal(case, "grant")
    assert not any(text in stored() for text in (INSULT, "My own defence.", EXPLANATION, name))
    assert "Erased" in moderator.page(page_of(case))


def test_a_deleted_reporters_words_go_when_the_case_closes(evening, moderator):
    moderator.decide(evening.case(text="An old grievance."), "dismiss")
    case = evening.case(text="A new grievance.")
    delete(evening.reporter)
    assert "An old grievance." not in stored()
    assert "A new grievance." in moderator.page(page_of(case))
    assert "is decided" in moderator.decide(case)
    assert "grievance" not in stored()


def test_a_deleted_players_case_can_still_be_upheld(evening, moderator):
    case = evening.case(afterword=evening.insult())
    delete(evening.accused)
    assert "is decided" in moderator.decide(case, reset_name="on", ban="for_good")
    assert INSULT not in stored()


def test_cases_follow_a_guest_into_the_member_that_they_become(api, staff, moderator):
    evening = finished_race(api.guests(3))
    case, accused, witness = evening.case(), staff("Accused", "none"), staff("Witness")
    for member, guest in ((accused, evening.accused), (witness, evening.witness)):
        merging.merge(member.player, Player.objects.get(id=guest.id))
    assert evening.case(against=accused.player.id, text="Him again.") == case
    assert witness.queue() == []
    moderator.decide(case, mute="day")
    ok(appeal(accused.caller), 201)
    assert Case.objects.get().status == "appealed"
