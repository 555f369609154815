"""A game of Thousand on the bare engine, for tests that tell a short story."""

from functools import reduce

import pytest

from games.engine.options import resolve
from games.engine.protocol import Config, Viewer
from games.engine.refusals import IllegalMove
from games.engine.shuffle import Shuffler
from games.engine.thousand import Thousand
from games.engine.thousand.deck import DECK
from games.kinds.refusals import explain

RULES = Thousand()
SHUFFLER = Shuffler("5e" * 32)


def deal(*hands, talon=None):
    """Hands as text. Whatever is left out is filled from the rest of the deck, in its order."""
    piles = [hand.split() for hand in (*hands, "", "", "")[:3]] + [(talon or "").split()]
    rest = [card for card in DECK if not any(card in pile for pile in piles)]
    for pile, size in zip(piles, (7, 7, 7, 3), strict=True):
        while len(pile) < size:
            pile.append(rest.pop(0))
    return {"hands": piles[:3], "talon": piles[3]}


# Seat 0 has the marriages of hearts and spades, seat 1 that of diamonds, and seat 2 none.
PLAIN = deal(
    "QS KS AS QH KH TH AH", "9S JS QC AC QD KD 9H", "TS JC KC TC TD AD JH", talon="9C 9D JD"
)
ACES = deal("AS AC AD AH QH KH TS", talon="9S JC JD")
FOR_TWO = {
    "hands": [
        ["QS", "KS", "AS", "9C", "AC", "JD", "QH", "KH", "TH", "AH"],
        ["JS", "TS", "QC", "KC", "TC", "QD", "KD", "AD", "9H", "JH"],
    ],
    "talons": [["9S", "JC"], ["9D", "TD"]],
}
TO_DISCARD = ("bid 100", "pass", "pass")
TO_LEAD = (*TO_DISCARD, "discard 9C 9D JD", "contract 100")


class Game:
    def __init__(self, *deals, seats=3, setup=None, **options):
        options = resolve(RULES.options, RULES.presets, options)
        setup = RULES.read_setup({"deals": list(deals), **(setup or {})}, seats, options)
        self.config = Config(seats, options, setup)
        self.state, self.events = RULES.initial(self.config), []
        self._append(RULES.begin(self.state, SHUFFLER))

    def play(self, *moves):
        for move in moves:
            self._append(RULES.decide(self.state, self.turn, RULES.read_move(move), SHUFFLER))
        return self

    def play_out_round(self):
        """Each seat makes its first legal move until the round is scored."""
        rounds = len(self.view()["sheet"])
        while len(self.view()["sheet"]) == rounds:
            self.play(self.legal[0])
        return self.view()["last_round"]

    def refusal(self, move):
        assert move not in self.legal
        with pytest.raises(IllegalMove) as refused:
            self.play(move)
        assert explain(refused.value)
        return refused.value

    @property
    def turn(self):
        (seat,) = RULES.to_act(self.state)
        return seat

    @property
    def legal(self):
        return RULES.legal(self.state, self.turn)

    @property
    def outcome(self):
        return RULES.outcome(self.state)

    def view(self, seat=None, sees_all=False):
        return RULES.view(self.state, Viewer(seat, sees_all))

    def told(self, seat):
        return [(event.type, RULES.redact(self.config, event, seat)) for event in self.events]

    def _append(self, events):
        self.events += events
        self.state = reduce(RULES.evolve, events, self.state)
