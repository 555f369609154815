"""Race bots, hints, the solver and the review of FreeCell. See docs/freecell.md."""

from games.bots.freecell.bots import FreeCellBots

__all__ = ["FreeCellBots"]
