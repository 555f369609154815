"""Where a deal comes from: the club's shuffle, a number in PySolFC, or cards laid out by hand."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from games.engine.cards import RANKS, SUITS, Card, read_card
from games.engine.deal_numbers import microsoft_rand, read_deal_number
from games.engine.events import Json
from games.engine.refusals import Invalid
from games.engine.shuffle import Shuffler

DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS) * 2
COLUMN_COUNT = 10
COLUMN_HEIGHT = 4
THIEVES = COLUMN_COUNT * COLUMN_HEIGHT
STOCK_SIZE = len(DECK) - THIEVES

LAST_PYSOL_DEAL = 10**20
_PYSOL_DECK = tuple(Card(rank + suit) for suit in "CSHD" for rank in RANKS) * 2
_FIRST_MERSENNE_DEAL = 32000


def deal(setup: Json | None, shuffler: Shuffler) -> Json:
    """Deals `{tableau, stock}`, from a canonical setup or else from the shuffle."""
    if setup is None:
        return _laid_out(shuffler.shuffled(DECK, 1))
    if "pysol" in setup:
        return pysol_deal(int(setup["pysol"]))
    return {"tableau": [list(column) for column in setup["tableau"]], "stock": list(setup["stock"])}


def pysol_deal(number: int) -> Json:
    cards = list(_PYSOL_DECK)
    for place, other in _pysol_swaps(number):
        cards[place], cards[other] = cards[other], cards[place]
    return _laid_out(cards[::-1])


def read_setup(setup: object) -> Json:
    if isinstance(setup, dict) and setup.keys() == {"pysol"}:
        return {"pysol": str(_read_number(setup["pysol"]))}
    if not isinstance(setup, dict) or setup.keys() != {"tableau", "stock"}:
        raise Invalid("thieves_setup_keys")
    columns = setup["tableau"]
    if not isinstance(columns, list) or len(columns) != COLUMN_COUNT:
        raise Invalid("thieves_setup_columns", count=COLUMN_COUNT)
    tableau = [
        _read_cards(column, COLUMN_HEIGHT, f"tableau[{number}]")
        for number, column in enumerate(columns)
    ]
    stock = _read_cards(setup["stock"], STOCK_SIZE, "stock")
    [(commonest, copies)] = Counter(c for pile in (*tableau, stock) for c in pile).most_common(1)
    if copies > 2:
        raise Invalid("thieves_setup_copies", card=commonest, copies=copies)
    return {"tableau": tableau, "stock": stock}


def _laid_out(cards: Sequence[Card]) -> Json:
    """Lays one card on each column, four times over. The rest is the stock, in draw order."""
    tableau = [list(cards[column:THIEVES:COLUMN_COUNT]) for column in range(COLUMN_COUNT)]
    return {"tableau": tableau, "stock": list(cards[THIEVES:])}


def _pysol_swaps(number: int) -> Iterator[tuple[int, int]]:
    """Yields a shuffle's swaps: by Microsoft C's `rand` if low, else by the Mersenne Twister."""
    places = range(len(_PYSOL_DECK) - 1, 0, -1)
    if number >= _FIRST_MERSENNE_DEAL:
        twister = random.Random(number)
        yield from ((place, int(twister.random() * (place + 1))) for place in places)
        return
    for place, chance in zip(places, microsoft_rand(number), strict=False):
        yield place, chance % (place + 1)


def _read_number(given: object) -> int:
    number = read_deal_number(given, LAST_PYSOL_DEAL)
    if number is None:
        raise Invalid("thieves_setup_number")
    return number


def _read_cards(given: object, count: int, where: str) -> list[Card]:
    if not isinstance(given, list) or len(given) != count:
        raise Invalid("thieves_setup_pile", where=where, count=count)
    cards = []
    for place, text in enumerate(given):
        card = read_card(text)
        if card is None:
            raise Invalid("thieves_setup_no_card", where=f"{where}[{place}]")
        cards.append(card)
    return cards
