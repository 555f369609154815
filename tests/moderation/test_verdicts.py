import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Barrier

import pytest
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from accounts.models import Letter, Player, Sanction
from games.company.afterwords.mood import club_mood
from moderation import tasks
from moderation.models import AuditEntry, Case, Verdict
from moderation.wording.answers import ANSWERS
from tests.support.callers import ok, refused
from tests.support.company import start_race
from tests.support.moderation import (
    ANSWER,
    EXPLANATION,
    INSULT,
    QUEUE,
    all_that_is_seen_by,
    appeal,
    authority,
    notices,
    running_thousand,
    sanctions,
)


def shown_afterwords(evening):
    return json.dumps(ok(evening.witness.get(f"/games/{evening.game}/afterwords")))


def at_once(*actions):
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def test_upholding_costs_twenty_points_and_those_of_the_afterword(evening, moderator):
    before = authority(evening.accused)
    afterword = evening.insult()
    assert authority(evening.accused) == before + 1
    moderator.decide(evening.case(afterword=afterword))
    assert authority(evening.accused) == before - 20
    assert INSULT in shown_afterwords(evening)
    assert club_mood().friendly == 0


def test_one_verdict_answers_every_complaint_of_the_case(evening, moderator):
    before = authority(evening.accused)
    evening.complain(by=evening.witness)
    moderator.decide(evening.case())
    for person in (evening.reporter, evening.witness):
        [complaint] = ok(person.get("/complaints"))["results"]
        assert (complaint["status"], complaint["answer"]) == ("upheld", ANSWER)
        assert len(notices(person, "complaint_answered")) == 1
    assert authority(evening.accused) == before - 20


def test_the_accused_gets_the_reason_and_nothing_of_the_complaint(evening, moderator):
    filed = evening.complain(text="My secret grievance.", reason="mockery")
    moderator.decide(Case.objects.get().id, warn="on")
    seen = json.dumps(all_that_is_seen_by(evening.accused, evening.game))
    assert EXPLANATION in seen
    for secret in ("secret grievance", "mockery", ANSWER, filed["id"], filed["filed_at"], "Mona"):
        assert secret not in seen


def test_every_measure_bites_and_a_won_appeal_takes_them_all_back(evening, moderator, senior):
    accused, afterword = evening.accused, evening.insult()
    before = ok(accused.get("/me"))
    case = evening.case(afterword=afterword)
    moderator.decide(case, warn="on", hide=afterword, reset_name="on", mute="day", ban="for_good")
    measures = {m["kind"]: m["until"] for m in sanctions(accused)[0]["measures"]}
    assert list(measures) == ["warn", "hide_afterword", "reset_name", "mute", "ban"]
    left = datetime.fromisoformat(measures["mute"]) - timezone.now()
    assert timedelta(hours=23) < left <= timedelta(days=1)
    assert INSULT not in shown_afterwords(evening)
    assert ok(accused.get("/me"))["name"] != before["name"]
    refused(accused.post("/games", kind="thousand"), 403)

    ok(appeal(accused), 201)
    assert "is decided" in senior.hear_appeal(case, "grant")
    after = ok(accused.get("/me"))
    assert (after["name"], after["authority"]) == (before["name"], before["authority"])
    assert INSULT in shown_afterwords(evening)
    assert not Sanction.objects.filter(lifted_at=None).exists()
    assert club_mood().friendly == 1
    [verdict] = sanctions(accused)
    assert (verdict["overturned"], verdict["appeal"]["status"]) == (True, "granted")
    accused.create()


def test_a_decided_case_leaves_no_moderator_an_unread_notice(evening, moderator, senior):
    case, _ = evening.case(), evening.case(against=evening.witness.id)
    assert ok(senior.caller.get("/me"))["unread"] == 2
    moderator.decide(case, "dismiss")
    assert [ok(one.caller.get("/me"))["unread"] for one in (moderator, senior)] == [1, 1]


def test_what_two_verdicts_took_comes_back_only_when_both_are_overturned(evening, moderator):
    accused, afterword, cases = evening.accused, evening.insult(), []
    for reporter in (evening.reporter, evening.witness):
        cases.append(evening.case(reporter))
        moderator.decide(cases[-1], hide=afterword, reset_name="on")
    for case, is_back in zip(cases, (False, True), strict=True):
        ok(accused.post(f"/sanctions/{case}/appeal", text="Not so."), 201)
        moderator.hear_appeal(case, "grant")
        assert (INSULT in shown_afterwords(evening)) == is_back
        assert (ok(accused.get("/me"))["name"] == accused.player["name"]) == is_back


def test_a_verdict_and_its_appeal_are_each_one_notice_and_one_mail(evening, moderator, senior):
    accused, case = evening.accused, evening.case()
    Player.objects.filter(id=accused.id).update(email="accused@club.example")
    ok(accused.post("/notices/read"))
    measures = {"warn": "on", "reset_name": "on", "mute": "day", "ban": "for_good"}
    moderator.decide(case, explanation="Rude {words}", **measures)
    name = ok(accused.get("/me"))["name"]
    ok(appeal(accused), 201)
    senior.hear_appeal(case, "grant")
    told = [notice for notice in ok(accused.get("/notices"))["results"] if not notice["read"]]
    assert [notice["kind"] for notice in told] == ["appeal_answered", "sanctioned"]
    assert told[0]["text"].endswith("The moderator's answer: “We looked again.”")
    assert told[1]["text"].endswith(
        f"Banned for good. Your name is now {name}. Authority: −20. You may appeal once. "
        "The reason: “Rude {words}”"
    )
    assert Letter.objects.filter(address="accused@club.example").count() == 2


def test_a_won_appeal_leaves_no_loss_from_the_games_that_the_ban_ended(evening, moderator, senior):
    accused, rival, case = evening.accused, evening.witness, evening.case()
    before = authority(accused)
    early, late = (start_race([accused, rival]) for _ in range(2))
    moderator.decide(case, ban="week")
    tasks.sweep()
    assert rival.move(early, "resign")["game"]["status"] == "finished"
    ok(appeal(accused), 201)
    senior.hear_appeal(case, "grant")
    assert rival.move(late, "resign")["game"]["status"] == "finished"
    assert authority(accused) == before


def test_an_appeal_that_nobody_could_read_does_not_use_up_the_only_one(evening, moderator):
    case = evening.case()
    moderator.decide(case)
    for text in ("", "\u200b", "a\u202eb"):
        refused(evening.accused.post(f"/sanctions/{case}/appeal", text=text), 400)
    ok(appeal(evening.accused), 201)


def test_a_refused_appeal_changes_nothing_and_is_the_only_one(evening, moderator, senior):
    case = evening.case()
    moderator.decide(case, mute="day")
    points, first = authority(evening.accused), ok(appeal(evening.accused), 201)
    assert ok(appeal(evening.accused), 201) == first
    refused(evening.witness.post(f"/sanctions/{case}/appeal", text="Let him off."), 404)
    senior.hear_appeal(case, "refuse")
    refused(appeal(evening.accused, "Once more, please."), 409)
    assert "decided already" in senior.hear_appeal(case, "grant")
    assert sanctions(evening.accused)[0]["appeal"]["answer"] == "We looked again."
    assert authority(evening.accused) == points
    assert Sanction.objects.get().lifted_at is None


def test_an_appeal_goes_to_another_moderator_if_the_club_has_one(evening, moderator, staff):
    case = evening.case()
    moderator.decide(case)
    ok(appeal(evening.accused), 201)
    colleague = staff("Colleague")
    assert "another moderator" in moderator.hear_appeal(case, "refuse")
    assert "No case is waiting" in moderator.told(f"{QUEUE}next/")
    colleague.press(f"{QUEUE}{case}/recuse/")
    assert "is decided" in moderator.hear_appeal(case, "refuse")


@pytest.mark.parametrize("how", ["after the commit", "by the sweep"])
def test_a_banned_player_leaves_their_games(
    api, moderator, django_capture_on_commit_callbacks, how
):
    evening = running_thousand(api.guests(3))
    case = evening.case()
    with django_capture_on_commit_callbacks(execute=how == "after the commit"):
        moderator.decide(case, ban="week")
    if how == "by the sweep":
        tasks.sweep()
    seats = evening.reporter.game(evening.game)["seats"]
    assert [s["player"]["id"] for s in seats if s["presence"] == "left"] == [evening.accused.id]
    assert not Verdict.objects.get().seats_to_free


def test_only_a_senior_lifts_a_sanction_early(evening, moderator, senior):
    moderator.decide(evening.case(), mute="week")
    lift = f"/admin/accounts/sanction/{Sanction.objects.get().id}/lift/"
    assert "does not allow" in moderator.told(lift)
    assert Sanction.objects.get().lifted_at is None
    senior.press(lift)
    evening.insult()
    assert AuditEntry.objects.get(step="lifted").moderator == senior.player


def test_an_unsound_verdict_is_refused_and_leaves_the_case_open(evening, moderator):
    text = "He called me a turnip when I passed."
    case = evening.case(text=text)
    assert "a reason" in moderator.decide(case, explanation=" ")
    assert "quotes a complaint" in moderator.decide(case, explanation=f"We hear: {text.upper()}")
    moderator.decide(case, "dismiss", answer=" ")
    moderator.decide(case, hide="somebody-elses", mute="for ever")
    evening.complain(by=evening.witness)
    assert "another complaint" in moderator.decide(case, complaints_read=1)
    assert not Verdict.objects.exists()


def test_a_ready_answer_reaches_each_complainant_in_their_language(evening, moderator):
    evening.complain(by=evening.witness)
    moderator.decide(evening.case(), answer=ANSWERS[0].text.ru)
    for person in (evening.reporter, evening.witness):
        asked = (person.get("/complaints", {"Accept-Language": one}) for one in ("en", "ru"))
        assert [ok(page)["results"][0]["answer"] for page in asked] == list(ANSWERS[0].text)


def test_a_complaint_after_the_verdict_opens_a_new_case(evening, moderator):
    first = evening.case()
    moderator.decide(first, "dismiss")
    assert moderator.queue() == []
    second = evening.case(by=evening.witness)
    assert moderator.queue() == [second] != [first]


@pytest.mark.django_db(transaction=True)
def test_two_moderators_answering_at_once_give_one_verdict(evening, moderator, senior):
    before, case = authority(evening.accused), evening.case()
    form = {"outcome": "uphold", "explanation": EXPLANATION, "complaints_read": 1}

    def answer(who):
        path = f"{QUEUE}{case}/change/"
        return lambda: who.client.post(path, form | {"answer": who.player.name}).status_code

    assert sorted(at_once(answer(moderator), answer(senior))) == [200, 302]
    [notice] = notices(evening.reporter, "complaint_answered")
    assert notice["text"].endswith(f"“{Verdict.objects.get().moderator.name}”")
    assert authority(evening.accused) == before - 20


@pytest.mark.django_db(transaction=True)
def test_complaints_at_once_make_one_case_and_moderators_at_once_take_two(
    evening, moderator, senior
):
    people = (evening.reporter, evening.reporter, evening.witness)
    receipts = at_once(*(lambda by=person: evening.complain(by)["id"] for person in people))
    assert (len(set(receipts)), Case.objects.count()) == (2, 1)
    evening.complain(against=evening.witness.id)
    at_once(*(lambda who=who: who.client.post(f"{QUEUE}next/") for who in (moderator, senior)))
    assert {case.taken_by for case in Case.objects.all()} == {moderator.player, senior.player}


def test_every_step_is_in_a_trail_that_the_database_will_not_change(evening, moderator, senior):
    case = evening.case()
    moderator.press(f"{QUEUE}next/")
    moderator.decide(case)
    appeal(evening.accused)
    senior.hear_appeal(case, "grant")
    trail = AuditEntry.objects.filter(case=case).order_by("id")
    assert list(trail.values_list("step", "moderator__name")) == [
        ("filed", None),
        ("taken", "Mona"),
        ("upheld", "Mona"),
        ("appealed", None),
        ("overturned", "Sergei"),
    ]
    for change in (lambda: trail.update(step="filed"), trail.delete):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            change()
