"""The small words that reasons are built from."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import ACES, QUEENS, Cards, marriage_points, place, points
from games.bots.thousand.notation import each, spell_cards
from games.engine.thousand.deck import TWO
from games.wording.cards import SUIT_NAMES, card_name

# Russian declines a suit: «в пиках», «нет пик».
_IN_SUIT = ("пиках", "трефах", "бубнах", "червах")
_OF_SUIT = ("пик", "треф", "бубен", "червей")
AND, OR = Phrase("and", "и"), Phrase("or", "или")
_RIVALS = {
    "no_rival_can": (Phrase("neither rival can", ""), Phrase("your rival cannot", "")),
    "no_rival_has": (
        Phrase("neither rival has a", "у соперников"),
        Phrase("your rival has no", "у соперника"),
    ),
    "others_have": (
        Phrase("the others have", "у соперников"),
        Phrase("your rival has", "у соперника"),
    ),
    "all_have": (
        Phrase(
            "both the others have shown that they have", "оба соперника уже показали, что у них"
        ),
        Phrase("your rival has shown that they have", "соперник уже показал, что у него"),
    ),
    "one_has": (
        Phrase("one of the others has", "у одного из соперников"),
        Phrase("your rival has", "у соперника"),
    ),
    "with_trumps": (
        Phrase("anyone who still has a trump", "тем, у кого остались козыри,"),
        Phrase("your rival, if not out of trumps,", "сопернику, если у него остались козыри,"),
    ),
    "defenders": (Phrase("the defenders", "защитникам"), Phrase("your rival", "сопернику")),
    "each_rival": (
        Phrase("each rival", "каждого соперника"),
        Phrase("your rival", "соперника"),
    ),
}


def listed(items: list[Phrase], conjunction: Phrase = AND) -> Phrase:
    *first, last = items or [Phrase("", "")]
    if not first:
        return last
    return Phrase(
        f"{', '.join(item.en for item in first)} {conjunction.en} {last.en}",
        f"{', '.join(item.ru for item in first)} {conjunction.ru} {last.ru}",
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


def at_worth(card: Cards) -> Phrase:
    """A clause on what a card is worth to whoever takes it."""
    if not points(card):
        return Phrase("{card} is worth nothing", "{card} ничего не стоит").fill(card=named(card))
    return Phrase("{card} is worth {worth}", "{card} стоит {worth}").fill(
        card=named(card), worth=in_points(points(card))
    )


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


def rivals(players: int) -> dict[str, Phrase]:
    """The words that differ with one rival or two, by the names that sentences give them."""
    return {name: forms[players == TWO] for name, forms in _RIVALS.items()}


def in_percent(chance: float) -> Phrase:
    """To the nearest ten, which is as fine as the sampling can tell."""
    percent = 10 * round(10 * chance)
    if percent == 100:
        return Phrase("over 95%", "выше 95%")
    if percent == 0:
        return Phrase("under 5%", "ниже 5%")
    return Phrase(f"about {percent}%", f"около {percent}%")


def sentences(*parts: Phrase | None) -> Phrase:
    said = [part for part in parts if part]
    return Phrase(
        " ".join(part.en[0].upper() + part.en[1:] for part in said),
        " ".join(part.ru[0].upper() + part.ru[1:] for part in said),
    )
