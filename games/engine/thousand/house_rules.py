"""The agreements that a table may choose. Each takes effect where the rule book puts it."""

from typing import NamedTuple

from games.engine.events import Json
from games.engine.options import Option, Presets
from games.engine.thousand.deck import PLAYERS, TWO

OPTIONS = (
    Option("talon", ("discard", "give")),
    Option("first_lead_marriage", ("all", "suits", "none")),
    Option("ace_marriage", (True, False)),
    Option("bid_cap", ("sum", "highest")),
    Option("redeal_nines", (3, 4)),
    Option("talon_redeal", (False, True)),
    Option("hide_talon_at_100", (False, True)),
    Option("concede", ("half", "sixty", "off", "free")),
    Option("round_declarer", (False, True)),
    Option("bolts", ("total", "in_a_row", "off")),
    Option("dump_truck", ("both", "plus", "off")),
    Option("barrel_at", (880, 900)),
    Option("target", (1000, 1001)),
    Option("barrel_shared", (True, False)),
    Option("barrel_failure", ("attempt", "subtract")),
    Option("barrel_attempts", ("rounds", "declared")),
    Option("third_fall_zeroes", (False, True)),
    Option("golden_round", (False, True)),
    Option("dark_play", (False, True)),
    Option("rounds", (0, 3, 4, 6, 12)),
    Option("claim", (False, True)),
    Option("deal", ("random", "duplicate", "daily")),
)

# Two players have no say in these.
FIXED_FOR_TWO: Json = {"talon": "discard", "first_lead_marriage": "none", "redeal_nines": 4}

# Where each round is scored by itself, these would tie it to the rounds before, or deal it again.
FIXED_FOR_DUPLICATE: Json = {
    "bolts": "off",
    "dump_truck": "off",
    "dark_play": False,
    "talon_redeal": False,
}
_NO_BARREL: Json = {"barrel_at": 99_880, "target": 100_000}  # No game of 12 rounds gets there.

PRESETS: Presets = {
    "club": {},
    "classic": {
        "talon": "give",
        "redeal_nines": 4,
        "concede": "sixty",
        "barrel_shared": False,
        "barrel_failure": "subtract",
    },
}


class HouseRules(NamedTuple):
    talon: str
    first_lead_marriage: str
    ace_marriage: bool
    bid_cap: str
    redeal_nines: int
    talon_redeal: bool
    hide_talon_at_100: bool
    concede: str
    round_declarer: bool
    bolts: str
    dump_truck: str
    barrel_at: int
    target: int
    barrel_shared: bool
    barrel_failure: str
    barrel_attempts: str
    third_fall_zeroes: bool
    golden_round: bool
    dark_play: bool
    rounds: int = 0
    claim: bool = False
    deal: str = "random"

    @property
    def is_duplicate(self) -> bool:
        return self.deal != "random"

    @classmethod
    def of(cls, options: Json, seats: int = PLAYERS) -> "HouseRules":
        """Reads a table's options. One that is missing has the club's value."""
        options = options | FIXED_FOR_TWO if seats == TWO else options
        if options.get("deal", "random") != "random":
            options = options | FIXED_FOR_DUPLICATE | _NO_BARREL
        return cls(**{option.name: options.get(option.name, option.default) for option in OPTIONS})


CLUB_RULES = HouseRules.of({})
