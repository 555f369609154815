"""One seeded game of Thousand between bots, straight on the engine."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.bots.protocol import Sight
from games.engine.events import Event
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.engine.thousand import Thousand
from games.engine.thousand.state import State

RULES = Thousand()
Player = Callable[[Sight], str]


class Turn(NamedTuple):
    before: State
    sight: Sight
    move: str
    seconds: float  # Of this thread's CPU time.
    wait: float  # Seconds by the clock.
    events: list[Event]
    after: State


def shuffler_of(seed: int) -> Shuffler:
    return Shuffler(hashlib.sha256(f"arena {seed}".encode()).hexdigest())


def sight_of(state: State, seat: int) -> Sight:
    view, legal = RULES.view(state, Viewer(seat)), RULES.legal(state, seat)
    return Sight(seat, state.rules._asdict(), view, legal)


def evolved(state: State, events: Sequence[Event]) -> State:
    for event in events:
        state = RULES.evolve(state, event)
    return state


def turns(config: Config, seed: int, players: Sequence[Player]) -> Iterator[Turn]:
    shuffler, state = shuffler_of(seed), RULES.initial(config)
    state = evolved(state, RULES.begin(state, shuffler))
    while not RULES.outcome(state):
        (seat,) = RULES.to_act(state)
        sight = sight_of(state, seat)
        began, asked = time.thread_time(), time.perf_counter()
        move = players[seat](sight)
        seconds, wait = time.thread_time() - began, time.perf_counter() - asked
        events = RULES.decide(state, seat, move, shuffler)
        before, state = state, evolved(state, events)
        yield Turn(before, sight, move, seconds, wait, events, state)
