"""The club regular: values the hand, counts cards, protects marriages and plays to the score."""

from games.bots.thousand.cardsets import COUPLES, SUITS, Cards
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import spell_cards, spell_play
from games.bots.thousand.position import marriages_worth
from games.bots.thousand.steering import steered_move, truck_is_near
from games.bots.thousand.valuation import (
    CARD_POINTS,
    bidding_limit,
    expected_take,
    promise,
    safe_contract,
    usual_parting,
)
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import PLAYERS
from games.engine.thousand.entries import dump_truck, entry_of
from games.engine.thousand.scoring import BOLTS_TO_PENALTY, concession

_NOTHING_TO_LOSE = 60
_NERVE, _NERVE_AGAINST_THE_BARREL = 10, 45
_HOPELESS = 35  # So far short of the bid, a hand is not expected to make it by luck.
_DOUBTFUL = 10  # So far short, it fails more often than not.


def move(known: Knowledge) -> str:
    match known.step:
        case "auction":
            return _call(known)
        case "discard":
            parted = _spare_cards(known)
            return _way_out(known, parted) or _part(known, parted)
        case "contract":
            return f"contract {_contract(known)}"
    return cautious_move(known)


def cautious_move(known: Knowledge) -> str:
    """Passes when it may, names the lowest contract, and never concedes."""
    match known.step:
        case "blind":
            return "look"
        case "auction":
            return "pass" if "pass" in known.legal else f"bid {known.amounts('bid')[0]}"
        case "talon":
            return known.legal[known.seed % len(known.legal)]  # Both are face down.
        case "discard":
            return _part(known, _spare_cards(known))
        case "contract":
            return f"contract {known.amounts('contract')[0]}"
    if "claim" in known.legal and not truck_is_near(known):
        return "claim"
    return spell_play(steered_move(known))


def daring(known: Knowledge, seat: int) -> int:
    """How far the score sheet moves a regular's bidding limit."""
    standing, rules = known.standings[seat], known.rules
    if standing.on_barrel:
        # Where any round uses an attempt, a failed contract costs no more than a pass.
        free = rules.barrel_failure == "attempt" and rules.barrel_attempts == "rounds"
        return _NOTHING_TO_LOSE if free else 10
    if any(known.standings[player].on_barrel for player in known.players):
        return 10
    return 5 if standing.bolts == BOLTS_TO_PENALTY - 1 else 0


def _call(known: Knowledge) -> str:
    limit = bidding_limit(known.hand, known.house) + daring(known, known.seat)
    if "redeal" in known.legal and limit < CARD_POINTS:
        return "redeal"
    if len(known.players) == PLAYERS and not known.standing.on_barrel:
        limit = _contested_limit(known)
    bids = known.amounts("bid")
    if bids and known.standing.on_barrel:
        # The contract will be this high anyway, and the bid shuts out hands with no marriage.
        bids = [bid for bid in bids if bid >= winning_contract(known.rules)] or bids
    return f"bid {bids[0]}" if bids and bids[0] <= limit else cautious_move(known)


def _contested_limit(known: Knowledge) -> int:
    """For three a pass hands a rival the talon, so even a bid that fails half the time pays."""
    blocks = any(known.standings[player].on_barrel for player in known.players)
    nerve = _NERVE_AGAINST_THE_BARREL if blocks else _NERVE
    return promise(known.hand, known.house) + daring(known, known.seat) + nerve


def _spare_cards(known: Knowledge) -> Cards:
    return usual_parting(known.hand, 0, known.hand, known.house)


def _part(known: Knowledge, parted: Cards) -> str:
    return f"{'give' if known.house.gives else 'discard'} {spell_cards(parted)}"


def _way_out(known: Knowledge, parted: Cards) -> str | None:
    take = expected_take(known.hand ^ parted, parted, known.house)
    if "redeal" in known.legal and take < known.bid + 10:
        return "redeal"
    if "concede" not in known.legal:
        return None
    is_free = known.rules.concede == "free"
    if not is_free and known.standing.score < 0 and _is_dumped(known, -known.bid):
        return "concede"  # The dump truck carries the debt away.
    unseen = sum(suit & COUPLES for suit in SUITS if not known.hand & suit & COUPLES)
    defenders_take = CARD_POINTS - take + marriages_worth(unseen) // 3
    if is_free:
        return "concede" if take + _DOUBTFUL < known.bid else None
    cheaper = defenders_take > (len(known.players) - 1) * concession(known.bid, known.rules)
    return "concede" if cheaper and take + _HOPELESS < known.bid else None


def _contract(known: Knowledge) -> int:
    """As high as is safe, but no higher than the barrel needs, and not onto the dump truck."""
    allowed, score = known.amounts("contract"), known.standing.score
    aim = min(safe_contract(known.hand, known.parted, known.house), known.rules.barrel_at - score)
    worth_making = [c for c in allowed if score + c < 0 or not _is_dumped(known, c)] or allowed
    return max((c for c in worth_making if c <= aim), default=worth_making[0])


def _is_dumped(known: Knowledge, result: int) -> bool:
    return bool(dump_truck(entry_of(known.standing, result), known.rules).marks)
