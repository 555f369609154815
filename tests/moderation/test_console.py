import csv
import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import club
from accounts.models import Player
from moderation import docket
from moderation.models import Case, Complaint
from tests.support.callers import ok
from tests.support.moderation import (
    INSULT,
    QUEUE,
    about_person,
    appeal,
    finished_race,
    page_of,
    running_thousand,
)

HOUR = timedelta(hours=1)


def pile_up(count, accused):
    now = timezone.now()
    cases = Case.objects.bulk_create(
        Case(game_id=f"{count}-{n}", accused_id=accused.id, opened_at=now, due_at=now + n * HOUR)
        for n in range(count)
    )
    usual = {"reporter_id": accused.id, "reason": "other", "evidence": {}, "filed_at": now}
    Complaint.objects.bulk_create(
        Complaint(case=case, fingerprint=case.id, due_at=case.due_at, **usual) for case in cases
    )
    return [case.id for case in cases]


def test_the_queue_puts_the_least_time_first_and_marks_the_overdue(evening, moderator):
    early, late = evening.case(), evening.case(against=evening.witness.id, reason="name")
    Case.objects.filter(id=late).update(due_at=timezone.now() - HOUR)
    assert moderator.queue() == [late, early]
    assert moderator.page(QUEUE).count("overdue by 1 h") == 1
    assert moderator.queue("?show=overdue") == moderator.queue("?reason=name") == [late]
    moderator.decide(early)
    assert moderator.queue("?show=closed") == [early]
    appeal(evening.accused)
    assert moderator.queue("?show=appeals") == [early]


def test_search_finds_the_accused_the_words_and_the_ids(evening, moderator):
    ok(evening.accused.request("PATCH", "/me", {"name": "Шулер"}))
    receipt = evening.complain(text="Назвал меня Репой (дважды)")
    case = Case.objects.get().id
    moderator.decide(case, "dismiss")
    for term in ("шУЛ", "репой (", case[:6], evening.game, receipt["id"], evening.accused.id):
        assert moderator.queue(f"?q={term}") == [case], term
    assert moderator.queue("?q=морковь") == []


def test_games_are_found_by_a_player_or_an_id_and_the_running_come_first(api, evening, moderator):
    running = running_thousand([evening.accused, *api.guests(2)]).game
    ok(evening.accused.request("PATCH", "/me", {"name": "Пётр"}))

    def found(term):
        rows = moderator.client.get("/admin/games/game/", {"q": term}).context["cl"].result_list
        return [game.id for game in rows]

    assert found(" петр ") == found(evening.accused.id) == [running, evening.game]
    assert (found(running[:6].upper()), found("никто")) == ([running], [])


def test_the_queue_makes_as_many_queries_for_many_cases_as_for_few(api, moderator):
    def queries():
        with CaptureQueriesContext(connection) as made:
            moderator.page(QUEUE)
        return [query["sql"] for query in made]

    pile_up(2, api.guest())
    few = queries()
    pile_up(200, api.guest())
    many = queries()
    assert len(many) == len(few)
    assert all("LIMIT" in sql for sql in many if 'FROM "moderation_case"' in sql)


def test_paging_reaches_every_case_once(api, moderator):
    accused = api.guest()
    cases, theirs = pile_up(60, accused), f"?show=waiting&q={accused.id}"
    assert [case for p in (1, 2, 3) for case in moderator.queue(f"{theirs}&p={p}")] == cases
    assert "p=3" in moderator.page(f"{QUEUE}{theirs}&p=2")
    assert "p=4" not in moderator.page(f"{QUEUE}{theirs}&p=3")
    assert len(moderator.queue(f"{theirs}&all=")) == 25


def test_the_queue_keeps_a_players_cases_together_and_pages_by_player(api, moderator):
    pest = api.guest()
    many = pile_up(12, pest)
    others = [pile_up(1, Player.objects.create_user(f"Other {n}"))[0] for n in range(25)]
    assert moderator.queue() == many[:10] + others[:24]
    assert moderator.queue("?p=2") == others[24:]
    page = moderator.page(QUEUE)
    assert "cases: 12" in page and f"?show=waiting&q={pest.id}" in page


def test_the_queue_shows_the_words_and_filters_by_the_clubs_days(evening, moderator):
    club.change(time_zone="Asia/Vladivostok")
    case = evening.case(afterword=evening.insult())
    Case.objects.update(opened_at=datetime(2025, 3, 1, 20, 30, tzinfo=UTC))
    page = moderator.page(QUEUE)
    assert all(text in page for text in (INSULT, "2 Mar 2025, 06:30", "Asia/Vladivostok"))
    assert moderator.queue("?from=2025-03-02&to=2025-03-02&reason=rudeness") == [case]
    assert moderator.queue("?from=&to=2025-03-01") == moderator.queue("?from=2025-03-03") == []
    for query, cause in [
        ("from=2025-02-30", "is written as"),
        ("to=9999-12-31", "is written as"),
        ("from=2025-03-02&to=2025-03-01", "ends before"),
    ]:
        assert cause in moderator.page(f"{QUEUE}?{query}")


def test_the_next_case_is_the_most_urgent_that_no_colleague_holds(evening, moderator, senior):
    first, second = evening.case(), evening.case(against=evening.witness.id)

    def take(who):
        return who.client.post(f"{QUEUE}next/").url

    assert [take(moderator), take(senior), take(moderator)] == list(
        map(page_of, (first, second, first))
    )
    assert moderator.queue("?show=mine") == [first]
    assert "Mona is working on this case" in senior.page(page_of(first))
    assert docket.take_next(senior.player, timezone.now() + docket.HELD_FOR).id == first
    senior.press(f"{QUEUE}{first}/release/")
    assert Case.objects.get(id=first).taken_by is None


def test_a_case_shows_both_records(api, evening, moderator):
    moderator.decide(evening.case())
    moderator.decide(evening.case(against=evening.witness.id), "dismiss")
    again = finished_race([evening.reporter, evening.accused, api.guest()])
    context = moderator.client.get(page_of(again.case())).context
    assert context["statements"][0].record == (1, 1)
    assert context["record"] == (1, 0)


def test_the_dashboard_counts_an_unanswered_overdue_case_as_a_miss(evening, moderator):
    moderator.decide(evening.case(), "dismiss")
    late, past = evening.case(by=evening.witness), timezone.now() - HOUR
    evening.case(against=evening.witness.id)
    Case.objects.filter(id=late).update(due_at=past)
    Complaint.objects.filter(case=late).update(due_at=past)
    context = moderator.client.get("/admin/").context
    assert context["counts"] == {"waiting": 2, "overdue": 1, "appeals": 0}
    assert context["share_in_time"] == 0.5
    assert context["plots"][0].bars[-1].text == "2"
    assert moderator.page("/admin/").count('<svg viewBox="0 0 560') == 4


@pytest.mark.any_back_end
@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '"><img src=x>', "=1+1", "{0}{x}"])
def test_players_text_stays_text_on_every_page(evening, senior, text):
    Player.objects.filter(id=evening.accused.id).update(name=text)
    case = evening.case(afterword=evening.insult(text), text=f"{text}\nline two")
    other = about_person(evening.witness, evening.accused, text=text)
    senior.press(f"{QUEUE}{case}/note/", note=text)
    senior.press(f"/admin/accounts/player/{evening.accused.id}/note/", note=text)
    pages = [senior.page(page_of(case)), senior.page(QUEUE)]
    senior.decide(other, "dismiss")
    assert "is decided" in senior.decide(case, answer=text, explanation=text, mute="day")
    ok(appeal(evening.accused, text), 201)
    lists = [url for url, *_ in senior.client.get("/admin/").context["menu"]]
    details = [f"/admin/accounts/player/{evening.accused.id}/change/", page_of(case)]
    pages += map(senior.page, [*lists, *details, f"/admin/games/game/{evening.game}/change/"])
    assert len(pages) == 15
    for page in pages:
        assert not re.search("<script(?![^>]* src=)|<img|<style| style=", page)

    sheet = senior.client.post(f"{QUEUE}export/?show=appeals").content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(sheet))
    plain = "'=1+1" if text == "=1+1" else text
    assert (row["accused"], row["text"]) == (plain, f"{plain} line two")
    assert evening.reporter.player["name"] not in sheet


def test_odd_addresses_never_break_a_page(api, senior):
    evening = running_thousand(api.guests(3))
    paths = [QUEUE, page_of(evening.case()), f"/admin/games/game/{evening.game}/change/"]
    huge = "9" * 30
    for path in paths:
        for query in (f"p={huge}", "p=-1", "q=%00", "o=1.9.x", "show=%00&reason="):
            assert senior.client.get(f"{path}?{query}", follow=True).status_code == 200, query
    for seq in (huge, "-1", "x"):
        senior.page(f"{paths[1]}?seq={seq}")
    senior.page(page_of("nothing"), 404)
    senior.page("/admin/games/game/nothing/frame/", 404)


def test_the_console_speaks_russian(evening, moderator):
    case = evening.case()
    moderator.press("/admin/language/", language="ru", next=QUEUE)
    assert all(word in moderator.page(QUEUE) for word in ("Очередь", "Ответчик", "Грубость"))
    assert "Вынести решение" in moderator.page(page_of(case))
