"""What the length of a log costs: the engine's replay, and a move early and late in a game."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from games.engine.events import Event
from games.engine.table import secrecy
from games.engine.table.evolve import replay
from tests.support.callers import Caller, Socket, seated
from tests.support.club import Club
from tests.support.tables import Sitting

EARLY, LATE = 50, 5_000
SAMPLES = 300


def prolonging(legal: list[str], chance: random.Random) -> str:
    """Declarers who overreach never get to 1000, and a board that is undone is never cleared."""
    if "undo" in legal or "pass" in legal:
        return "undo" if "undo" in legal else "pass"
    if legal[0].startswith("contract"):
        return [move for move in legal if move != "concede"][-1]
    moves = [move for move in legal if move not in ("resign", "concede", "redeal", "draw")]
    return chance.choice(moves or legal[:1])


def long_log(kind: str) -> list[Event]:
    sitting, chance = Sitting(kind, max_events=LATE), random.Random(1)
    while sitting.table.status == "playing":
        seat = sitting.table.to_act[0]
        sitting.move(seat, prolonging(secrecy.legal(sitting.table, seat), chance))
    return sitting.events


def events_a_second(events: list[Event]) -> float:
    def once() -> float:
        began = time.process_time()
        replay(events)
        return time.process_time() - began

    return len(events) / statistics.median(once() for _ in range(15))


class Game:
    def __init__(self, club: Club, kind: str, seq: int) -> None:
        people = club.guests(3 if kind == "thousand" else 1)
        setup = {"scores": [-20_000] * 3} if kind == "thousand" else {"pysol": "1"}
        self.id, self.people = seated(people, kind, setup=setup)
        self.sockets = [person.socket(f"/games/{self.id}") for person in self.people]
        self.seq, self.chance = 1, random.Random(1)
        while self.seq < seq:
            self.timed_move(by_socket)

    def timed_move(self, send: Callable[["Game", Caller, Socket, str], int]) -> float:
        games = [socket.until_seq(self.seq) for socket in self.sockets]
        seat = games[0]["to_act"][0]
        move = prolonging(games[seat]["legal"], self.chance)
        began = time.perf_counter()
        self.seq = send(self, self.people[seat], self.sockets[seat], move)
        return time.perf_counter() - began


def by_socket(game: Game, person: Caller, socket: Socket, move: str) -> int:
    return int(socket.move(move, id=str(game.seq))["seq"])


def by_rest(game: Game, person: Caller, socket: Socket, move: str) -> int:
    return int(person.move(game.id, move, id=str(game.seq))["seq"])


def compare_moves(club: Club, kind: str) -> None:
    """The two games move in turn, so that the machine's mood is the same for both."""
    late = Game(club, kind, LATE)
    for send in (by_socket, by_rest):
        pairs = []
        while len(pairs) < SAMPLES:
            early = Game(club, kind, EARLY - 10)
            pairs += [(early.timed_move(send), late.timed_move(send)) for _ in range(25)]
        at_early, at_late = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
        print(
            f"{kind:14} {send.__name__:9}  {at_early:.2f} ms at event {EARLY},"
            f" {at_late:.2f} ms at {LATE}: {at_late / at_early:.2f} times"
        )


def main() -> None:
    for kind in ("thousand", "forty_thieves"):
        print(f"{kind:14} replays {events_a_second(long_log(kind)):,.0f} events a second")
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder), CLUB_LIVE_MOVE_SECONDS=3_600) as club,
    ):
        club.checks_contract = False
        for kind in ("thousand", "forty_thieves"):
            compare_moves(club, kind)


if __name__ == "__main__":
    main()
