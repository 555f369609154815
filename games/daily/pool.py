"""The pool of winnable deals: filling it, and taking from it."""

import secrets
from contextlib import suppress
from datetime import date

from django.conf import settings
from django.db import IntegrityError, transaction

from clubcore import queues
from games.bots.forty_thieves.winnable import winning_line
from games.daily import days
from games.daily.models import UNUSED, WinnableDeal
from games.engine.forty_thieves.board import arranged
from games.engine.forty_thieves.deals import deal
from games.engine.shuffle import Shuffler

# One filling tries no more, so that the days' deals are soon set aside.
SEEDS_A_FILLING = 200
# A new club has yet to compile its solver, and finds this many without it.
FIRST_DEALS = 2


def fill() -> None:
    if not settings.CLUB_DEAL_POOL_SIZE:
        return
    for _ in range(SEEDS_A_FILLING):
        queues.give_way()
        if WinnableDeal.objects.filter(UNUSED).count() >= settings.CLUB_DEAL_POOL_SIZE:
            break
        is_new_club = WinnableDeal.objects.all()[:FIRST_DEALS].count() < FIRST_DEALS
        add_if_winnable(secrets.token_hex(32), uncompiled=is_new_club)
    # Set aside now, so that a run on winnable deals cannot leave a day without its own.
    for day in (days.today(), days.today() + days.ONE_DAY):
        seed_of_day(day)


def add_if_winnable(seed: str, *, uncompiled: bool = False) -> None:
    if line := winning_line(arranged(**deal(None, Shuffler(seed))), uncompiled=uncompiled):
        WinnableDeal.objects.create(seed=seed, line=" ".join(line))


def seed_for_game(game_id: str) -> str | None:
    while unused := _next_unused():
        if _take(unused, game_id=game_id):
            return unused.seed
    return None


def seed_of_day(day: date) -> str | None:
    while True:
        # In this order: a request that has just taken the last deal may have taken it for this day.
        unused = _next_unused()
        if chosen := WinnableDeal.objects.filter(day=day).first():
            return chosen.seed
        if unused is None:
            return None
        with suppress(IntegrityError), transaction.atomic():
            _take(unused, day=day)


def _next_unused() -> WinnableDeal | None:
    return WinnableDeal.objects.filter(UNUSED).order_by("id").first()


def _take(unused: WinnableDeal, **use: object) -> bool:
    """Marks a deal as used. Returns False if another request took it first."""
    return bool(WinnableDeal.objects.filter(UNUSED, pk=unused.pk).update(**use))
