"""What a viewer gets of the state and of each event. All that is not listed here stays secret."""

from games.engine.events import Event, Json
from games.engine.protocol import Viewer
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import Seat
from games.engine.thousand.marriages import cap
from games.engine.thousand.state import State, Trick
from games.engine.thousand.summary import take_of

_PUBLIC_FIELDS = {
    "cards_dealt": ("deal", "round", "opener", "dealer", "golden", "blind"),
    "hand_picked_up": (),
    "dark_bid_made": ("bid", "next"),
    "bid_made": ("bid", "next"),
    "passed": ("next",),
    "redeal_claimed": ("reason", "cards"),
    "talon_taken": ("bid", "shown"),
    "cards_discarded": (),
    "cards_given": (),
    "contract_set": ("contract",),
    "conceded": ("contract",),
    "marriage_declared": ("suit", "points", "trump"),
    "card_played": ("card", "next"),
    "trick_taken": ("cards", "points"),
    "round_scored": (
        *("round", "declarer", "dealer", "contract", "made", "conceded", "golden", "dark"),
        *("discard", "seats", "scores", "winner"),
    ),
    "deals_ran_out": ("deals",),
}


def redact(event: Event, seat: Seat | None) -> Json:
    data = event.data
    seen = {name: data[name] for name in _PUBLIC_FIELDS[event.type]}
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


def view(state: State, viewer: Viewer) -> Json:
    """A dealer who sits out sees what a spectator sees."""
    if viewer.seat == state.deal.dealer:
        viewer = Viewer(None, viewer.sees_all)
    return _on_the_table(state) | _own_cards(state, viewer) | _face_down(state, viewer)


def _on_the_table(state: State) -> Json:
    match, hands, deal, auction, declaration, play, phase, _ = state
    scores, bolts, barrel, falls = zip(*match.standings, strict=True)
    return {
        "round": deal.round,
        "deal": deal.number,
        "phase": phase,
        "opener": deal.opener,
        "dealer": deal.dealer,
        "golden": deal.golden,
        "blind": auction.blind,
        "dark": auction.dark,
        "hand_sizes": list(map(len, hands)),
        "auction": [{"seat": seat, "bid": bid} for seat, bid in auction.calls],
        "bid": auction.bid,
        "declarer": declaration.declarer,
        "contract": declaration.contract,
        "trump": play.trump,
        "marriages": [marriage._asdict() for marriage in play.marriages],
        "trick": [{"seat": seat, "card": card} for seat, card in play.trick],
        "tricks": list(map(_finished, play.tricks)),
        "last_trick": _finished(play.last_trick) if play.last_trick else None,
        "scores": list(scores),
        "bolts": list(bolts),
        "barrel": list(barrel),
        "falls": list(falls),
        "winning_contract": winning_contract(match.rules),
        "last_round": match.last_round,
        "sheet": match.sheet,
    }


def _finished(trick: Trick) -> Json:
    (leader, first), (_, second), (_, third) = trick.plays
    cards = [first, second, third]
    return {"leader": leader, "cards": cards, "winner": trick.winner, "points": trick.points}


def _own_cards(state: State, viewer: Viewer) -> Json:
    seat = viewer.seat
    if seat is None:
        return {"hand": None, "cap": None, "take": None}
    if state.auction.blind and seat == state.deal.opener and not viewer.sees_all:
        return {"hand": [], "cap": None, "take": 0}
    hand = state.hands[seat]
    return {"hand": list(hand), "cap": cap(hand, state.rules), "take": take_of(state, seat).points}


def _face_down(state: State, viewer: Viewer) -> Json:
    declarer, talon_shown, discard, given, _ = state.declaration
    knows = viewer.sees_all or (declarer is not None and viewer.seat == declarer)
    return {
        "talon": list(state.deal.talon) if knows or talon_shown else None,
        "discard": list(discard) if knows and discard else None,
        "given": [{"seat": to, "card": card} for to, card in given if knows or to == viewer.seat],
        "hands": list(map(list, state.hands)) if viewer.sees_all else None,
    }
