"""Naming the contract, and conceding it."""

from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP, Points, Seat
from games.engine.thousand.marriages import cap
from games.engine.thousand.state import State


def contracts(state: State, seat: Seat) -> range:
    """Lists the contracts from the bid to the kept cards' cap. On the barrel, those that win."""
    least, most = state.bid, max(state.bid, cap(state.hands[seat], state.rules))
    if state.on_barrel(seat) and winning_contract(state.rules) <= most:
        least = max(least, winning_contract(state.rules))
    return range(least, most + 1, STEP)


def name_contract(state: State, seat: Seat, points: Points) -> list[Event]:
    allowed = contracts(state, seat)
    if points % STEP:
        raise IllegalMove("points_go_in_steps", step=STEP)
    if points < allowed.start:
        rule = "contract_below_bid" if allowed.start == state.bid else "contract_too_low_for_barrel"
        raise IllegalMove(rule, least=allowed.start)
    if points not in allowed:
        raise IllegalMove("contract_over_cap", most=allowed[-1])
    return [Event("contract_set", seat, {"contract": points})]


def fixed_contract(state: State, seat: Seat) -> list[Event]:
    """Makes the bid the contract in a golden round, and after a dark bid that stood."""
    if state.deal.golden or state.auction.dark:
        return [Event("contract_set", seat, {"contract": state.bid})]
    return []


def bar_to_conceding(state: State, seat: Seat) -> str | None:
    """The rule that forbids conceding now, if any does."""
    if state.phase in ("auction", "talon") or state.play.trick or state.play.tricks:
        return "not_the_time_to_concede"
    if state.rules.concede == "off":
        return "conceding_is_off"
    if state.on_barrel(seat):
        return "no_conceding_on_barrel"
    if state.deal.golden:
        return "no_conceding_in_golden_round"
    if state.auction.dark:
        return "no_conceding_in_the_dark"
    return None


def concede(state: State, seat: Seat) -> list[Event]:
    if rule := bar_to_conceding(state, seat):
        raise IllegalMove(rule)
    return [Event("conceded", seat, {"contract": state.stake})]
