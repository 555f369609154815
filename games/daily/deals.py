"""Deals whose seed is fixed beforehand."""

from accounts import directory
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Unavailable
from games.daily import days, pool
from games.daily.models import Entry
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


def under_way(host: Player, terms: Terms) -> str | None:
    """The id of the game that the host gets in place of a new daily one: their first of the day,
    until it is over. A second game would show them its stock. Call it before `claim`."""
    if _deal_of(terms) != "daily":
        return None
    _ensure_unaided(terms)
    todays = Entry.objects.filter(player__in=directory.lock(host.id).ids, day=days.today())
    first = todays.order_by("started_at", "pk").first()
    return first.game_id if first and first.cards is None else None


def claim(terms: Terms) -> Terms:
    """Runs in the transaction that creates any game, so a game that is refused uses up no deal."""
    deal = _deal_of(terms)
    if deal == "winnable":
        return _seeded(terms, pool.seed_for_game(terms.id))
    if deal == "daily":
        _ensure_unaided(terms)
        day = days.today()
        sealed = terms._replace(sealed_until=moments.to_text(days.end_of(day)))
        return _seeded(sealed, pool.seed_of_day(day))
    return terms


def _deal_of(terms: Terms) -> str | None:
    return terms.options.get("deal") if terms.kind == FortyThieves.kind else None


def _seeded(terms: Terms, seed: str | None) -> Terms:
    if seed is None:
        raise Unavailable(_POOL_IS_EMPTY, retry_after=RETRY_SECONDS)
    return terms._replace(seed=seed, seed_hash=commitment(seed), takes_entropy=False)


def _ensure_unaided(terms: Terms) -> None:
    with as_problems():
        if terms.hints:
            raise Invalid("thieves_daily_no_hints")
        if terms.bots:
            raise Invalid("thieves_daily_no_bots")
        if terms.seats > 1:
            raise Invalid("thieves_daily_one_seat")
