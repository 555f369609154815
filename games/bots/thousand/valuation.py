"""What a club regular thinks a hand is worth, and which cards such a player parts with.

The weights began as a least-squares fit to rounds played by `habits`, and were tuned by self-play.
"""

from typing import NamedTuple

from games.bots.thousand.cardsets import (
    ACE_MARRIAGE,
    ACES,
    COUPLES,
    PACK,
    QUEENS,
    SUITS,
    TENS,
    Cards,
    count,
    highest,
    lowest,
    marriage_points,
    married,
    points,
    suit_of,
    tops,
)
from games.bots.thousand.position import marriages_worth

CARD_POINTS = 120


class House(NamedTuple):
    """The house rules that bear on the cards."""

    gives: bool  # The declarer gives each defender a card, in place of the discard.
    first_lead: Cards  # What may be led as a marriage to the first trick.
    marriable: Cards
    cap_sums: bool
    players: int = 3  # And so many cards in a talon.


def dealt_to(player: int, house: House) -> int:
    """How many cards a chair is dealt. For two, the empty one has the talon that is left."""
    if house.players == 3:
        return 7
    return 10 if player < 2 else 2


def spare(house: House) -> int:
    """How many cards the declarer parts with."""
    return house.players - house.gives


def cap(hand: Cards, house: House) -> int:
    held = married(hand) & house.marriable
    if house.cap_sums or not held:
        return CARD_POINTS + marriages_worth(held)
    return CARD_POINTS + marriage_points(highest(held & ACES or held))


def promise(dealt: Cards, house: House) -> int:
    """The take to expect from the dealt cards as declarer, with the talon still to come."""
    held = married(dealt) & house.marriable
    base, ace, ten_by_ace, long_card = (42, 22, 7, 5) if house.players == 3 else (28, 12, 3, 7)
    take = base + ace * count(dealt & ACES) + 5 * count(dealt & TENS)
    take += ten_by_ace * count(dealt & dealt >> 1 & TENS) + _aces_worth(held, dealt & TENS, house)
    for suit in SUITS:
        if dealt & suit & (ACES | held):
            take += long_card * max(0, count(dealt & suit) - 2)
        if count(dealt & suit & COUPLES) == 1:
            take += marriage_points(suit & QUEENS) // 6
    sure = house.first_lead & COUPLES != 0 or dealt & ACES != 0
    return take + _couples_worth(held, sure, house) - 26 * house.gives


def bidding_limit(dealt: Cards, house: House) -> int:
    """The highest bid that pays, the cap aside. A higher bid needs a wider margin."""
    take = promise(dealt, house)
    return take - 10 - max(0, take - 140) // 4


def winners_and_hopes(kept: Cards, out: Cards) -> tuple[Cards, Cards]:
    """The cards that win if led from the top, and those that win if the suit lies kindly."""
    winners, hopes = tops(kept, out), 0
    for suit in SUITS:
        mine, run, against = kept & suit, count(winners & suit), count(out & suit)
        if run >= against:
            winners |= mine
        elif run and (count(mine) > against or 2 * run > against):
            hopes |= mine & ~winners
        elif not run and count(mine) > 1:
            hopes |= mine & TENS
    return winners, hopes


def expected_take(kept: Cards, parted: Cards, house: House) -> int:
    """The declarer's take, counted down from 120 by the tricks that will be lost."""
    discarded = 0 if house.gives else parted
    winners, hopes = winners_and_hopes(kept, PACK & ~kept & ~discarded)
    losers, held = kept & ~winners & ~hopes, married(kept) & house.marriable
    trump = suit_of(highest(held & QUEENS)) if held & QUEENS else 0
    take = _couples_worth(held, house.first_lead & COUPLES != 0 or winners != 0, house)
    take += _aces_worth(held, winners & ~ACES, house)
    if house.players == 2:  # A trick is smaller, and the discard is not yet the declarer's.
        take += 115 - count(losers) * (33 - count(losers)) // 3 - 4 * count(hopes & ~trump)
        return take + 3 * count(losers & trump) - points(parted) // 6
    take += 118 - count(losers) * (21 - count(losers)) - 11 * count(hopes & ~trump)
    if trump:
        take += 6 * count(losers & trump) - 3 * count(losers & ~trump)
    take -= points(hopes) // 2
    return take + (-points(parted) if house.gives else points(parted)) // 4


def safe_contract(kept: Cards, parted: Cards, house: House) -> int:
    """What a regular promises with these cards: the fewer sure tricks, the wider the margin."""
    winners, _ = winners_and_hopes(kept, PACK & ~kept & ~(0 if house.gives else parted))
    unsure = count(kept & ~winners)
    margin = min(19, 12 * unsure - 3) if house.players == 3 else min(34, 8 * unsure - 3)
    return min(cap(kept, house), (expected_take(kept, parted, house) - margin) // 5 * 5)


def usual_parting(ten: Cards, parted: Cards, free: Cards, house: House) -> Cards:
    """Completes a discard or a gift, one card at a time, from the `free` cards."""
    while count(parted) < spare(house) and free & ~parted:
        chosen, most, choices = 0, -1000, free & ~parted
        while choices:
            card = lowest(choices)
            choices ^= card
            take = expected_take(ten & ~parted & ~card, parted | card, house)
            take -= 2 * count(ten & ~parted & suit_of(card))  # A short suit may go altogether.
            if take > most:
                chosen, most = card, take
        parted |= chosen
    return parted


def _couples_worth(held: Cards, sure_of_the_lead: bool, house: House) -> int:
    """A marriage counts in full if it is sure to be led, and otherwise for a quarter.

    For two the lead comes back more often, so it counts for three fifths.
    """
    best = marriage_points(highest(held & QUEENS)) if held & QUEENS else 0
    if house.players == 2:
        return (3 * marriages_worth(held & COUPLES) + 2 * best * sure_of_the_lead) // 5
    return (marriages_worth(held & COUPLES) + 3 * best * sure_of_the_lead) // 4


def _aces_worth(held: Cards, other_winners: Cards, house: House) -> int:
    """Where four aces may not open the play, another card must win the first trick."""
    return ACE_MARRIAGE if held & ACES and (house.first_lead & ACES or other_winners) else 0
