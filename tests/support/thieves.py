"""Games and positions of Forty Thieves, for tests of the engine and the bots."""

from games.bots.protocol import Sight
from games.engine.cards import RANKS
from games.engine.forty_thieves import FortyThieves
from games.engine.forty_thieves.board import arranged
from games.engine.forty_thieves.deals import DECK
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler

RULES = FortyThieves()
SHUFFLER = Shuffler("ab" * 32)


def board(*columns, waste="", stock="", up=""):
    """Piles are cards with spaces between; `up` is the foundations' top cards.

    A king fills each column that is not given, so a column is empty only when it is "".
    """
    tableau = [column.split() for column in columns] + [["KC"]] * (10 - len(columns))
    foundations = [[r + top[1] for r in RANKS[: RANKS.index(top[0]) + 1]] for top in up.split()]
    return arranged(tableau, stock.split(), waste.split(), (foundations + [[]] * 8)[:8])


def open_setup():
    """A deal in which every card goes up as it comes. See `open_line`."""
    cards = sorted(DECK, key=lambda card: RANKS.index(card[0]))
    return {"tableau": [cards[4 * n : 4 * n + 4][::-1] for n in range(10)], "stock": cards[40:]}


def open_line():
    return [f"t{n}>f" for n in range(10) for _ in range(4)] + ["draw", "w>f"] * 64


class Game:
    """The rules with a log, and no table around them."""

    rules = RULES
    numbering = "pysol"

    def __init__(self, setup=None, seats=1, start=None, **options):
        setup = {self.numbering: str(setup)} if isinstance(setup, int) else setup
        self.config = Config(seats, options, setup)
        self.state, self.events = self.rules.initial(self.config), []
        self.apply(self.rules.begin(self.state, SHUFFLER))
        if start is not None:
            self.state = self.state._replace(boards=(start,) * seats)

    @property
    def board(self):
        return self.state.boards[0]

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    def apply(self, events):
        for event in events:
            self.events.append(event._replace(seq=len(self.events) + 1))
            self.state = self.rules.evolve(self.state, event)

    def play(self, *moves, seat=0):
        for move in moves:
            self.apply(self.rules.decide(self.state, seat, move, SHUFFLER))
        return self

    def legal(self, seat=0):
        return self.rules.legal(self.state, seat)

    def view(self, seat=0, sees_all=False):
        return self.rules.view(self.state, Viewer(seat, sees_all))

    def log(self, seat):
        return [(e.type, e.seat, self.rules.redact(self.config, e, seat)) for e in self.events]

    def sight(self, seat=0):
        return Sight(seat, self.config.options, self.view(seat), self.legal(seat))
