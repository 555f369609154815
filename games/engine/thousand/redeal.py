"""Redeals: a hand, or by agreement a talon, too poor to play."""

from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand.deck import Hand, Points, Seat, count_rank, worth
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import State

LEAST_HAND_WORTH: Points = 13
LEAST_TALON_WORTH: Points = 4
TALON_NINES = 2


def fault_of_hand(hand: Hand, rules: HouseRules) -> str | None:
    if worth(hand) < LEAST_HAND_WORTH:
        return "low_hand"
    if count_rank(hand, "9") >= rules.redeal_nines:
        return "nines"
    if count_rank(hand, "J") == 4:
        return "jacks"
    return None


def fault_of_talon(talon: Hand) -> str | None:
    if worth(talon) < LEAST_TALON_WORTH:
        return "low_talon"
    if count_rank(talon, "9") >= TALON_NINES:
        return "talon_nines"
    return None


def bar_to_redeal(state: State, seat: Seat) -> str | None:
    """The rule that forbids a redeal now, if any does."""
    if state.rules.is_duplicate:
        return "no_redeal_in_duplicate"
    if state.deal.golden:
        return "no_redeal_in_golden_round"
    if state.phase == "auction" and all(call["seat"] != seat for call in state.auction.calls):
        return None if fault_of_hand(state.hands[seat], state.rules) else "hand_too_good_to_redeal"
    if state.phase == "discard" and state.rules.talon_redeal:
        return None if fault_of_talon(state.deal.talon) else "talon_too_good_to_redeal"
    return "too_late_to_redeal"


def redeal(state: State, seat: Seat) -> list[Event]:
    """Claims a redeal, and shows the poor cards to all."""
    if rule := bar_to_redeal(state, seat):
        raise IllegalMove(
            rule,
            hand_worth=LEAST_HAND_WORTH,
            nines=state.rules.redeal_nines,
            talon_worth=LEAST_TALON_WORTH,
        )
    if state.phase == "auction":
        cards, reason = state.hands[seat], fault_of_hand(state.hands[seat], state.rules)
    else:
        cards, reason = state.deal.talon, fault_of_talon(state.deal.talon)
    return [Event("redeal_claimed", seat, {"reason": reason, "cards": list(cards)})]
