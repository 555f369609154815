"""What a viewer gets of the state and of each event. All that is not listed here stays secret."""

from games.engine.cards import Card
from games.engine.events import Event, Json
from games.engine.protocol import Config, Viewer
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.costs import costs
from games.engine.thousand.deck import Seat
from games.engine.thousand.marriages import cap
from games.engine.thousand.state import State
from games.engine.thousand.summary import take_of

_PUBLIC_FIELDS = {
    "cards_dealt": ("deal", "round", "opener", "dealer", "golden", "blind"),
    "hand_picked_up": (),
    "dark_bid_made": ("bid", "next"),
    "bid_made": ("bid", "next"),
    "passed": ("next",),
    "redeal_claimed": ("reason", "cards"),
    "auction_won": ("bid",),
    "talon_taken": ("bid", "shown", "number"),
    "cards_discarded": (),
    "cards_given": (),
    "contract_set": ("contract",),
    "conceded": ("contract",),
    "marriage_declared": ("suit", "points", "trump"),
    "claimed": ("tricks",),
    "card_played": ("card", "next"),
    "trick_taken": ("cards", "points"),
    "round_scored": (
        *("round", "declarer", "dealer", "contract", "made", "conceded", "golden", "dark"),
        *("discard", "seats", "scores", "winner", "untaken", "last_trick_to"),
    ),
    "rounds_ran_out": ("rounds",),
    "deals_ran_out": ("deals",),
}


def redact(config: Config, event: Event, seat: Seat | None) -> Json:
    data, seen = event.data, {}
    for name in _PUBLIC_FIELDS[event.type]:
        if name in data:  # Some are for two alone.
            seen[name] = data[name]
    is_mover = seat == event.seat
    match event.type:
        case "cards_dealt" if seat is not None and seat != data["dealer"]:
            if not (data["blind"] and seat == data["opener"]):
                seen["hand"] = data["hands"][seat]
        case "hand_picked_up" | "dark_bid_made" if is_mover:
            seen["hand"] = data["hand"]
        case "talon_taken" if is_mover or data["shown"]:
            seen["talon"] = data["talon"]
        case "cards_discarded" if is_mover:
            seen["cards"] = data["cards"]
        case "cards_given":
            seen["given"] = [gift for gift in data["given"] if is_mover or gift["seat"] == seat]
    return seen


def common_view(state: State) -> Json:
    """What lies face up on the table, and the score sheet."""
    match, hands, deal, auction, declaration, play, phase, _ = state
    scores, bolts, barrel, falls, concessions = zip(*match.standings, strict=True)
    view = {
        "round": deal.round,
        "deal": deal.number,
        "phase": phase,
        "opener": deal.opener,
        "dealer": deal.dealer,
        "golden": deal.golden,
        "blind": auction.blind,
        "dark": auction.dark,
        "hand_sizes": [*map(len, hands)],
        "auction": [*auction.calls],
        "bid": auction.bid,
        "declarer": declaration.declarer,
        "contract": declaration.contract,
        "trump": play.trump,
        "marriages": [*play.marriages],
        "trick": [{"seat": seat, "card": card} for seat, card in play.trick],
        "tricks": [*play.tricks],
        "last_trick": play.last_trick,
        "scores": [*scores],
        "bolts": [*bolts],
        "barrel": [*barrel],
        "falls": [*falls],
        "winning_contract": winning_contract(match.rules),
        "last_round": match.last_round,
        "scores_before": match.scores_before,
        "sheet": match.sheet,
    }
    if deal.talons:
        view["taken"] = deal.taken
    if match.rules.concede == "free":
        view["concessions"] = [*concessions]
    return view


def own_view(state: State, viewer: Viewer) -> Json:
    """The viewer's hand, and those of the face-down cards that the viewer has seen."""
    hands, deal = state.hands, state.deal
    declarer, talon_shown, discard, given, _ = state.declaration
    seat, sees_all = viewer
    hand: list[Card] | None
    if seat is None or seat == deal.dealer:  # A dealer who sits out is a spectator.
        hand = most = take = None
    elif state.auction.blind and seat == deal.opener and not sees_all:
        hand, most, take = [], None, 0
    else:
        hand, most = [*hands[seat]], cap(hands[seat], state.match.rules)
        take = take_of(state, seat).points
    knows = sees_all or (declarer is not None and seat == declarer)
    is_chosen = deal.talon or not deal.talons
    view: Json = {
        "hand": hand,
        "cap": most,
        "take": take,
        "talon": [*deal.talon] if is_chosen and (knows or talon_shown) else None,
        "discard": [*discard] if knows and discard else None,
        "given": [{"seat": to, "card": card} for to, card in given if knows or to == seat],
        "hands": [*map(list, hands)] if sees_all else None,
    }
    if deal.talons:
        view["talons"] = [*map(list, deal.talons)] if sees_all else None
    if seat is not None and seat == state.turn and not state.play.tricks:
        view["costs"] = costs(state, seat)
    return view
