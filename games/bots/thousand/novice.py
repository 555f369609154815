"""The beginner: knows the rules, loves aces and marriages, and does not count cards."""

import random

from games.bots.thousand.cardsets import (
    ACES,
    QUEENS,
    TENS,
    Cards,
    count,
    highest,
    married,
    points,
    suit_of,
)
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each, spell_cards, spell_play
from games.bots.thousand.position import MARRY, Moves, beating, marriages_worth, moves
from games.bots.thousand.valuation import spare


def move(known: Knowledge) -> str:
    whim = random.Random(known.seed)
    match known.step:
        case "blind":
            return "dark" if whim.random() < 0.1 else "look"
        case "auction":
            return _call(known, whim)
        case "talon":
            return whim.choice(known.legal)
        case "discard":
            cards = _weakest_first(known)[: spare(known.house)]
            return f"{'give' if known.house.gives else 'discard'} {spell_cards(sum(cards))}"
        case "contract":
            allowed = known.amounts("contract")
            hope = 0 if known.standing.on_barrel else _hope(known) - 25
            return f"contract {max((c for c in allowed if c <= hope), default=allowed[0])}"
    if "claim" in known.legal:
        return "claim"
    return spell_play(_reply(known, whim) if known.position.trick else _lead(known, whim))


def _hope(known: Knowledge) -> int:
    """A trick for each ace, a little for each ten, and every marriage in full."""
    held = married(known.hand) & known.house.marriable
    return 30 + 25 * count(known.hand & ACES) + 5 * count(known.hand & TENS) + marriages_worth(held)


def _call(known: Knowledge, whim: random.Random) -> str:
    bids, limit = known.amounts("bid"), _hope(known) + whim.choice((-5, 0, 5, 10))
    if known.standing.on_barrel:
        limit += 30
    if "redeal" in known.legal and not married(known.hand):
        return "redeal"
    if "pass" not in known.legal or (bids and bids[0] <= limit):
        return f"bid {bids[0]}"
    return "pass"


def _weakest_first(known: Knowledge) -> list[Cards]:
    """Keeps aces, marriages and their suits; of the rest, parts with the short suits."""
    hand, prized = known.hand, known.hand & ACES | married(known.hand)

    def strength(card: Cards) -> tuple[bool, bool, int, int]:
        suit = suit_of(card)
        return card & prized != 0, suit & prized != 0, count(hand & suit), points(card)

    return sorted(each(hand), key=strength)


def _lead(known: Knowledge, whim: random.Random) -> Moves:
    hand = known.hand
    if marriages := moves(hand, known.position) >> MARRY:
        return highest(marriages & ACES or marriages & QUEENS) << MARRY
    # Remembers the aces that are gone, and no other card.
    sure = hand & ACES or hand & TENS & known.position.gone >> 1
    return whim.choice([*each(sure)]) if sure else _cheapest_first(hand, known, whim)[0]


def _reply(known: Knowledge, whim: random.Random) -> Cards:
    allowed = moves(known.hand, known.position)
    takers = allowed & beating(known.position) & ~(married(known.hand) & ~ACES)
    return highest(takers) or _cheapest_first(allowed, known, whim)[0]


def _cheapest_first(cards: Cards, known: Knowledge, whim: random.Random) -> list[Cards]:
    held = married(known.hand)
    return sorted(each(cards), key=lambda card: (card & held != 0, points(card), whim.random()))
