"""The options that a table may choose, and the one check of them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from games.engine.events import Json
from games.engine.refusals import Invalid

Value = str | int | bool
Presets = Mapping[str, Mapping[str, Value]]


class Option(NamedTuple):
    name: str
    values: tuple[Value, ...]  # The first is the default.

    @property
    def default(self) -> Value:
        return self.values[0]


def resolve(options: Sequence[Option], presets: Presets, chosen: Json) -> Json:
    """Every option's value: as chosen, else as in the chosen preset, else the default."""
    allowed = {option.name: option.values for option in options}
    if presets:
        allowed["preset"] = tuple(presets)
    for name, value in chosen.items():
        if name not in allowed:
            raise Invalid("unknown_option", option=_listed([name]), allowed=", ".join(allowed))
        # Python holds that True == 1 and 3 == 3.0; an option does not.
        if not any(type(value) is type(known) and value == known for known in allowed[name]):
            raise Invalid(
                "unknown_value", option=name, value=_listed([value]), allowed=_listed(allowed[name])
            )
    filled = {**presets.get(chosen.get("preset", ""), {}), **chosen}
    return {option.name: filled.get(option.name, option.default) for option in options}


def departures(options: Sequence[Option], resolved: Json) -> Json:
    """How a table differs from the club's rules."""
    return {
        o.name: resolved[o.name] for o in options if resolved.get(o.name, o.default) != o.default
    }


def _listed(values: Iterable[object]) -> str:
    return ", ".join(json.dumps(value, ensure_ascii=False)[:40] for value in values)
