"""What `undo` keeps of a move. A draw empties the trail."""

from games.engine.solitaire.trail import Trail

Step = tuple[str, str, bool]  # From where, to where, and whether autoplay made it.

NO_TRAIL: Trail[Step] = Trail()
