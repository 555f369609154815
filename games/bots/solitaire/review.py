"""The review of a finished solitaire: where each board could last be cleared."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from clubcore.phrases import Phrase
from games.bots.protocol import Note, Review
from games.bots.solitaire.solutions import Solution
from games.engine.events import Event, Json
from games.engine.solitaire.rules import B, Solitaire

_PROVED = Phrase(
    "Until this move the board could be cleared, starting with {better}. After it, it cannot.",
    "До этого хода пасьянс сходился: нужно было {better}. После него он уже не сходится.",
)
_NOT_FOUND = Phrase(
    "Until this move the board could be cleared, starting with {better}. "
    "After it, no win was found.",
    "До этого хода пасьянс сходился: нужно было {better}. После него решения найти не удалось.",
)
_GAVE_UP = Phrase(
    "The board could still be cleared from here, starting with {better}.",
    "Отсюда пасьянс ещё сходился: нужно было {better}.",
)


class Turn(NamedTuple):
    """A move that was never undone, and the board that it left. The first is the deal."""

    seq: int
    move: str
    board: Any


class Reviewer(ABC, Generic[B]):
    """A game gives its rules, its solver and its words."""

    rules: Solitaire[B]
    all_cards: int

    @abstractmethod
    def solve(self, board: B, *, is_probe: bool) -> Solution:
        """A board takes up to 15 probes, so they may be narrower than the search of the deal."""

    @abstractmethod
    def move_of(self, event: Event) -> str | None:
        """Spells the move that an event begins, if it moves a card."""

    @abstractmethod
    def describe(self, board: B, move: str) -> Phrase: ...

    def review(
        self, seats: int, events: Sequence[Event], report: Callable[[float], None]
    ) -> Review:
        deal = next((event for event in events if event.type == "cards_dealt"), None)
        if deal is None:
            report(1.0)
            return Review([], {"verdict": "unknown", "line": None, "last_winnable": []})
        start = Turn(deal.seq, "", self.rules.dealt(deal.data))
        solution = self.solve(start.board, is_probe=False)
        notes: list[Note] = []
        last_winnable: list[Json | None] = []
        for seat in range(seats):
            report((seat + 1) / (seats + 1))
            own = [event for event in events if event.seat == seat]
            turns = self._standing_turns(start, own)
            last, line, beyond = self._last_win(turns, solution)
            if last < 0:
                last_winnable.append(None)
                continue
            if solution.line is None:  # The player got further than the solver did from the deal.
                solution = Solution("winnable", [turn.move for turn in turns[1 : last + 1]] + line)
            last_winnable.append(
                {"seq": turns[last].seq, "move": turns[last].move or None, "line": line}
            )
            if line:
                notes += self._note(seat, turns[last:], own[-1:], line[0], beyond)
        report(1.0)
        findings = solution._asdict() | {"last_winnable": last_winnable}
        return Review(sorted(notes, key=lambda note: note.seq), findings)

    def _standing_turns(self, start: Turn, events: Sequence[Event]) -> list[Turn]:
        turns = [start]
        for event in events:
            if event.type == "move_undone":
                turns.pop()
            elif event.type == "card_autoplayed":
                turns[-1] = turns[-1]._replace(board=self.rules.after(turns[-1].board, event))
            elif move := self.move_of(event):
                turns.append(Turn(event.seq, move, self.rules.after(turns[-1].board, event)))
        return turns

    def _last_win(
        self, turns: Sequence[Turn], from_deal: Solution
    ) -> tuple[int, list[str], Solution]:
        """Finds the last turn with a win (or -1), that win, and the verdict on the turn after it.

        A board that is lost stays lost, so halving finds the place.
        """
        if turns[-1].board.is_cleared:
            return len(turns) - 1, [], from_deal
        if from_deal.verdict == "lost":
            return -1, [], from_deal
        won, line = (-1, []) if from_deal.line is None else (0, from_deal.line)
        unwon, beyond = len(turns), from_deal
        while won + 1 < unwon:
            middle = (won + unwon) // 2
            found = self.solve(turns[middle].board, is_probe=True)
            if found.line is None:
                unwon, beyond = middle, found
            else:
                won, line = middle, found.line
        # A move of the winning line is not to blame, though the search failed after it.
        while line and won + 1 < len(turns) and turns[won + 1].move == line[0]:
            won, line, beyond = won + 1, line[1:], Solution("unknown")
        return won, line, beyond

    def _note(
        self,
        seat: int,
        turns: Sequence[Turn],
        last_event: Sequence[Event],
        better: str,
        beyond: Solution,
    ) -> list[Note]:
        """Notes the move after `turns[0]`, if there was one. It cost the cards never sent up."""
        cost, advice = self.all_cards - turns[-1].board.cards, self.describe(turns[0].board, better)
        if len(turns) > 1:
            why = _PROVED if beyond.verdict == "lost" else _NOT_FOUND
            return [Note(turns[1].seq, seat, turns[1].move, better, cost, why.fill(better=advice))]
        return [
            Note(event.seq, seat, "resign", better, cost, _GAVE_UP.fill(better=advice))
            for event in last_event
            if event.data.get("reason") == "resigned"
        ]
