"""What a risk that is on offer would do to the scores, for a page to say in figures."""

from games.engine.events import Json
from games.engine.thousand.auction import DARK_BID
from games.engine.thousand.contract import bar_to_conceding
from games.engine.thousand.deck import Points, Seat
from games.engine.thousand.scoring import Take, Terms, score_round
from games.engine.thousand.state import State


def costs(state: State, seat: Seat) -> Json:
    """For the seat to act: each seat's change if it concedes, or its own after a dark bid."""
    if state.auction.blind:
        terms = Terms(seat, DARK_BID, dark=True, dealer=state.deal.dealer)
        made, failed = (_changes(state, terms, take)[seat] for take in (DARK_BID, 0))
        return {"dark": {"made": made, "failed": failed}}
    if not bar_to_conceding(state, seat):
        terms = Terms(seat, state.stake, conceded=True, dealer=state.deal.dealer)
        return {"concede": _changes(state, terms, 0)}
    return {}


def _changes(state: State, terms: Terms, take: Points) -> list[Points]:
    standings = state.match.standings
    entries = score_round(standings, [Take(1, take)] * len(standings), terms, state.rules)
    return [new.standing.score - old.score for old, new in zip(standings, entries, strict=True)]
