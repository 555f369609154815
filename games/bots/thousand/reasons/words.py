"""The small words that reasons are built from."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import ACES, QUEENS, Cards, marriage_points, place
from games.bots.thousand.notation import each, spell_cards
from games.wording.cards import SUIT_NAMES, card_name

# Russian declines a suit: «в пиках», «нет пик».
_IN_SUIT = ("пиках", "трефах", "бубнах", "червах")
_OF_SUIT = ("пик", "треф", "бубен", "червей")


def listed(items: list[Phrase], conjunction: str = "and") -> Phrase:
    *first, last = items or [Phrase("", "")]
    if not first:
        return last
    return Phrase(
        f"{', '.join(item.en for item in first)} {conjunction} {last.en}",
        f"{', '.join(item.ru for item in first)} и {last.ru}",
    )


def named(cards: Cards) -> Phrase:
    return listed([card_name(spell_cards(card)) for card in each(cards)])


def suit(cards: Cards) -> Phrase:
    return SUIT_NAMES["SCDH"[place(cards) // 6]]


def in_suit(cards: Cards) -> Phrase:
    return Phrase(f"in {suit(cards).en}", f"в {_IN_SUIT[place(cards) // 6]}")


def of_suit(cards: Cards) -> Phrase:
    return Phrase(suit(cards).en, _OF_SUIT[place(cards) // 6])


def in_points(amount: int) -> Phrase:
    last = 0 if 10 < amount % 100 < 15 else amount % 10
    word = "очко" if last == 1 else "очка" if 1 < last < 5 else "очков"
    return Phrase(f"{amount} point{'s' * (amount != 1)}", f"{amount} {word}")


def marriages(held: Cards, *and_also: Phrase) -> Phrase:
    """Reads the same as a subject and as an object: "the marriage in hearts (100)"."""
    items = [
        Phrase("the marriage {suit} ({worth})", "марьяж {suit} ({worth})").fill(
            suit=in_suit(queen), worth=marriage_points(queen)
        )
        for queen in reversed([*each(held & QUEENS)])
    ]
    aces = Phrase("the ace marriage ({worth})", "тузовый марьяж ({worth})")
    return listed(
        [aces.fill(worth=marriage_points(ACES))] * bool(held & ACES) + [*items, *and_also]
    )


def how_often(chance: float) -> Phrase:
    tenths = round(10 * chance)
    if tenths == 10:
        return Phrase("in nearly every deal", "почти всегда")
    if tenths == 0:
        return Phrase("in very few deals", "крайне редко")
    return Phrase(
        f"in about {tenths} deal{'s' * (tenths > 1)} out of 10",
        f"примерно в {tenths} {'раскладах' if tenths > 1 else 'раскладе'} из 10",
    )


def sentences(*parts: Phrase | None) -> Phrase:
    said = [part for part in parts if part]
    return Phrase(
        " ".join(part.en[0].upper() + part.en[1:] for part in said),
        " ".join(part.ru[0].upper() + part.ru[1:] for part in said),
    )
