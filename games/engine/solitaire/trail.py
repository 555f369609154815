"""The steps that `undo` can still take back."""

from typing import Generic, NamedTuple, TypeVar

Step = TypeVar("Step")

_PAGE = 64


class Trail(NamedTuple, Generic[Step]):
    """An immutable stack, kept in pages.

    One flat tuple would be copied whole by each move, and a linked list thousands deep
    overflows Python's stack when it is compared.
    """

    latest: tuple[Step, ...] = ()  # Empty only when the whole trail is.
    pages: tuple[tuple[Step, ...], ...] = ()

    def pushed(self, step: Step) -> "Trail[Step]":
        latest, pages = self
        if len(latest) == _PAGE:
            return Trail((step,), (*pages, latest))
        return Trail((*latest, step), pages)

    def popped(self) -> "Trail[Step]":
        latest, pages = self
        if len(latest) == 1 and pages:
            return Trail(pages[-1], pages[:-1])
        return Trail(latest[:-1], pages)
