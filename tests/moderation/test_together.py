"""One verdict for many cases, rings, voided games, and the report of it all."""

import csv
import io
import json
from datetime import timedelta

from django.utils import timezone

from games.company.models import Afterword, Quarrel
from games.models import VoidedGame
from moderation import tasks
from moderation.models import AuditEntry, Case, Complaint
from moderation.wording.answers import ANSWERS
from tests.support import rings
from tests.support.callers import ok, refused
from tests.support.company import faults, members, rating
from tests.support.moderation import (
    INSULT,
    QUEUE,
    about_person,
    appeal,
    authority,
    finished_race,
    notices,
    page_of,
    running_thousand,
    sanctions,
)


def answers(person):
    return [
        (c["status"], c["answer"], c["overturned"])
        for c in ok(person.get("/complaints"))["results"]
    ]


def test_one_verdict_answers_many_cases_and_one_appeal_undoes_it(
    api, evening, staff, moderator, senior
):
    accused, played, russian = evening.accused, staff("Played"), api.guest()
    ok(russian.request("PATCH", "/me", {"language": "ru"}))
    second = finished_race([russian, accused, played.caller])
    insult, lead = second.insult(), evening.case(text="Rude.")
    others = [second.case(afterword=insult), about_person(evening.witness, accused)]
    assert INSULT in moderator.page(page_of(lead)) and INSULT not in played.page(page_of(lead))
    own = {f"answer-{Complaint.objects.get(case=others[1]).id}": "The name is fine."}
    before, ready = authority(accused), ANSWERS[0].text
    told = moderator.decide_together(
        lead, others, answer=ready.en, hide=[insult], mute="day", **own
    )

    assert "with 2 more" in told and moderator.queue() == []
    assert (authority(accused), Afterword.objects.get().removed) == (before - 21, True)
    assert Quarrel.objects.count() == 2
    people = (evening.reporter, russian, evening.witness)
    assert [len(notices(person, "complaint_answered")) for person in people] == [1, 1, 1]
    assert answers(evening.witness) == [("upheld", "The name is fine.", False)]
    assert Complaint.objects.get(case=others[0]).answer == ready.ru
    assert len(sanctions(accused)) == len(notices(accused, "sanctioned")) == 1
    assert second.game not in json.dumps(ok(accused.get("/me/export"))["verdicts"])
    refused(accused.post(f"/sanctions/{others[0]}/appeal", text="Why?"), 404)
    assert "Decided together" in moderator.page(page_of(others[0]))
    assert senior.client.post(f"{QUEUE}export/?show=all").content.decode().count("Mona") == 3

    ok(appeal(accused), 201)
    assert (played.queue(), senior.queue()) == ([], [lead])
    assert lead[:6] not in played.page(page_of(others[1]))
    senior.hear_appeal(lead, "grant")
    assert (authority(accused), Afterword.objects.get().removed) == (before, False)
    assert [answers(person)[0][2] for person in people] == [True] * 3
    assert not Quarrel.objects.exists()


def test_a_verdict_for_many_is_refused_whole_if_one_case_is_not_as_it_was_read(
    api, evening, moderator
):
    lead, other = evening.case(), about_person(evening.witness, evening.accused, text="x" * 30)
    hidden = running_thousand([api.guest(), evening.accused, moderator.caller]).case()
    strangers = evening.case(against=evening.witness.id)
    assert "against one player" in moderator.decide_together(lead, [other, strangers])
    assert (
        "another complaint"
        in moderator.decide_together(lead, [other], **{f"read-{other}": 0}).lower()
    )
    assert "quotes a complaint" in moderator.decide_together(lead, [other], explanation="x" * 30)
    body = {"outcome": "dismiss", "answer": "No.", "complaints_read": 1, f"read-{hidden}": 1}
    assert moderator.client.post(page_of(lead), body | {"also": hidden}).status_code == 404
    moderator.decide(other, "dismiss")
    assert "decided already" in moderator.decide_together(lead, [other])
    assert Case.objects.filter(status="open").count() == 3


def test_a_game_is_voided_and_reinstated_by_a_moderator_who_did_not_play(
    api, settings, moderator, senior
):
    settings.CLUB_POINTS_MIN_MOVES = 1
    evening = finished_race([*api.guests(2), senior.caller])
    game = f"/admin/games/game/{evening.game}"
    assert "played in this game" in senior.told(f"{game}/void/")
    assert "Void this game" not in senior.page(f"{game}/change/")
    for _ in range(2):
        assert "is void" in moderator.told(f"{game}/void/")
    assert (authority(evening.accused), len(notices(evening.accused, "game_voided"))) == (0, 1)
    assert "played in this game" in senior.told(f"{game}/reinstate/")
    moderator.press(f"{game}/reinstate/")
    assert authority(evening.accused) == 1
    steps = AuditEntry.objects.filter(moderator=moderator.player).order_by("id")
    assert [entry.step for entry in steps] == ["voided", "reinstated"]
    assert evening.game[:6] in senior.page("/admin/moderation/auditentry/")
    running = running_thousand(api.guests(3)).game
    assert "is void" not in moderator.told(f"/admin/games/game/{running}/void/")
    assert not VoidedGame.objects.exists()


def test_the_daily_search_opens_one_case_for_a_ring_and_its_verdict_voids_the_games(
    api, staff, moderator, senior
):
    in_ring = staff("Ringer")
    ring = gainer, giver, _ = [*members(api, 2), in_ring.caller]
    games = rings.thrown(ring)
    tasks.find_collusion()
    case = Case.objects.get(accused=gainer.id)
    assert (moderator.queue("?reason=collusion"), in_ring.queue()) == ([case.id], [])
    assert [len(notices(one.caller, "case_filed")) for one in (moderator, in_ring)] == [1, 0]
    page = moderator.page(page_of(case.id))
    assert all(text in page for text in ("Ringer", "Void these games: 10", games[0][:6]))

    def search_next_day():
        api.move_time(timedelta(days=1, minutes=1))
        tasks.find_collusion()

    search_next_day()
    told = moderator.decide(case.id, answer="", ban="week", void=[case.id], accomplices=[giver.id])
    assert told.endswith("is decided.")
    assert (VoidedGame.objects.count(), rating(gainer), faults()) == (10, None, [])
    assert [len(sanctions(person)) for person in ring] == [1, 1, 0]
    for person, left_void in ((giver, 10), (gainer, 0)):
        senior.hear_appeal(ok(appeal(person), 201)["id"], "grant")
        assert VoidedGame.objects.count() == left_void
    search_next_day()
    assert Case.objects.count() == 2 and in_ring.queue("?show=all") == []


def test_the_report_counts_a_period_on_the_page_and_as_csv(api, evening, staff, moderator, senior):
    accused = evening.accused
    lead = evening.case()
    evening.case(by=evening.witness, reason="mockery")
    joined, late = (about_person(evening.witness, one) for one in (accused, evening.reporter))
    about_person(evening.witness, senior.caller)
    Complaint.objects.filter(case=late).update(due_at=timezone.now())
    moderator.decide_together(lead, [joined], mute="day", warn="on", void=[lead])
    staff("=Formula").sanction(api.guest(), ban="day")
    ok(appeal(accused), 201)
    senior.hear_appeal(lead, "refuse")

    def figures(query):
        sheet = senior.client.post(f"/admin/report/?{query}").content.decode("utf-8-sig")
        return {" ".join(row[:3]): row[3] for row in csv.reader(io.StringIO(sheet))}

    today = timezone.now().date()
    expected = {
        "reasons rudeness upheld": "1",
        "reasons mockery cases": "1",
        "reasons name cases": "2",
        "reasons name open": "1",
        "reasons moderator upheld": "1",
        "reasons all cases": "4",
        "moderators Mona upheld": "2",
        "moderators '=Formula cases": "1",
        "moderators Sergei appeals": "1",
        "sla complaints value": "4",
        "sla answered value": "4",
        "sla late value": "1",
        "sla share_in_time value": "0.8",
        **{f"measures {kind} value": "1" for kind in ("warn", "mute", "ban", "void")},
        "appeals refused value": "1",
    }
    found = figures("")
    assert {name: found[name] for name in expected} == expected
    earlier = figures(f"from={today - timedelta(days=9)}&to={today - timedelta(days=2)}")
    assert set(earlier.values()) == {"value", "0", ""}
    page = senior.page("/admin/report/")
    assert "80%" in page and evening.witness.player["name"] not in page
    assert "is written as" in senior.page("/admin/report/?from=soon")
    moderator.page("/admin/report/", 403)
