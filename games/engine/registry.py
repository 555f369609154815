"""The rules that this release knows, by kind and version."""

from typing import Any

from games.engine.forty_thieves import FortyThieves
from games.engine.freecell import FreeCell
from games.engine.protocol import Rules
from games.engine.thousand import Thousand

RULES: dict[str, Rules[Any]] = {}  # The newest of each kind, which new games get.
VERSIONS: dict[tuple[str, int], Rules[Any]] = {}


class UnknownRules(LookupError):
    """The game was begun by a newer release."""

    def __init__(self, kind: str, version: int) -> None:
        super().__init__(f"this release does not know version {version} of the rules of {kind}")


def register(rules: Rules[Any]) -> None:
    """Add one version of a game's rules. It must stay for as long as any stored game has it."""
    VERSIONS[rules.kind, rules.version] = rules
    if rules.version >= RULES.get(rules.kind, rules).version:
        RULES[rules.kind] = rules


def rules_of(kind: str, version: int) -> Rules[Any]:
    """The rules that a game's first event names. Raises `UnknownRules`."""
    if (kind, version) not in VERSIONS:
        raise UnknownRules(kind, version)
    return VERSIONS[kind, version]


register(Thousand())
register(FortyThieves())
register(FreeCell())
