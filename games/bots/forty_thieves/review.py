"""The review of a finished game, with the stock in sight."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.bots.forty_thieves.lines import move_of
from games.bots.forty_thieves.sight import has_autoplay
from games.bots.forty_thieves.solver import WIDTHS, Solution, solve
from games.bots.protocol import Note, Review
from games.engine.events import Event, Json
from games.engine.forty_thieves.board import Board, after, arranged
from games.engine.forty_thieves.deals import DECK
from games.engine.protocol import Config
from games.wording.cards import card_name

# A board takes up to 15 searches, so they are narrower than the one search of the deal.
PROBE_WIDTHS = WIDTHS[:-1]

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
_DRAW = Phrase("a draw", "взять карту из колоды")
_TO_FOUNDATION = Phrase("{card} to a foundation", "отправить {card} в дом")
_ONTO_CARD = Phrase("{card} onto {under}", "положить {card} на {under}")
_INTO_SPACE = Phrase("{card} into an empty column", "положить {card} в пустой ряд")


class Turn(NamedTuple):
    """A move that was never undone, and the board that it left. The first is the deal."""

    seq: int
    move: str
    board: Board


def review(config: Config, events: Sequence[Event], report: Callable[[float], None]) -> Review:
    deal = next((event for event in events if event.type == "cards_dealt"), None)
    if deal is None:
        report(1.0)
        return Review([], {"verdict": "unknown", "line": None, "last_winnable": []})
    autoplay = has_autoplay(config.options)
    start = Turn(deal.seq, "", arranged(deal.data["tableau"], deal.data["stock"]))
    solution = solve(start.board, autoplay)

    notes: list[Note] = []
    last_winnable: list[Json | None] = []
    for seat in range(config.seats):
        report((seat + 1) / (config.seats + 1))
        own = [event for event in events if event.seat == seat]
        turns = _standing_turns(start, own)
        last, line, beyond = _last_win(turns, solution, autoplay)
        if last < 0:
            last_winnable.append(None)
            continue
        if solution.line is None:  # The player got further than the solver did from the deal.
            solution = Solution("winnable", [turn.move for turn in turns[1 : last + 1]] + line)
        last_winnable.append(
            {"seq": turns[last].seq, "move": turns[last].move or None, "line": line}
        )
        if line:
            notes += _note(seat, turns[last:], own[-1:], line[0], beyond)
    report(1.0)
    findings = {"verdict": solution.verdict, "line": solution.line, "last_winnable": last_winnable}
    return Review(sorted(notes, key=lambda note: note.seq), findings)


def _standing_turns(start: Turn, events: Sequence[Event]) -> list[Turn]:
    turns = [start]
    for event in events:
        if event.type == "move_undone":
            turns.pop()
        elif event.type == "card_autoplayed":
            turns[-1] = turns[-1]._replace(board=after(turns[-1].board, event))
        elif event.type in ("card_drawn", "card_moved"):
            turns.append(Turn(event.seq, move_of(event), after(turns[-1].board, event)))
    return turns


def _last_win(
    turns: Sequence[Turn], from_deal: Solution, autoplay: bool
) -> tuple[int, list[str], Solution]:
    """The last turn with a win found (or -1), that win, and the verdict on the turn after it.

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
        found = solve(turns[middle].board, autoplay, PROBE_WIDTHS)
        if found.line is None:
            unwon, beyond = middle, found
        else:
            won, line = middle, found.line
    # A move of the winning line is not to blame, though the search failed after it.
    while line and won + 1 < len(turns) and turns[won + 1].move == line[0]:
        won, line, beyond = won + 1, line[1:], Solution("unknown")
    return won, line, beyond


def _note(
    seat: int, turns: Sequence[Turn], last_event: Sequence[Event], better: str, beyond: Solution
) -> list[Note]:
    """On the move after `turns[0]`, if the player made one. It cost the cards never sent up."""
    cost, advice = len(DECK) - turns[-1].board.cards, _described(turns[0].board, better)
    if len(turns) > 1:
        why = _PROVED if beyond.verdict == "lost" else _NOT_FOUND
        return [Note(turns[1].seq, seat, turns[1].move, better, cost, why.fill(better=advice))]
    return [
        Note(event.seq, seat, "resign", better, cost, _GAVE_UP.fill(better=advice))
        for event in last_event
        if event.data.get("reason") == "resigned"
    ]


def _described(board: Board, move: str) -> Phrase:
    if move == "draw":
        return _DRAW
    source, target = move.split(">")
    card = card_name(board.pile(source)[-1])
    if target == "f":
        return _TO_FOUNDATION.fill(card=card)
    if under := board.pile(target):
        return _ONTO_CARD.fill(card=card, under=card_name(under[-1]))
    return _INTO_SPACE.fill(card=card)
