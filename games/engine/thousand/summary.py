"""Counting what each seat took, and writing up the round."""

from games.engine.events import Event, Json
from games.engine.thousand.deck import TWO, Points, Seat, worth
from games.engine.thousand.entries import Entry
from games.engine.thousand.scoring import Take, Terms, is_made, score_round
from games.engine.thousand.state import State


def take_of(state: State, seat: Seat) -> Take:
    tricks = cards = marriages = 0
    if len(state.hands) == TWO:
        cards = _out_of_play(state) if seat == _last_trick_taker(state) else 0
    elif seat == state.declaration.declarer and state.declaration.discard:
        tricks, cards = 1, worth(state.declaration.discard)
    for trick in state.play.tricks:
        if trick["winner"] == seat:
            tricks, cards = tricks + 1, cards + trick["points"]
    for marriage in state.play.marriages:
        if marriage["seat"] == seat:
            marriages += marriage["points"]
    return Take(tricks, cards, marriages)


def _last_trick_taker(state: State) -> Seat | None:
    is_over = state.play.tricks and not state.play.trick and not any(state.hands)
    return state.play.tricks[-1]["winner"] if is_over else None


def _out_of_play(state: State) -> Points:
    """For two, what the discard and the other talon add to the last trick."""
    return worth((*state.declaration.discard, *state.deal.untaken))


def round_scored(state: State, *, conceded: bool) -> Event:
    declarer, deal = state.declaration.declarer, state.deal
    assert declarer is not None
    terms = Terms(declarer, state.stake, conceded, deal.golden, state.auction.dark, deal.dealer)
    takes = [take_of(state, seat) for seat in range(len(state.hands))]
    entries = score_round(state.match.standings, takes, terms, state.rules)
    summary = {
        "round": deal.round,
        **terms._asdict(),
        "made": is_made(terms, takes[declarer], state.rules),
        "discard": list(state.declaration.discard),
        "seats": [_line(state, take, entry) for take, entry in zip(takes, entries, strict=True)],
        "scores": [entry.standing.score for entry in entries],
        "winner": declarer if "win" in entries[declarer].marks else None,
    }
    if len(state.hands) == TWO:
        summary |= {"untaken": list(deal.untaken), "last_trick_to": _last_trick_taker(state)}
    return Event("round_scored", None, summary)


def _line(state: State, take: Take, entry: Entry) -> Json:
    standing = entry.standing._asdict()
    if state.rules.concede != "free":
        del standing["concessions"]
    return {
        **take._asdict(),
        "take": take.points,
        "result": entry.result,
        "marks": list(entry.marks),
        **standing,
    }
