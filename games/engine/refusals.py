"""The ways in which the engine says no. `games.wording` puts them into words."""


class Refusal(Exception):
    """Carries the rule that was broken and the facts that explain it, never a hidden card."""

    def __init__(self, rule: str, **facts: object) -> None:
        super().__init__(rule, facts)
        self.rule = rule
        self.facts = facts


class Invalid(Refusal):
    """Not a move of this game at all, or a bad option or setup."""


class IllegalMove(Refusal):
    """A move that the rules do not allow in this position."""


class NotYourTurn(Refusal):
    """The seat is not to act."""


class Stale(Refusal):
    """The seat has moved, or been moved for, since its player last looked."""


class Conflict(Refusal):
    """The table is in no state for this: full, not begun, or over."""


class Forbidden(Refusal):
    """The caller has no seat or no invitation."""
