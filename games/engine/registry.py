"""The games that the club plays."""

from typing import Any

from games.engine.forty_thieves import FortyThieves
from games.engine.protocol import Rules
from games.engine.thousand import Thousand

RULES: dict[str, Rules[Any]] = {rules.kind: rules for rules in (Thousand(), FortyThieves())}
