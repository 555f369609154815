"""Which moves each phase of a round has, and the rule that decides each."""

from collections.abc import Callable
from itertools import combinations, permutations

from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand import auction, claiming, contract, talon, tricks
from games.engine.thousand.deck import PLAYERS, Seat
from games.engine.thousand.marriages import marriage_leads
from games.engine.thousand.notation import WITH_NUMBER
from games.engine.thousand.redeal import bar_to_redeal, redeal
from games.engine.thousand.state import State

Rule = Callable[..., list[Event]]

# These two span phases, and say for themselves when it is too early or too late.
_WAYS_OUT: dict[str, Rule] = {"redeal": redeal, "concede": contract.concede}
_RULES: dict[str, dict[str, Rule]] = {
    "blind": {"dark": auction.dark, "look": auction.look},
    "auction": {"bid": auction.bid, "pass": auction.pass_, **_WAYS_OUT},
    "talon": {"take": talon.take, **_WAYS_OUT},
    "discard": {"discard": talon.discard, "give": talon.give, **_WAYS_OUT},
    "contract": {"contract": contract.name_contract, **_WAYS_OUT},
    "play": {"play": tricks.play, "marry": tricks.marry, "claim": claiming.claim, **_WAYS_OUT},
}


def make(state: State, seat: Seat, move: str) -> list[Event]:
    word, *arguments = move.split()
    step = "blind" if state.auction.blind else state.phase
    rule = _RULES[step].get(word)
    if rule is None:
        raise IllegalMove(f"not_a_move_for_{step}")
    return rule(state, seat, *(map(int, arguments) if word in WITH_NUMBER else arguments))


def legal(state: State, seat: Seat) -> list[str]:
    if seat != state.turn:
        return []
    if state.auction.blind:
        return ["look", "dark"]
    moves = _moves_of_phase(state, seat)
    if state.play.tricks or state.play.trick:
        return moves  # After the first lead there is no way out.
    if not bar_to_redeal(state, seat):
        moves.append("redeal")
    if not contract.bar_to_conceding(state, seat):
        moves.append("concede")
    return moves


def forced(state: State, seat: Seat) -> str | None:
    """A seat's only legal card, or its lone pass."""
    moves = [move for move in legal(state, seat) if move != "claim"]
    return moves[0] if len(moves) == 1 and moves[0].startswith(("play", "pass")) else None


def _moves_of_phase(state: State, seat: Seat) -> list[str]:
    hand = state.hands[seat]
    match state.phase:
        case "play":
            moves = [f"play {card}" for card in tricks.playable_now(state, seat)]
            for card in marriage_leads(state, seat):
                moves.append(f"marry {card}")
            if state.match.rules.claim and not claiming.bar_to_claiming(state, seat):
                moves.append("claim")
            return moves
        case "auction":
            bids = [f"bid {points}" for points in auction.bids(state, seat)]
            return ["pass", *bids] if auction.may_pass(state) else bids
        case "talon":
            return ["take 1", "take 2"]
        case "discard" if state.rules.talon == "give":
            return [f"give {a} {b}" for a, b in permutations(hand, PLAYERS - 1)]
        case "discard":
            spare = combinations(hand, len(state.deal.talon))
            return [f"discard {' '.join(cards)}" for cards in spare]
        case "contract":
            return [f"contract {points}" for points in contract.contracts(state, seat)]
    raise AssertionError(state.phase)
