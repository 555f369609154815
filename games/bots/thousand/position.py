"""The play of a round as everyone at the table sees it, and the rules that move it on.

The three who play are numbered from the declarer, clockwise. A move is one bit: a card to play
it, or the card shifted by `MARRY` to lead it as a marriage. So a set of moves is an int too.

For two, the third chair is empty: it lacks every suit, and its turn never comes.
"""

from typing import NamedTuple

from games.bots.thousand.cardsets import (
    ACES,
    COUPLES,
    PACK,
    Cards,
    above,
    count,
    marriage_points,
    married,
    points,
    suit_of,
)

Moves = int
Three = tuple[int, int, int]

DECLARER = 0
MARRY = 24
OUT_OF_PLAY = 4  # For two: the discard and the other talon, which go with the last trick.


class Position(NamedTuple):
    marriable: Cards  # What may be led as a marriage now.
    marriable_later: Cards  # The same after the first lead.
    takers: int  # A bit for each player who has a trick.
    turn: int = DECLARER
    gone: Cards = 0  # All that has been played, the trick on the table included.
    trump: Cards = 0  # The whole suit, as is `led`.
    led: Cards = 0
    trick: Cards = 0
    best: Cards = 0  # The card that holds the trick so far.
    winner: int = DECLARER
    takes: Three = (0, 0, 0)  # Without the discard, which only the declarer knows.
    voids: Three = (0, 0, 0)  # The suits that each player has shown to lack.
    players: int = 3


def card_of(move: Moves) -> Cards:
    return (move | move >> MARRY) & PACK


def moves(hand: Cards, position: Position) -> Moves:
    if position.trick:
        return hand & position.led or hand & position.trump or hand
    return hand | (married(hand) & position.marriable) << MARRY


def is_last(position: Position) -> bool:
    """Whether the player to move ends the trick."""
    return count(position.trick) == position.players - 1


def banked(discard: Cards, position: Position) -> int:
    """What the discard adds to the declarer's take from the start."""
    return points(discard) if position.players == 3 else 0


def beating(position: Position) -> Cards:
    """The cards that would take over the trick."""
    return above(position.best) | (0 if position.best & position.trump else position.trump)


def added(three: Three, player: int, amount: int) -> Three:
    first, second, third = three
    return (
        first + amount * (player == 0),
        second + amount * (player == 1),
        third + amount * (player == 2),
    )


def after(position: Position, move: Moves) -> Position:
    card, player = card_of(move), position.turn
    trump, takes, takers, voids = position.trump, position.takes, position.takers, position.voids
    if move != card:
        takes = added(takes, player, marriage_points(card))
        trump = suit_of(card) if card & COUPLES else trump
    led = position.led or suit_of(card)
    if not card & led:
        lacking = led if card & trump else led | trump
        voids = added(voids, player, lacking & ~voids[player])
    best, winner = position.best, position.winner
    if not position.trick or card & beating(position):
        best, winner = card, player
    players, later, gone = position.players, position.marriable_later, position.gone | card
    trick, turn = position.trick | card, player + 1 if player + 1 < players else 0
    if count(trick) == players:
        if players == 2 and count(PACK ^ gone) == OUT_OF_PLAY:
            trick |= PACK ^ gone
        takes, takers = added(takes, winner, points(trick)), takers | 1 << winner
        turn, led, trick, best = winner, 0, 0, 0
    return Position(
        later, later, takers, turn, gone, trump, led, trick, best, winner, takes, voids, players
    )


def marriages_worth(cards: Cards) -> int:
    """What the marriages among the cards score, `cards` being married already."""
    total = marriage_points(ACES) if cards & ACES else 0
    couples = cards & COUPLES
    while couples:
        queen = couples & -couples
        total += marriage_points(queen)
        couples &= ~(queen | queen << 1)
    return total
