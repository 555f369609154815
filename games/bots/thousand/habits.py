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
from games.bots.thousand.position import DECLARER, MARRY, Moves, Position, beating, is_last, moves

# What a card's point costs, by who takes the trick. All the weights here come from self-play.
_TO_ME, _TO_ALLY, _TO_RIVAL = -4, -2, 2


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
    me = position.turn
    left, right = (me + 1) % 3, (me + 2) % 3
    out &= ~(position.voids[left] & position.voids[right])
    high, trumps, trumps_out = tops(hand, out), hand & position.trump, out & position.trump
    if me == DECLARER:
        winners = high & ~trumpable(left, out, position) & ~trumpable(right, out, position)
    else:
        winners = high & ~trumpable(DECLARER, out, position)
    waiting = married(hand) & position.marriable_later & ~position.marriable
    if waiting and winners & ~waiting:  # A trick must come first, and must break up no marriage.
        return _from_strongest_suit(winners & ~waiting, out)
    if marriages:
        return _towards_marriage(marriages, high, winners, position)
    if waiting and winners & ACES:  # Four aces give way, so that a couple may follow.
        return _from_strongest_suit(winners & ACES, out)
    if winners & trumps and trumps_out:
        return highest(trumps)
    driver = _driving_out(hand, high, out) if me == DECLARER and winners else 0
    if driver:
        return driver
    if winners & ~trumps:
        return _from_strongest_suit(winners & ~trumps, out)
    if count(trumps) > count(trumps_out) > 0:
        return lowest(trumps)
    if winners and me != DECLARER:
        return highest(trumps)
    return _cheapest_exit(hand & ~trumps or hand, hand, out)


def _towards_marriage(marriages: Cards, high: Cards, winners: Cards, position: Position) -> Moves:
    """With one marriage, cash winners while nobody can trump; with more, keep them to get in."""
    queen, others = highest(marriages & QUEENS), winners & ~marriages
    if count(marriages) == 2 and others and not position.trump:
        return highest(others & ~suit_of(queen) or others)
    return (highest(marriages & high) or queen) << MARRY


def _driving_out(hand: Cards, high: Cards, out: Cards) -> Cards:
    """A lead to a suit that one lost trick sets up, while other winners can win the lead back."""
    for suit in SUITS:
        next_in_line = tops(hand & suit, out ^ highest(out & suit))
        if count(next_in_line) >= 2 and not high & suit:
            return lowest(next_in_line)
    return 0


def _from_strongest_suit(winners: Cards, out: Cards) -> Cards:
    chosen, most = 0, -7
    for suit in SUITS:
        strength = count(winners & suit) - count(out & suit)
        if winners & suit and strength > most:
            chosen, most = highest(winners & suit), strength
    return chosen


def _cheapest_exit(choices: Cards, hand: Cards, out: Cards) -> Cards:
    high, guarding, held = tops(hand, out), guards(hand, out), married(hand)
    chosen, least = 0, 1000
    while choices:
        card = lowest(choices)
        choices ^= card
        cost = 2 * points(card) + count(hand & suit_of(card))
        cost += 50 * count(card & held) + 24 * count(card & high) + 14 * count(card & guarding)
        if cost < least:
            chosen, least = card, cost
    return chosen


def _follow(allowed: Cards, hand: Cards, out: Cards, position: Position) -> Cards:
    me, last = position.turn, is_last(position)
    following = (me + 1) % 3
    takers = allowed & beating(position)
    threats = 0 if last else out & ~position.voids[following]
    may_be_trumped = not last and trumpable(following, out, position) & position.led != 0
    if may_be_trumped:
        safe = tops(takers & position.trump, threats)
    else:
        safe = tops(takers, threats & position.led)
    if safe:
        return _most_spare(safe, hand, out, position, _TO_ME)
    lead_holds = not (may_be_trumped or threats & above(position.best))
    if me != DECLARER and position.winner != DECLARER and lead_holds:
        return _most_spare(allowed, hand, out, position, _TO_ALLY)
    cheap_takers = takers & ~TENS & ~ACES & ~married(hand) & ~guards(hand, out)
    return _most_spare(cheap_takers or allowed, hand, out, position, _TO_RIVAL)


def _most_spare(choices: Cards, hand: Cards, out: Cards, position: Position, loss: int) -> Cards:
    """The card that will be missed least, at this loss for each of its points."""
    held, high = married(hand) & position.marriable_later, tops(hand, out)
    guarding = guards(hand, out)
    against = out if position.turn == DECLARER else out & ~position.voids[DECLARER]
    chosen, least = 0, 1000
    while choices:
        card = lowest(choices)
        choices ^= card
        rivals = against & suit_of(card)
        cost = loss * points(card) + 3 * count(rivals) + 4 * count(rivals & ~above(card))
        cost += 60 * count(card & held) + 48 * count(card & high) + 28 * count(card & guarding)
        if cost < least:
            chosen, least = card, cost
    return chosen
