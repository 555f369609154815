"""The daily Thousand: six duplicate deals, the same for everybody, against two masters."""

import secrets
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from games.daily import days, standings
from games.daily.models import Entry, ThousandDeal
from games.engine import moments
from games.engine.events import Json
from games.engine.protocol import Viewer
from games.engine.refusals import Invalid
from games.engine.table.state import Table, Terms
from games.engine.thousand import Thousand
from games.engine.thousand.house_rules import CLUB_RULES
from games.log import read
from games.play import tables
from games.refused import as_problems

_OPTIONS = {"preset": "club", "deal": "daily", "rounds": 6, "claim": True}
_RIVALS = ["master", "master"]
_MOST_COMPARED = 2_000


def fill_in(wish: tables.Wish) -> tables.Wish:
    if wish.kind != Thousand.kind or wish.options.get("deal") != "daily":
        return wish
    usual = CLUB_RULES._asdict() | _OPTIONS
    is_chosen = {
        "seats": wish.seats not in (None, len(_RIVALS) + 1),
        "bots": wish.bots not in ([], _RIVALS),
        "hints": wish.hints,
        "setup": wish.setup is not None,
        "invited": wish.invited,
        **{
            f"options.{name}"[:40]: value != usual.get(name) for name, value in wish.options.items()
        },
    }
    if chosen := [field for field in is_chosen if is_chosen[field]]:
        with as_problems():
            raise Invalid("daily_thousand_is_fixed", field=chosen[0])
    return replace(wish, seats=len(_RIVALS) + 1, bots=_RIVALS, options=_OPTIONS)


def claim(terms: Terms) -> Terms:
    """Gives a daily game the day's seed. The day's first also sets the masters playing it."""
    if terms.kind != Thousand.kind or terms.options.get("deal") != "daily":
        return terms
    day = days.today()
    deal, is_new = ThousandDeal.objects.get_or_create(
        day=day, defaults={"seed": secrets.token_hex(32)}
    )
    day_ends = moments.to_text(days.end_of(day))
    sealed = tables.organised(terms, deal.seed, sealed_until=day_ends, shares_deal=True)
    if is_new:
        tables.deal_yardstick(sealed._replace(invite=None), deal.yardstick_id)
    return sealed


def results_of(table: Table, seat: int) -> list[int]:
    """What a seat gained or lost in each round that has been scored."""
    scores = [row[seat] for row in table.view(Viewer(None))["sheet"]]
    return [after - before for before, after in pairwise([0, *scores])]


def compared(entry: Entry) -> list[Json]:
    """Each round of a finished game, beside the master's and the ranked games of other people."""
    table = read.load(entry.pk)
    seat = table.seat_of([entry.player_id]) or 0
    masters = results_of(read.load(ThousandDeal.objects.get(day=entry.day).yardstick_id), seat)
    ranked = standings.ranked(entry.day, Thousand.kind).exclude(player__in=entry.player.person.ids)
    others = list(ranked.order_by("started_at").values_list("results", flat=True)[:_MOST_COMPARED])
    rounds = []
    for index, own in enumerate(results_of(table, seat)):
        theirs = [results[index] for results in others if results]
        rounds.append(
            {
                "round": index + 1,
                "yours": own,
                "master": masters[index] if index < len(masters) else None,
                "others": len(theirs),
                "below": sum(result < own for result in theirs),
                "average": round(fmean(theirs)) if theirs else None,
                "best": max(theirs, default=None),
            }
        )
    return rounds
