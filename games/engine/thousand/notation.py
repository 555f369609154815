"""Moves as text."""

import re

from games.engine.cards import read_card
from games.engine.refusals import Invalid
from games.engine.thousand.deck import DECK, TALON_SIZE, TALON_SIZE_FOR_TWO, in_order

# Each move by an example, which also gives the number of its arguments.
EXAMPLES = {
    "bid": "bid 100",
    "pass": "pass",
    "dark": "dark",
    "look": "look",
    "redeal": "redeal",
    "take": "take 1",
    "discard": "discard 9S JC QD",
    "give": "give 9S JC",
    "contract": "contract 120",
    "concede": "concede",
    "play": "play TH",
    "marry": "marry KH",
    "claim": "claim",
}
WITH_POINTS = frozenset({"bid", "contract"})
WITH_NUMBER = WITH_POINTS | {"take"}

# Most moves are these, already spelled as they should be.
_COMMONEST = frozenset({"pass", *(f"play {card}" for card in DECK)})
_POINTS = re.compile(r"[0-9]{1,9}")
_GAP_BEFORE_SUIT = re.compile(r"\s+(?=[SCDH♠♣♦♥])", re.IGNORECASE)


def read_move(text: str) -> str:
    if text in _COMMONEST:
        return text
    word, *arguments = text.lower().split() or [""]
    if word not in EXAMPLES:
        raise Invalid("not_a_thousand_move", moves=", ".join(EXAMPLES.values()))
    spelled = _points(arguments) if word in WITH_NUMBER else _cards(arguments, word == "discard")
    lengths = (TALON_SIZE, TALON_SIZE_FOR_TWO) if word == "discard" else [EXAMPLES[word].count(" ")]
    if spelled is None or len(spelled) not in lengths:
        raise Invalid("thousand_move_misspelled", example=EXAMPLES[word])
    return " ".join([word, *spelled])


def _points(arguments: list[str]) -> list[str] | None:
    return [str(int(a)) for a in arguments] if all(map(_POINTS.fullmatch, arguments)) else None


def _cards(arguments: list[str], any_order: bool) -> list[str] | None:
    typed = _GAP_BEFORE_SUIT.sub("", " ".join(arguments)).split()
    cards = [card for card in map(read_card, typed) if card]
    if len(cards) < len(typed):
        return None
    return list(in_order(cards) if any_order else cards)
