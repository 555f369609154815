"""Thousand, behind the protocol that every game speaks."""

from collections.abc import Sequence
from functools import reduce

from games.engine.events import Event, Json
from games.engine.options import Option, Presets
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.engine.thousand import moves, notation, secrecy
from games.engine.thousand.dealing import deal
from games.engine.thousand.evolution import evolve
from games.engine.thousand.house_rules import OPTIONS, PRESETS, HouseRules
from games.engine.thousand.setup import read_setup
from games.engine.thousand.state import Match, Standing, State
from games.engine.thousand.summary import round_scored


class Thousand:
    kind = "thousand"
    version = 1
    seat_counts: tuple[int, ...] = (3, 4, 2)
    options: tuple[Option, ...] = OPTIONS
    presets: Presets = PRESETS
    own_boards = False

    read_move = staticmethod(notation.read_move)
    evolve = staticmethod(evolve)
    legal = staticmethod(moves.legal)
    forced_move = staticmethod(moves.forced)
    common_view = staticmethod(secrecy.common_view)
    own_view = staticmethod(secrecy.own_view)
    redact = staticmethod(secrecy.redact)

    def read_setup(self, setup: Json, seats: int, options: Json) -> Json:
        return read_setup(setup, seats, HouseRules.of(options, seats))

    def initial(self, config: Config) -> State:
        rules = HouseRules.of(config.options, config.seats)
        start = read_setup(config.setup or {}, config.seats, rules)
        standings = tuple(map(Standing, start["scores"], start["bolts"], start["barrel"]))
        return State(Match(rules, tuple(start["deals"]), standings), hands=((),) * config.seats)

    def begin(self, state: State, shuffler: Shuffler) -> list[Event]:
        return _next_deal(state, shuffler)

    def decide(self, state: State, seat: int, move: str, shuffler: Shuffler) -> list[Event]:
        """Makes a move. One that ends a round also scores it and deals the next."""
        events = moves.make(state, seat, move)
        last = events[-1].type
        if last == "redeal_claimed":
            return events + _next_deal(state, shuffler)
        is_played_out = last == "trick_taken" and (len(state.hands[seat]) == 1 or move == "claim")
        if last == "conceded" or is_played_out:
            played = reduce(evolve, events, state)
            scored = round_scored(played, conceded=last == "conceded")
            return [*events, scored, *_next_deal(evolve(played, scored), shuffler)]
        return events

    def withdraw(self, state: State, seat: int) -> list[Event]:
        return []

    def to_act(self, state: State) -> Sequence[int]:
        return () if state.turn is None else (state.turn,)

    def view(self, state: State, viewer: Viewer) -> Json:
        return self.common_view(state) | self.own_view(state, viewer)

    def is_bidding(self, state: State) -> bool:
        return state.phase == "auction" and bool(state.auction.calls)

    def is_closing(self, state: State) -> bool:
        return False

    def outcome(self, state: State) -> Json | None:
        ending = state.match.ending
        return {"reason": ending, **self.standing(state)} if ending else None

    def standing(self, state: State) -> Json:
        scores = [standing.score for standing in state.match.standings]
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return {"winners": leaders, "scores": scores}


def _next_deal(state: State, shuffler: Shuffler) -> list[Event]:
    return [] if state.match.ending else deal(state.match, state.deal.number + 1, shuffler)
