"""The Thousand arena: one bot against the rest, each sequence of deals from every seat.

python -m benchmarks.arena                      # every match
python -m benchmarks.arena master:club --games 30 --options '{"preset": "classic"}'
python -m benchmarks.arena master:master@66207eb  # against the bots of a commit
"""

import argparse
import json
import math
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from benchmarks.arena_past import PastError, bots_of
from benchmarks.arena_table import RULES, Player, Turn, turns
from games.bots.protocol import LEVELS, Sight
from games.bots.thousand import ThousandBots
from games.engine.options import resolve
from games.engine.protocol import Config
from games.engine.refusals import Invalid

BOTS = ThousandBots()
MATCHES = {"club:novice": 1000, "club:club": 1000, "master:club": 300, "hints:club": 30}
PLAYERS: dict[str, Player] = {level: partial(BOTS.move, level=level) for level in LEVELS}
PLAYERS["hints"] = lambda sight: BOTS.hint(sight).move
FIRST_SEED = 2_000_000  # The bots are tuned on seeds below it.
_TOTALS_EVERY = 60


def _raiser(sight: Sight) -> str:
    """Raises by a step whenever its cap allows, and otherwise plays as `club`."""
    bids = (move for move in sight.legal if move.startswith("bid"))
    return next(bids, None) or BOTS.move(sight, "club")


PLAYERS["raiser"] = _raiser


@dataclass
class Tally:
    games: Counter[str] = field(default_factory=Counter)
    rounds: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def note(self, turn: Turn, levels: list[str]) -> None:
        # The time of an earlier commit's bot is spent in another process.
        if len(turn.sight.legal) > 1 and "@" not in levels[turn.sight.seat]:
            self.seconds[levels[turn.sight.seat]].append(turn.seconds)
            self.waits[levels[turn.sight.seat]].append(turn.wait)
        for scored in (event.data for event in turn.events if event.type == "round_scored"):
            end = "made" if scored["made"] else "conceded" if scored["conceded"] else "failed"
            self.rounds[levels[scored["declarer"]]][end] += 1


def play_match(hero: str, rival: str, games: int, first_seed: int, config: Config) -> Tally:
    """A table of equals has no seats to rotate, so each of its games gets its own deals."""
    with ExitStack() as stack:
        players = {name: _player(name, stack) for name in {hero, rival}}
        return _play_games(hero, rival, players, games, first_seed, config)


def _player(name: str, stack: ExitStack) -> Player:
    level, _, commit = name.partition("@")
    return partial(stack.enter_context(bots_of(commit)), level=level) if commit else PLAYERS[name]


def _is_player(name: str) -> bool:
    level, _, commit = name.partition("@")
    return level in LEVELS if commit else name in PLAYERS


def _play_games(
    hero: str, rival: str, named: dict[str, Player], games: int, first_seed: int, config: Config
) -> Tally:
    tally, rotations = Tally(), 1 if hero == rival else config.seats
    for game in range(games):
        seat = game % config.seats
        levels = [hero if other == seat else rival for other in range(config.seats)]
        players = [named[level] for level in levels]
        for turn in turns(config, first_seed + game // rotations, players):
            tally.note(turn, levels)
        outcome = RULES.outcome(turn.after)
        assert outcome is not None
        won = outcome["reason"] != "too_long"
        tally.games.update(played=1, finished=won, won=won and seat in outcome["winners"])
        if (game + 1) % _TOTALS_EVERY == 0 and game + 1 < games:
            print(f"so far: {summary(hero, rival, tally)}", file=sys.stderr, flush=True)
    return tally


def share(hits: int, trials: int) -> str:
    """With its 95% Wilson interval."""
    z, p = 1.96, hits / trials
    middle = (p + z**2 / (2 * trials)) / (1 + z**2 / trials)
    half = z * math.sqrt(p * (1 - p) / trials + z**2 / (4 * trials**2)) / (1 + z**2 / trials)
    return f"{hits} of {trials}, {p:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def summary(hero: str, rival: str, tally: Tally) -> str:
    lines = [
        f"{hero} against {rival}",
        f"wins: {share(tally.games['won'], tally.games['played'])}",
        f"games won by someone: {tally.games['finished']} of {tally.games['played']}",
    ]
    for level, ends in sorted(tally.rounds.items()):
        made = share(ends["made"], ends.total())
        lines.append(f"contracts made by {level}: {made}; {ends['conceded']} of the rest conceded")
    for level in sorted(tally.seconds):
        cpu, clock = _spread(tally.seconds[level]), _spread(tally.waits[level])
        lines.append(f"{level}, ms a move that has a choice: CPU {cpu}; by the clock {clock}")
    return "\n  ".join(lines)


def _spread(seconds: list[float]) -> str:
    median, high = (1000 * sorted(seconds)[len(seconds) * cut // 100] for cut in (50, 99))
    return f"median {median:.2f}, 99th {high:.2f}, most {1000 * max(seconds):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Thousand bots against each other.")
    parser.add_argument("matches", nargs="*", metavar="HERO:RIVAL", default=list(MATCHES))
    parser.add_argument("--games", type=int, help="a multiple of the seats rotates them evenly")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--seats", type=int, default=3, choices=RULES.seat_counts)
    parser.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    arguments = parser.parse_args()
    if arguments.games is not None and arguments.games < 1:
        parser.error("--games must be at least 1")
    try:
        config = Config(arguments.seats, resolve(RULES.options, RULES.presets, arguments.options))
    except Invalid as refusal:
        parser.error(f"--options: {refusal.rule} {refusal.facts}")
    for match in arguments.matches:
        hero, _, rival = match.partition(":")
        if not (_is_player(hero) and _is_player(rival)):
            names = ", ".join([*PLAYERS, "LEVEL@COMMIT"])
            parser.error(f"{match} is not two of {names}, joined by a colon")
        if {hero, rival} & {"hints", *BOTS.searching_levels}:
            BOTS.warm_up()
        games = arguments.games or MATCHES.get(match, 300)
        try:
            tally = play_match(hero, rival, games, arguments.seed, config)
        except PastError as error:
            parser.error(f"{match}: {error}")
        print(summary(hero, rival, tally), flush=True)


if __name__ == "__main__":
    main()
