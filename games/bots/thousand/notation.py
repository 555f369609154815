"""Between the engine's spelling of cards and moves, and the bots' bits."""

from collections.abc import Iterable, Iterator

from games.bots.thousand.cardsets import Cards, lowest, place
from games.bots.thousand.position import MARRY, Moves, card_of

_NAMES = [rank + suit for suit in "SCDH" for rank in "9JQKTA"]
_BITS = {name: 1 << number for number, name in enumerate(_NAMES)}


def each(cards: Cards) -> Iterator[Cards]:
    """One at a time, in canonical order."""
    while cards:
        yield lowest(cards)
        cards ^= lowest(cards)


def read_cards(names: Iterable[str] | None) -> Cards:
    return sum(_BITS[name] for name in names or ())


def spell_cards(cards: Cards) -> str:
    return " ".join(_NAMES[place(card)] for card in each(cards))


def read_play(move: str) -> Moves:
    verb, name = move.split()
    return _BITS[name] << MARRY if verb == "marry" else _BITS[name]


def spell_play(move: Moves) -> str:
    return f"{'marry' if move >> MARRY else 'play'} {spell_cards(card_of(move))}"


def verb_of(move: str) -> str:
    return move.partition(" ")[0]


def amount_of(move: str) -> int:
    return int(move.partition(" ")[2])


def cards_of(move: str) -> list[Cards]:
    return [_BITS[name] for name in move.split()[1:]]
