"""Gives new games the deals whose seed is fixed beforehand."""

from clubcore.phrases import Phrase
from clubcore.problems import Unavailable
from games.daily import days, pool
from games.engine import moments
from games.engine.forty_thieves import FortyThieves
from games.engine.refusals import Invalid
from games.engine.shuffle import commitment
from games.engine.table.state import Terms
from games.refused import as_problems

RETRY_SECONDS = 3

_POOL_IS_EMPTY = Phrase(
    "no winnable deal is ready; try again in a few seconds",
    "готовых решаемых раскладов сейчас нет; повторите через несколько секунд",
)


def claim(terms: Terms) -> Terms:
    """Gives a `winnable` or `daily` game its seed from the pool.

    It runs in the transaction that creates the game, so a game that is refused uses up no deal.
    """
    deal = terms.options.get("deal") if terms.kind == FortyThieves.kind else None
    if deal == "winnable":
        return _seeded(terms, pool.seed_for_game(terms.id))
    if deal == "daily":
        with as_problems():
            _ensure_unaided(terms)
        day = days.today()
        sealed = terms._replace(sealed_until=moments.to_text(days.end_of(day)))
        return _seeded(sealed, pool.seed_of_day(day))
    return terms


def _seeded(terms: Terms, seed: str | None) -> Terms:
    if seed is None:
        raise Unavailable(_POOL_IS_EMPTY, retry_after=RETRY_SECONDS)
    return terms._replace(seed=seed, seed_hash=commitment(seed), takes_entropy=False)


def _ensure_unaided(terms: Terms) -> None:
    if terms.hints:
        raise Invalid("thieves_daily_no_hints")
    if terms.bots:
        raise Invalid("thieves_daily_no_bots")
    if terms.seats > 1:
        raise Invalid("thieves_daily_one_seat")
