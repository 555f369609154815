"""Each game's bots. Importing them loads no numba; the first search does."""

from games.bots.forty_thieves import FortyThievesBots
from games.bots.freecell import FreeCellBots
from games.bots.protocol import Bots
from games.bots.thousand import ThousandBots

BOTS: dict[str, Bots] = {
    "thousand": ThousandBots(),
    "forty_thieves": FortyThievesBots(),
    "freecell": FreeCellBots(),
}
