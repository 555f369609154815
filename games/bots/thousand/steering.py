"""How a regular keeps a defender's take off the dump truck: by thinking the round through."""

import random
from functools import cache

from games.bots.thousand.cardsets import COUPLES, PACK, Cards, count, married, points
from games.bots.thousand.habits import usual_move
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each
from games.bots.thousand.position import DECLARER, Moves, Position, after, marriages_worth, moves
from games.engine.thousand.entries import DUMP_TRUCK
from games.engine.thousand.scoring import rounded

_LAYOUTS = 16


def truck_is_near(known: Knowledge) -> bool:
    """Whether this seat defends, and may yet end the round on exactly 555."""
    if known.me == DECLARER or known.rules.dump_truck == "off":
        return False
    position = known.position
    take = position.takes[known.me]
    most = take + points(PACK & ~position.gone | position.trick)
    most += marriages_worth(married(known.hand) & known.house.marriable)
    return _score_with(take, known) <= DUMP_TRUCK <= _score_with(most, known)


def steered_move(known: Knowledge) -> Moves:
    """The usual card, unless it ends on the dump truck in some layout, and another pays more."""
    position = known.position
    usual = usual_move(known.hand, known.out, position)
    allowed = moves(known.hand, position)
    if count(allowed) == 1 or not truck_is_near(known):
        return usual
    luck = random.Random(known.seed)
    layouts = [_layout(known, luck) for _ in range(_LAYOUTS)]

    @cache
    def scores(move: Moves) -> list[int]:
        ends = (_played_out(hands, after(position, move)) for hands in layouts)
        return [_score_with(end.takes[known.me], known) for end in ends]

    def worth(move: Moves) -> tuple[int, bool]:
        return sum(score for score in scores(move) if score != DUMP_TRUCK), move == usual

    return max(each(allowed), key=worth) if DUMP_TRUCK in scores(usual) else usual


def _score_with(take: int, known: Knowledge) -> int:
    return known.standing.score + rounded(take) * (2 if known.view["golden"] else 1)


def _layout(known: Knowledge, luck: random.Random) -> list[Cards]:
    """The unseen cards dealt at random, the player who lacks most being served first."""
    hands, pool, voids = [0] * len(known.players), known.out, list(known.position.voids)
    hands[known.me] = known.hand
    if not known.house.gives:
        voids[3 - known.me] |= known.talon
    if known.position.trump and known.view["marriages"][-1]["seat"] == known.players[DECLARER]:
        voids[3 - known.me] |= known.position.trump & COUPLES
    others = (player for player in range(len(hands)) if player != known.me)
    for player in sorted(others, key=lambda player: count(pool & ~voids[player])):
        cards = sorted(each(pool), key=lambda card: (card & voids[player] != 0, luck.random()))
        hands[player] = sum(cards[: known.view["hand_sizes"][known.players[player]]])
        pool ^= hands[player]
    return hands


def _played_out(hands: list[Cards], position: Position) -> Position:
    while hand := hands[position.turn] & ~position.gone:
        position = after(position, usual_move(hand, PACK & ~(hand | position.gone), position))
    return position
