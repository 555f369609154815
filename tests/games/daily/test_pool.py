import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from games.daily import days, pool, tasks
from games.daily.models import UNUSED, WinnableDeal
from tests.support.callers import ok, refused
from tests.support.waiting import eventually

WINNABLE = {"kind": "forty_thieves", "options": {"deal": "winnable"}}
DAILY = {"kind": "forty_thieves", "options": {"deal": "daily"}}


def at_once(take, arguments):
    gate = threading.Barrier(len(arguments))

    def in_a_transaction(argument):
        gate.wait()
        try:
            with transaction.atomic():
                return take(argument)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(in_a_transaction, arguments))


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


def test_each_winnable_game_gets_a_deal_of_its_own_until_none_is_left(api, lines):
    player = api.guest()
    assert len({str(player.create(**WINNABLE)["state"]["tableau"]) for _ in lines}) == len(lines)
    refused(player.post("/games", **WINNABLE), 503)


@pytest.mark.django_db(transaction=True)
def test_games_created_at_once_never_share_a_winnable_deal(lines):
    seeds = at_once(pool.seed_for_game, [f"game{number}" for number in range(len(lines) + 2)])
    assert seeds.count(None) == 2
    assert len(set(seeds) - {None}) == len(lines)


@pytest.mark.django_db(transaction=True)
def test_a_days_first_games_created_at_once_all_get_one_deal(lines):
    day = days.today()
    assert at_once(pool.seed_of_day, [day] * 6) == [WinnableDeal.objects.get(day=day).seed] * 6
    assert WinnableDeal.objects.filter(UNUSED).count() == len(lines) - 1


def test_a_new_club_fills_its_pool_by_itself(start_club):
    player = start_club(CLUB_DEAL_POOL_SIZE=2).guest()

    def created():
        answer = player.post("/games", **WINNABLE)
        return answer.status_code != 503 and ok(answer, 201)

    assert eventually(created, 200)["state"]["stock"] == 64
