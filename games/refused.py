"""The engine's refusals, as the API's problems."""

from collections.abc import Iterator
from contextlib import contextmanager

from clubcore import problems
from games.engine import refusals
from games.kinds.refusals import explain


class IllegalMove(problems.Problem):
    status, code = 422, "illegal_move"


class NotYourTurn(problems.Problem):
    status, code = 409, "not_your_turn"


class Stale(problems.Problem):
    status, code = 409, "stale"


_PROBLEMS: dict[type[refusals.Refusal], type[problems.Problem]] = {
    refusals.Invalid: problems.Invalid,
    refusals.Forbidden: problems.Forbidden,
    refusals.Conflict: problems.Conflict,
    refusals.IllegalMove: IllegalMove,
    refusals.NotYourTurn: NotYourTurn,
    refusals.Stale: Stale,
}


@contextmanager
def as_problems() -> Iterator[None]:
    try:
        yield
    except refusals.Refusal as refusal:
        raise _PROBLEMS[type(refusal)](explain(refusal), rule=refusal.rule) from None
