"""Games and positions of FreeCell, for tests of the engine and the bots."""

from games.bots.protocol import REMEMBERED_EVENTS, Sight
from games.engine.cards import RANKS
from games.engine.freecell import FreeCell
from games.engine.freecell.board import arranged
from tests.support import thieves


def board(*columns, cells="", up=""):
    """Piles are cards with spaces between; `up` is the foundations' top cards.

    A king fills each column that is not given, so a column is empty only when it is "".
    """
    tableau = [column.split() for column in columns] + [["KC"]] * (8 - len(columns))
    foundations = [[r + top[1] for r in RANKS[: RANKS.index(top[0]) + 1]] for top in up.split()]
    return arranged(tableau, (cells.split() + [None] * 4)[:4], (foundations + [[]] * 4)[:4])


class Game(thieves.Game):
    rules = FreeCell()
    numbering = "microsoft"

    def sight(self, seat=0):
        told = [e._replace(data=self.rules.redact(self.config, e, seat)) for e in self.events]
        return Sight(*super().sight(seat)[:4], told[-REMEMBERED_EVENTS:])
