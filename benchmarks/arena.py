"""The Thousand arena: one bot against the rest, each sequence of deals from every seat.

python -m benchmarks.arena                      # every match
python -m benchmarks.arena master:club --games 30 --options '{"preset": "classic"}'
"""

import argparse
import json
import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial

from benchmarks.arena_table import RULES, Player, Turn, turns
from games.bots.protocol import LEVELS
from games.bots.thousand import ThousandBots
from games.engine.options import resolve
from games.engine.protocol import Config
from games.engine.refusals import Invalid

BOTS = ThousandBots()
MATCHES = {"club:novice": 1000, "club:club": 1000, "master:club": 300, "hints:club": 30}
PLAYERS: dict[str, Player] = {level: partial(BOTS.move, level=level) for level in LEVELS}
PLAYERS["hints"] = lambda sight: BOTS.hint(sight).move
FIRST_SEED = 1_000_000  # The bots are tuned on seeds below it.


@dataclass
class Tally:
    games: Counter[str] = field(default_factory=Counter)
    rounds: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def note(self, turn: Turn, levels: list[str]) -> None:
        if len(turn.sight.legal) > 1:
            self.seconds[levels[turn.sight.seat]].append(turn.seconds)
        for scored in (event.data for event in turn.events if event.type == "round_scored"):
            end = "made" if scored["made"] else "conceded" if scored["conceded"] else "failed"
            self.rounds[levels[scored["declarer"]]][end] += 1


def play_match(hero: str, rival: str, games: int, first_seed: int, config: Config) -> Tally:
    """A table of equals has no seats to rotate, so each of its games gets its own deals."""
    tally, rotations = Tally(), 1 if hero == rival else config.seats
    for game in range(games):
        seat = game % config.seats
        levels = [hero if other == seat else rival for other in range(config.seats)]
        players = [PLAYERS[level] for level in levels]
        for turn in turns(config, first_seed + game // rotations, players):
            tally.note(turn, levels)
        outcome = RULES.outcome(turn.after)
        assert outcome is not None
        won = outcome["reason"] == "won"
        tally.games.update(played=1, finished=won, won=won and seat in outcome["winners"])
    return tally


def share(hits: int, trials: int) -> str:
    """With its 95% Wilson interval."""
    z, p = 1.96, hits / trials
    middle = (p + z**2 / (2 * trials)) / (1 + z**2 / trials)
    half = z * math.sqrt(p * (1 - p) / trials + z**2 / (4 * trials**2)) / (1 + z**2 / trials)
    return f"{hits} of {trials}, {p:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def report(hero: str, rival: str, tally: Tally) -> None:
    print(f"{hero} against {rival}")
    print(f"  wins: {share(tally.games['won'], tally.games['played'])}")
    print(f"  games won by someone: {tally.games['finished']} of {tally.games['played']}")
    for level, ends in sorted(tally.rounds.items()):
        made = share(ends["made"], ends.total())
        print(f"  contracts made by {level}: {made}; {ends['conceded']} of the rest conceded")
    for level, seconds in sorted(tally.seconds.items()):
        cuts = [1000 * cut for cut in statistics.quantiles(seconds, n=100, method="inclusive")]
        times = f"median {cuts[49]:.2f}, 99th {cuts[98]:.2f}, most {1000 * max(seconds):.1f}"
        print(f"  {level} CPU ms a move that has a choice: {times}", flush=True)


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
        if hero not in PLAYERS or rival not in PLAYERS:
            parser.error(f"{match} is not two of {', '.join(PLAYERS)}, joined by a colon")
        if {hero, rival} & {"hints", *BOTS.searching_levels}:
            BOTS.warm_up()
        games = arguments.games or MATCHES.get(match, 300)
        report(hero, rival, play_match(hero, rival, games, arguments.seed, config))


if __name__ == "__main__":
    main()
