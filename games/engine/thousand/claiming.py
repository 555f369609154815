"""«Остальные мои»: a seat on lead that must take every trick left need not play them out."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations

from games.engine.cards import SUITS, suit_of
from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand import tricks
from games.engine.thousand.deck import CARD_WORTH, Hand, Seat, of_suit
from games.engine.thousand.evolution import evolve
from games.engine.thousand.marriages import held
from games.engine.thousand.state import State
from games.engine.thousand.unseen import Unseen


def bar_to_claiming(state: State, seat: Seat) -> str | None:
    """The rule that forbids a claim now, if any does."""
    if not state.rules.claim:
        return "claiming_is_off"
    if state.play.trick:
        return "claim_needs_the_lead"
    if held(state.hands[seat], state.rules):
        return "claim_with_a_marriage"
    unseen = Unseen(state, seat)
    threats = _threats(state.hands[seat], unseen.cards, state.play.trump)
    return "claim_is_not_sure" if any(map(unseen.may_be_in_one_hand, threats)) else None


def claim(state: State, seat: Seat) -> list[Event]:
    """Plays the round out: the claimant from the top, trumps first, and the others low."""
    if rule := bar_to_claiming(state, seat):
        raise IllegalMove(rule)
    events = [Event("claimed", seat, {"tricks": len(state.hands[seat])})]
    while (turn := state.turn) is not None:
        allowed = tricks.playable_now(state, turn)
        if turn == seat:
            card = max(of_suit(allowed, state.play.trump) or allowed, key=CARD_WORTH.__getitem__)
        else:
            card = min(allowed, key=CARD_WORTH.__getitem__)
        played = tricks.play(state, turn, card)
        events, state = events + played, reduce(evolve, played, state)
    return events


def _threats(hand: Hand, unseen: Hand, trump: str | None) -> Iterator[Hand]:
    """Yields the holdings that would take a trick from this hand, however it is led."""
    for suit in SUITS:
        mine, theirs = of_suit(hand, suit)[::-1], of_suit(unseen, suit)
        # There is no duty to beat a card, so a holding's best can wait for the last of its leads.
        for length, card in enumerate(mine, start=1):
            for holding in combinations(theirs, length):
                if CARD_WORTH[holding[-1]] > CARD_WORTH[card]:
                    yield holding
        if suit == trump and any(suit_of(card) != trump for card in hand):
            yield from combinations(theirs, len(mine) + 1)
