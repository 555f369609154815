"""FreeCell («Свободная ячейка»), alone or as a race. See docs/freecell.md."""

from games.engine.freecell.rules import FreeCell

__all__ = ["FreeCell"]
