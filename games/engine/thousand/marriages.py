"""Marriages: what they score, when one may be declared, and the cap that they give a hand."""

from functools import lru_cache

from games.engine.cards import Card, Suit, rank_of, suit_of
from games.engine.thousand.deck import DECK_WORTH, Hand, Points, Seat
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import State

# None stands for the four aces, which have no suit.
MARRIAGE_POINTS: dict[Suit | None, Points] = {"S": 40, "C": 60, "D": 80, "H": 100, None: 200}
MARRIAGE_CARDS: dict[Suit | None, frozenset[str]] = {
    suit: frozenset({f"K{suit}", f"Q{suit}"} if suit else {"AS", "AC", "AD", "AH"})
    for suit in MARRIAGE_POINTS
}


def held(hand: Hand, rules: HouseRules) -> list[Suit | None]:
    cards = set(hand)
    return [
        suit
        for suit, marriage in MARRIAGE_CARDS.items()
        if marriage <= cards and (suit or rules.ace_marriage)
    ]


@lru_cache(maxsize=4096)  # Each view asks, and a move changes only one of the hands.
def cap(hand: Hand, rules: HouseRules) -> Points:
    """The most that a hand may bid."""
    points = [MARRIAGE_POINTS[suit] for suit in held(hand, rules)]
    return DECK_WORTH + (sum(points) if rules.bid_cap == "sum" else max(points, default=0))


def marriage_of(card: Card) -> Suit | None:
    """The marriage that leading this card would declare."""
    return None if rank_of(card) == "A" else suit_of(card)


def bar_to_marrying(state: State, seat: Seat, card: Card) -> str | None:
    """The rule that forbids declaring a marriage with this card, if any does."""
    rules, suit = state.rules, marriage_of(card)
    if state.play.trick:
        return "marriage_needs_the_lead"
    if suit is None and not rules.ace_marriage:
        return "ace_marriage_is_off"
    if card not in MARRIAGE_CARDS[suit] or not MARRIAGE_CARDS[suit].issubset(state.hands[seat]):
        return "no_such_marriage"
    if state.play.tricks:
        return None  # Whoever is on lead has just taken a trick.
    if not state.declaration.discard or rules.first_lead_marriage == "none":
        return "no_marriage_on_first_lead"
    if suit is None and rules.first_lead_marriage == "suits":
        return "no_ace_marriage_on_first_lead"
    return None


def marriage_leads(state: State, seat: Seat) -> list[Card]:
    if state.play.trick:
        return []
    hand = state.hands[seat]
    cards = (c for suit in held(hand, state.rules) for c in hand if c in MARRIAGE_CARDS[suit])
    return [card for card in cards if not bar_to_marrying(state, seat, card)]
