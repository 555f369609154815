import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.daily import days, pool, tasks
from games.daily.models import UNUSED, WinnableDeal
from tests.support.callers import ok, refused
from tests.support.waiting import eventually

WINNABLE = {"kind": "forty_thieves", "options": {"deal": "winnable"}}
DAILY = {"kind": "forty_thieves", "options": {"deal": "daily"}}


def at_once(callers, body):
    gate = threading.Barrier(len(callers))

    def create(caller):
        gate.wait()
        try:
            return caller.post("/games", **body)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(callers)) as threads:
        return list(threads.map(create, callers))


def seed_hashes(answers):
    return [
        answer.json()["fair_deal"]["seed_hash"] for answer in answers if answer.status_code == 201
    ]


def test_the_pool_is_kept_at_its_size_with_today_and_tomorrow_set_aside(lines, settings):
    settings.CLUB_DEAL_POOL_SIZE = len(lines) + 1
    tasks.fill_pool()
    tasks.fill_pool()
    assert WinnableDeal.objects.filter(UNUSED).count() == len(lines) + 1
    assert WinnableDeal.objects.filter(day__gte=days.today() - days.ONE_DAY).count() == 2


def test_a_deal_that_was_not_won_stays_out_of_the_pool(db):
    for number in range(1, 21):
        pool.add_if_winnable(f"{number:064x}")
    assert 0 < WinnableDeal.objects.count() < 20


def test_a_winnable_game_takes_no_entropy_and_is_won_by_the_pools_line(api, lines):
    player = api.guest()
    game = player.create(**WINNABLE, entropy="c0ffee")
    for move in lines[0]:
        game = player.move(game["id"], move)["game"]
    assert game["result"]["reason"] == "won"


@pytest.mark.parametrize("body", [WINNABLE, DAILY])
def test_an_empty_pool_says_when_to_try_again(api, body):
    answer = api.guest().post("/games", **body)
    refused(answer, 503, "unavailable")
    assert answer.headers["Retry-After"] == "3"


def test_a_game_that_is_refused_uses_up_no_deal(api, lines):
    refused(api.guest().post("/games", **WINNABLE, entropy="not hex"), 400)
    assert WinnableDeal.objects.filter(UNUSED).count() == len(lines)


@pytest.mark.django_db(transaction=True)
def test_games_created_at_once_never_share_a_winnable_deal(api, lines):
    answers = at_once(api.guests(len(lines) + 2), WINNABLE)
    assert sorted(answer.status_code for answer in answers) == [201] * len(lines) + [503] * 2
    assert len(set(seed_hashes(answers))) == len(lines)


@pytest.mark.django_db(transaction=True)
def test_a_days_first_games_created_at_once_all_get_one_deal(api, lines, set_moscow_time):
    hashes = seed_hashes(at_once(api.guests(6), DAILY))
    assert hashes == hashes[:1] * 6
    assert WinnableDeal.objects.filter(UNUSED).count() == len(lines) - 1


def test_a_new_club_fills_its_pool_by_itself(start_club):
    player = start_club(CLUB_DEAL_POOL_SIZE=2).guest()

    def created():
        answer = player.post("/games", **WINNABLE)
        return answer.status_code != 503 and ok(answer, 201)

    assert eventually(created, 200)["state"]["stock"] == 64
