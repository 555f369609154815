from datetime import datetime, timedelta

import pytest

from accounts.models import Letter
from moderation import complaints
from moderation.models import Case, Complaint
from tests.support.callers import ok, refused
from tests.support.moderation import (
    INSULT,
    all_that_is_seen_by,
    notices,
    page_of,
    running_thousand,
)


def test_the_receipt_promises_an_answer_in_four_hours(evening):
    receipt = evening.complain(text="He was rude.")
    due, filed = (datetime.fromisoformat(receipt[name]) for name in ("due_at", "filed_at"))
    assert due - filed == timedelta(hours=4)
    assert (receipt["status"], receipt["overdue"], receipt["answer"]) == ("open", False, None)
    assert ok(evening.reporter.get(f"/complaints/{receipt['id']}")) == receipt
    assert ok(evening.reporter.get(f"/complaints?game={evening.game}"))["results"] == [receipt]
    assert ok(evening.reporter.get("/complaints?game=another"))["results"] == []


def test_the_same_again_returns_the_first_and_tells_nobody(evening, moderator):
    assert evening.complain(text="Rude.") == evening.complain(text="Rude.")
    assert len(notices(moderator.caller, "case_filed")) == Letter.objects.count() == 1


def test_complaints_about_one_player_in_one_game_share_a_case(evening):
    case = evening.case()
    assert evening.case(by=evening.witness) == evening.case(text="And one more thing.") == case
    assert evening.case(against=evening.witness.id) != case


def test_nobody_else_can_read_a_complaint(api, evening):
    path = f"/complaints/{evening.complain()['id']}"
    refused(evening.accused.get(path), 404)
    refused(evening.witness.get(path), 404)
    refused(api.stranger.get(path), 401)


@pytest.mark.parametrize("outcome", [None, "dismiss"])
def test_nothing_shows_the_others_that_there_was_a_complaint(evening, moderator, outcome):
    afterword = evening.insult()
    others = (evening.accused, evening.witness)
    before = [all_that_is_seen_by(person, evening.game) for person in others]
    case = evening.case(afterword=afterword, text="He insulted me.")
    if outcome:
        assert "is decided" in moderator.decide(case, outcome)
    assert [all_that_is_seen_by(person, evening.game) for person in others] == before
    refused(evening.accused.post(f"/sanctions/{case}/appeal", text="Why?"), 404)


def test_a_bad_complaint_is_refused_with_its_cause_and_leaves_nothing(api, evening):
    stranger, path = api.guest(), f"/games/{evening.game}/afterwords"
    thanks = ok(evening.witness.post(path, to=evening.reporter.id, text="Thanks"), 201)["id"]
    for body, status, cause in [
        ({"by": stranger}, 403, "only a player of this game"),
        ({"game": "nothing"}, 404, "no such game"),
        ({"against": stranger.id}, 400, "no seat"),
        ({"against": "nobody"}, 400, "no seat"),
        ({"against": evening.reporter.id}, 400, "yourself"),
        ({"afterword": thanks}, 400, "no such afterword"),
        ({"reason": "boredom"}, 400, "reason"),
        ({"text": "я" * 1001}, 400, "1000"),
        ({"text": "a\0b"}, 400, "Null"),
        ({"text": "a\x1b[31mb"}, 400, "control"),
        ({"text": "a\u202eb"}, 400, "direction"),
        ({"text": "\u200b"}, 400, "invisible"),
        ({"game": "a\0b"}, 400, "Null"),
    ]:
        assert cause in refused(evening.try_complaint(**body), status)["detail"]
    assert not Case.objects.exists()


def test_one_player_cannot_flood_a_case(evening, monkeypatch):
    monkeypatch.setattr(complaints, "MOST_A_GAME", 2)
    first = [evening.complain(text=text) for text in "ab"]
    refused(evening.try_complaint(text="c"), 409)
    assert evening.complain(text="a") == first[0]


def test_complaints_are_rate_limited(evening, settings):
    settings.CLUB_RATE_LIMITS = True
    answers = (evening.try_complaint() for _ in range(45))
    assert int(next(a for a in answers if a.status_code == 429)["Retry-After"]) > 0


def test_the_evidence_stays_as_it_stood(evening, moderator):
    name = evening.accused.player["name"]
    case = evening.case(afterword=evening.insult())
    ok(evening.accused.request("PATCH", "/me", {"name": "Innocent"}))
    page = moderator.page(page_of(case))
    assert all(text in page for text in (name, "Innocent", INSULT))


def test_a_running_game_can_be_complained_about(api):
    evening = running_thousand(api.guests(3))
    filed = Complaint.objects.get(id=evening.complain(reason="stalling")["id"])
    assert filed.evidence["seq"] == evening.reporter.game(evening.game)["seq"]


def test_the_reasons_come_in_both_languages(api):
    form = ok(api.stranger.get("/complaints/reasons"))
    names = {reason["id"]: reason["name"] for reason in form["results"]}
    assert list(names) == ["rudeness", "mockery", "stalling", "cheating", "name", "other"]
    assert names["rudeness"] == {"en": "Rudeness", "ru": "Грубость"}
    assert "guess" in form["guessable"]["en"]
