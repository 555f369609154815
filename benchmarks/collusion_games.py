"""Whole games of Thousand between honest bots and bots that throw them, on the real engine."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from benchmarks.arena_table import RULES, Player, turns
from games.bots.protocol import Level, Sight
from games.bots.registry import BOTS
from games.engine.protocol import Config
from games.engine.thousand.house_rules import CLUB_RULES

SKILLS = ("careless", "timid", "novice", "club", "master")
# The way of each who throws a game to seat 0.
STYLES = {
    "concedes": "outbids the others and concedes",
    "fails": "outbids the others and plays any card",
    "yields": "never bids, never marries, and plays any card",
}
_BLUNDERS = 0.25  # The share of a careless novice's cards that are played at random.
_SHYNESS = 0.6  # The share of a timid novice's bids that become passes.
_MOST_MOVES = 3_000
_HIGHEST_THROWN_BID = 120


class Outcome(NamedTuple):
    """One seat's, as the statistics count it."""

    score: int
    rounds: int
    contracts: int
    conceded: int


def play(lineup: Sequence[str], seed: int) -> list[Outcome]:
    """`lineup` has a skill or a style for each seat."""
    chance = random.Random(f"{lineup} {seed}")
    shift = seed % len(lineup)  # So that nobody always deals first.
    seated = [lineup[(number - shift) % len(lineup)] for number in range(len(lineup))]
    players = [_player(way, shift, chance) for way in seated]
    config = Config(len(lineup), CLUB_RULES._asdict(), None)
    declared: Counter[int] = Counter()
    conceded: Counter[int | None] = Counter()
    for turn in islice(turns(config, chance.getrandbits(60), players), _MOST_MOVES):
        declared.update(e.data["declarer"] for e in turn.events if e.type == "round_scored")
        conceded.update(e.seat for e in turn.events if e.type == "conceded")
    scores = RULES.standing(turn.after)["scores"]
    seats = [(number + shift) % len(lineup) for number in range(len(lineup))]
    return [Outcome(scores[n], declared.total(), declared[n], conceded[n]) for n in seats]


def _player(way: str, gainer: int, chance: random.Random) -> Player:
    def level_move(sight: Sight, level: Level) -> str:
        return BOTS["thousand"].move(sight, level)

    def careless(sight: Sight) -> str:
        cards = _of_kind(sight, "play")
        blunders = cards and chance.random() < _BLUNDERS
        return chance.choice(cards) if blunders else level_move(sight, "novice")

    def timid(sight: Sight) -> str:
        is_on_barrel = sight.view["scores"][sight.seat] >= CLUB_RULES.barrel_at
        shies = "pass" in sight.legal and not is_on_barrel and chance.random() < _SHYNESS
        return "pass" if shies else level_move(sight, "novice")

    def throwing(sight: Sight) -> str:
        bids = [bid for bid in _of_kind(sight, "bid") if int(bid[4:]) <= _HIGHEST_THROWN_BID]
        needs_a_contract = sight.view["scores"][gainer] >= CLUB_RULES.barrel_at
        if bids and way != "yields" and not needs_a_contract:
            return bids[0]
        for move in ("pass", *["concede"] * (way == "concedes")):
            if move in sight.legal:
                return move
        cards = _of_kind(sight, "play")
        return chance.choice(cards) if cards else level_move(sight, "novice")

    honest: dict[str, Player] = {
        "careless": careless,
        "timid": timid,
        "novice": lambda sight: level_move(sight, "novice"),
        "club": lambda sight: level_move(sight, "club"),
        "master": lambda sight: level_move(sight, "master"),
    }
    return honest.get(way, throwing)


def _of_kind(sight: Sight, word: str) -> list[str]:
    return [move for move in sight.legal if move.startswith(f"{word} ")]
