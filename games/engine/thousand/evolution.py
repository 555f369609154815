"""How each event changes the state. No rule is asked here, so a stored game never changes.

Most of a log is cards and tricks, so those two build their tuples outright: `_replace` costs
several times as much.
"""

from collections.abc import Callable, Iterable
from typing import Any

from games.engine.cards import Card
from games.engine.events import Event, Json
from games.engine.thousand.deck import Hand, Seat, in_order
from games.engine.thousand.state import (
    Auction,
    Call,
    Deal,
    Declaration,
    Marriage,
    Play,
    Standing,
    State,
    Trick,
)

Hands = tuple[Hand, ...]


def evolve(state: State, event: Event) -> State:
    return _EFFECTS[event.type](state, event.seat, event.data)


def _cards_dealt(state: State, _: None, data: Json) -> State:
    opener, golden = data["opener"], data["golden"]
    talon, talons = tuple(data.get("talon", ())), tuple(map(tuple, data.get("talons", ())))
    return State(
        state.match,
        tuple(map(tuple, data["hands"])),
        Deal(data["deal"], data["round"], opener, data["dealer"], talon, golden, talons),
        Auction(blind=data["blind"]),
        play=Play(last_trick=state.play.last_trick),
        turn=None if golden else opener,
    )


def _hand_picked_up(state: State, seat: Seat, data: Json) -> State:
    return state._replace(auction=Auction())


def _dark_bid_made(state: State, seat: Seat, data: Json) -> State:
    auction = Auction((Call(seat=seat, bid=data["bid"]),), data["bid"], dark=True)
    return state._replace(auction=auction, turn=data["next"])


def _bid_made(state: State, seat: Seat, data: Json) -> State:
    auction = Auction((*state.auction.calls, Call(seat=seat, bid=data["bid"])), data["bid"])
    return state._replace(auction=auction, turn=data["next"])


def _passed(state: State, seat: Seat, data: Json) -> State:
    calls, bid, blind, dark = state.auction
    auction = Auction((*calls, Call(seat=seat, bid=None)), bid, blind, dark)
    return state._replace(auction=auction, turn=data["next"])


def _play_stopped(state: State, seat: Seat, data: Json) -> State:
    return state._replace(turn=None)


def _auction_won(state: State, seat: Seat, data: Json) -> State:
    auction = Auction(state.auction.calls, data["bid"], dark=state.auction.dark)
    return state._replace(auction=auction, declaration=Declaration(seat), phase="talon", turn=seat)


def _talon_taken(state: State, seat: Seat, data: Json) -> State:
    return state._replace(
        deal=state.deal._replace(talon=tuple(data["talon"]), taken=data.get("number")),
        hands=_adding(state.hands, seat, data["talon"]),
        auction=Auction(state.auction.calls, data["bid"], dark=state.auction.dark),
        declaration=Declaration(seat, data["shown"]),
        phase="discard",
        turn=seat,
    )


def _cards_discarded(state: State, seat: Seat, data: Json) -> State:
    return state._replace(
        hands=_removing(state.hands, seat, data["cards"]),
        declaration=state.declaration._replace(discard=tuple(data["cards"])),
        phase="contract",
    )


def _cards_given(state: State, seat: Seat, data: Json) -> State:
    given = tuple((gift["seat"], gift["card"]) for gift in data["given"])
    hands = state.hands
    for receiver, card in given:
        hands = _adding(_removing(hands, seat, [card]), receiver, [card])
    declaration = state.declaration._replace(given=given)
    return state._replace(hands=hands, declaration=declaration, phase="contract")


def _contract_set(state: State, seat: Seat, data: Json) -> State:
    declaration = state.declaration._replace(contract=data["contract"])
    return state._replace(declaration=declaration, phase="play")


def _marriage_declared(state: State, seat: Seat, data: Json) -> State:
    declared = Marriage(seat=seat, suit=data["suit"], points=data["points"])
    marriages = (*state.play.marriages, declared)
    return state._replace(play=state.play._replace(marriages=marriages, trump=data["trump"]))


def _card_played(state: State, seat: Seat, data: Json) -> State:
    match, hands, deal, auction, declaration, play, phase, _ = state
    trick, tricks, last_trick, trump, marriages = play
    card = data["card"]
    play = Play((*trick, (seat, card)), tricks, last_trick, trump, marriages)
    hands = _removing(hands, seat, (card,))
    return State(match, hands, deal, auction, declaration, play, phase, data["next"])


def _trick_taken(state: State, seat: Seat, data: Json) -> State:
    match, hands, deal, auction, declaration, play, phase, _ = state
    taken = Trick(leader=play.trick[0][0], cards=data["cards"], winner=seat, points=data["points"])
    play = Play((), (*play.tricks, taken), taken, play.trump, play.marriages)
    leader = seat if hands[seat] else None
    return State(match, hands, deal, auction, declaration, play, phase, leader)


def _round_scored(state: State, _: None, data: Json) -> State:
    standings = [
        Standing(s["score"], s["bolts"], s["barrel"], s["falls"], s.get("concessions", 0))
        for s in data["seats"]
    ]
    match = state.match._replace(
        standings=tuple(standings),
        sheet=(*state.match.sheet, tuple(data["scores"])),
        last_round=data,
        scores_before=tuple([standing.score for standing in state.match.standings]),
        ending=None if data["winner"] is None else "won",
    )
    return state._replace(match=match)


def _deals_ran_out(state: State, _: None, data: Json) -> State:
    return state._replace(match=state.match._replace(ending="too_long"))


def _rounds_ran_out(state: State, _: None, data: Json) -> State:
    return state._replace(match=state.match._replace(ending="rounds"))


def _adding(hands: Hands, seat: Seat, cards: Iterable[Card]) -> Hands:
    return (*hands[:seat], in_order((*hands[seat], *cards)), *hands[seat + 1 :])


def _removing(hands: Hands, seat: Seat, cards: Iterable[Card]) -> Hands:
    changed, kept = list(hands), list(hands[seat])
    for card in cards:
        kept.remove(card)
    changed[seat] = tuple(kept)
    return tuple(changed)


_EFFECTS: dict[str, Callable[[State, Any, Json], State]] = {
    "cards_dealt": _cards_dealt,
    "hand_picked_up": _hand_picked_up,
    "dark_bid_made": _dark_bid_made,
    "bid_made": _bid_made,
    "passed": _passed,
    "redeal_claimed": _play_stopped,
    "auction_won": _auction_won,
    "talon_taken": _talon_taken,
    "cards_discarded": _cards_discarded,
    "cards_given": _cards_given,
    "contract_set": _contract_set,
    "conceded": _play_stopped,
    "marriage_declared": _marriage_declared,
    "claimed": lambda state, seat, data: state,
    "card_played": _card_played,
    "trick_taken": _trick_taken,
    "round_scored": _round_scored,
    "rounds_ran_out": _rounds_ran_out,
    "deals_ran_out": _deals_ran_out,
}
