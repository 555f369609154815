"""The auction, and the dark bid that may open it."""

from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand.deck import STEP, Points, Seat
from games.engine.thousand.marriages import cap
from games.engine.thousand.state import State
from games.engine.thousand.talon import LEAST_BID, auction_won

DARK_BID: Points = 120


def bids(state: State, seat: Seat) -> range:
    least = max(LEAST_BID, state.bid + STEP)
    return range(least, cap(state.hands[seat], state.rules) + 1, STEP)


def may_pass(state: State) -> bool:
    """Says whether the seat to act may pass: the opener must bid."""
    return state.auction.bid is not None


def bid(state: State, seat: Seat, points: Points) -> list[Event]:
    allowed = bids(state, seat)
    if points % STEP:
        raise IllegalMove("points_go_in_steps", step=STEP)
    if points < allowed.start:
        raise IllegalMove("bid_too_low", least=allowed.start)
    if points not in allowed:
        raise IllegalMove("bid_over_cap", cap=cap(state.hands[seat], state.rules))
    return [Event("bid_made", seat, {"bid": points, "next": _next_bidder(state, seat)})]


def pass_(state: State, seat: Seat) -> list[Event]:
    """Passes, for good. The last who has not is the declarer."""
    if not may_pass(state):
        raise IllegalMove("opener_must_bid", least=LEAST_BID)
    following = _next_bidder(state, seat)
    if len(_passed(state)) + 1 < state.players - 1:
        return [Event("passed", seat, {"next": following})]
    return [
        Event("passed", seat, {"next": None}),
        auction_won(state.rules, following, state.bid, state.deal.talon),
    ]


def dark(state: State, seat: Seat) -> list[Event]:
    """Bids on unseen cards. It is the opener's first turn, and then the opener may look."""
    hand = list(state.hands[seat])
    return [
        Event("dark_bid_made", seat, {"bid": DARK_BID, "next": state.next_seat(seat), "hand": hand})
    ]


def look(state: State, seat: Seat) -> list[Event]:
    return [Event("hand_picked_up", seat, {"hand": list(state.hands[seat])})]


def _passed(state: State) -> list[Seat]:
    return [call["seat"] for call in state.auction.calls if call["bid"] is None]


def _next_bidder(state: State, seat: Seat) -> Seat:
    """Finds who bids next. One who can only pass is still asked, to keep their hand secret."""
    following = state.next_seat(seat)
    return state.next_seat(following) if following in _passed(state) else following
