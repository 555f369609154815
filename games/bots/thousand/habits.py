"""How a club regular plays a card: from the own hand, the table and the cards still out."""

from games.bots.thousand.cardsets import (
    ACES,
    QUEENS,
    SUITS,
    TENS,
    Cards,
    above,
    count,
    highest,
    lowest,
    married,
    points,
    suit_of,
    tops,
)
from games.bots.thousand.position import DECLARER, MARRY, Moves, Position, beating, moves


def usual_move(hand: Cards, out: Cards, position: Position) -> Moves:
    """`out` is every card that the player has not seen go: other hands, and a hidden discard."""
    allowed = moves(hand, position)
    if count(allowed) == 1:
        return allowed
    if position.trick:
        return _follow(allowed, hand, out, position)
    return _lead(allowed >> MARRY, hand, out, position)


def trumpable(player: int, out: Cards, position: Position) -> Cards:
    """The suits that this other player is likely to trump."""
    if not out & position.trump & ~position.voids[player]:
        return 0
    suits = position.voids[player]
    for suit in SUITS:
        if count(out & suit) <= 1:
            suits |= suit
    return suits & ~position.trump


def guards(hand: Cards, out: Cards) -> Cards:
    """The lone small cards that keep a ten from falling under its ace."""
    found = 0
    for suit in SUITS:
        if count(hand & suit) == 2 and hand & suit & TENS and out & suit & ACES:
            found |= lowest(hand & suit)
    return found


def _lead(marriages: Cards, hand: Cards, out: Cards, position: Position) -> Moves:
    if marriages & ACES:
        return highest(marriages & ACES) << MARRY
    me, high = position.turn, tops(hand, out)
    risky = trumpable((me + 1) % 3, out, position) | trumpable((me + 2) % 3, out, position)
    winners = high & ~risky
    if marriages:
        return _lead_towards_marriage(marriages, high, winners, position)
    trumps = hand & position.trump
    if winners & trumps and out & position.trump:
        return highest(trumps)
    if winners & ~trumps:
        return _from_longest_suit(winners & ~trumps, hand)
    if count(trumps) > count(out & position.trump) > 0:
        return lowest(trumps)
    return _most_spare(hand & ~trumps or hand, hand, out, position, 1)


def _lead_towards_marriage(
    marriages: Cards, high: Cards, winners: Cards, position: Position
) -> Moves:
    """With one marriage, cash winners while nobody can trump; with more, keep them to get in."""
    if marriages & high:
        return highest(marriages & high) << MARRY
    queen = highest(marriages & QUEENS)
    if count(marriages) == 2 and winners and not position.trump:
        return highest(winners & ~suit_of(queen) or winners)
    return queen << MARRY


def _follow(allowed: Cards, hand: Cards, out: Cards, position: Position) -> Cards:
    me, last = position.turn, count(position.trick) == 2
    following = (me + 1) % 3
    takers = allowed & beating(position)
    threats = 0 if last else out & ~position.voids[following]
    may_be_trumped = not last and trumpable(following, out, position) & position.led != 0
    if may_be_trumped:
        safe = tops(takers & position.trump, threats)
    else:
        safe = tops(takers, threats & position.led)
    if safe:
        return _most_spare(safe, hand, out, position, -1)
    if me != DECLARER and position.winner != DECLARER:
        holds = last or not (may_be_trumped or threats & above(position.best))
        if holds:
            return _most_spare(allowed, hand, out, position, -1)
    cheap_takers = takers & ~TENS & ~ACES & ~married(hand) & ~guards(hand, out)
    return _most_spare(cheap_takers or allowed, hand, out, position, 1)


def _most_spare(choices: Cards, hand: Cards, out: Cards, position: Position, loss: int) -> Cards:
    """The card missed least. `loss` is 1 if its points go to a rival, and -1 if they come home."""
    marriages, high = married(hand) & position.marriable_later, tops(hand, out)
    guarding = guards(hand, out)
    chosen, least = 0, 1000
    while choices:
        card = lowest(choices)
        choices ^= card
        cost = 2 * loss * points(card) + count(hand & suit_of(card))
        cost += 50 * (card & marriages != 0) + 24 * (card & high != 0)
        cost += 14 * (card & guarding != 0) + 10 * (card & position.trump != 0)
        if cost < least:
            chosen, least = card, cost
    return chosen


def _from_longest_suit(choices: Cards, hand: Cards) -> Cards:
    chosen, length = 0, 0
    for suit in SUITS:
        if choices & suit and count(hand & suit) > length:
            chosen, length = highest(choices & suit), count(hand & suit)
    return chosen
