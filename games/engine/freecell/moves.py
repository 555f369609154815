"""The moves: how they are spelled, which are allowed, and all that follows from one."""

import re
from collections.abc import Iterator

from games.engine.cards import Card
from games.engine.events import Event, Json
from games.engine.freecell.board import CELLS, COLUMNS, FOUNDATIONS, Board, Step, after, shifted
from games.engine.freecell.building import (
    BEARERS,
    fitting_run,
    is_needless,
    longest_run,
    run_length,
)
from games.engine.refusals import IllegalMove, Invalid
from games.engine.solitaire.foundations import BELOW, Pile, foundation_for

_MOVE = re.compile(r"undo|resign|(t[0-7]|c[0-3])>(f|t[0-7]|c[0-3])(\*[1-9][0-9]?)?")
_SOURCES = (*COLUMNS, *CELLS)


def read_move(text: str) -> str:
    move = "".join(text.split()).lower()
    if not _MOVE.fullmatch(move):
        raise Invalid("freecell_unknown_move")
    return move


def spelled(step: Step) -> str:
    """Write a step as `legal` lists it."""
    move = f"{step.source}>{'f' if step.target in FOUNDATIONS else step.target}"
    return move if step.length == 1 else f"{move}*{step.length}"


def legal(board: Board) -> list[str]:
    moves = [spelled(step) for step in steps(board)]
    return [*moves, "undo", "resign"] if board.trail.latest else [*moves, "resign"]


def steps(board: Board) -> Iterator[Step]:
    """Yield every way in which cards can move."""
    foundations = board.foundations
    free_cells = [place for place, cell in zip(CELLS, board.cells, strict=True) if not cell]
    spaces = [place for place, column in zip(COLUMNS, board.tableau, strict=True) if not column]
    ends = {pile[-1]: place for place, pile in zip(COLUMNS, board.tableau, strict=True) if pile}
    onto_card = longest_run(len(free_cells), len(spaces))
    for source, pile in zip(_SOURCES, board.piles, strict=False):
        if not pile:
            continue
        if (number := foundation_for(foundations, pile[-1])) is not None:
            yield Step(source, FOUNDATIONS[number])
        for length in range(1, min(run_length(pile), onto_card) + 1):
            targets = [ends[card] for card in BEARERS[pile[-length]] if card in ends]
            if spaces and length <= longest_run(len(free_cells), len(spaces) - 1):
                targets += spaces
            yield from (Step(source, target, length) for target in targets)
        if source in COLUMNS:
            yield from (Step(source, cell) for cell in free_cells)


def decide(board: Board, seat: int, move: str, autoplay: bool) -> list[Event]:
    if move == "resign":
        return [Event("board_ended", seat, {"reason": "resigned"})]
    if move == "undo":
        return [Event("move_undone", seat, {"steps": _way_back(board)})]
    events = [Event("card_moved", seat, _data(board, step_for(board, move)))]
    board = after(board, events[-1])
    while autoplay and (step := needless_step(board)):
        events.append(Event("card_autoplayed", seat, _data(board, step)))
        board = after(board, events[-1])
    if board.is_cleared:
        events.append(Event("board_ended", seat, {"reason": "cleared"}))
    return events


def played(board: Board, move: str, autoplay: bool) -> Board:
    """The board after a move. Raises `IllegalMove`."""
    for event in decide(board, 0, move, autoplay):
        board = after(board, event)
    return board


def needless_step(board: Board) -> Step | None:
    """Find a card that a foundation takes and that nothing can need."""
    foundations = board.foundations
    for source, pile in zip(_SOURCES, board.piles, strict=False):
        number = foundation_for(foundations, pile[-1]) if pile else None
        if number is not None and is_needless(foundations, pile[-1]):
            return Step(source, FOUNDATIONS[number])
    return None


def step_for(board: Board, move: str) -> Step:
    """Work out which cards a move takes, and where to. Raises `IllegalMove`."""
    places, _, count = move.partition("*")
    source, target = places.split(">")
    pile, length = board.pile(source), int(count or 1)
    if not pile:
        raise IllegalMove(
            "freecell_cell_is_empty" if source in CELLS else "freecell_column_is_empty"
        )
    card = pile[-1]
    if target == source or (source in CELLS and target in CELLS):
        rule = "freecell_already_in_cell" if source in CELLS else "freecell_same_column"
        raise IllegalMove(rule, card=card)
    if target in COLUMNS:
        column = board.pile(target)
        if column and not count:
            length = fitting_run(pile, column[-1]) or 1
        _check_run(board, pile, length, column)
    elif length > 1:
        raise IllegalMove("freecell_one_card_only")
    elif target == "f":
        target = _foundation(board, card)
    elif held := board.pile(target):
        raise IllegalMove("freecell_cell_is_taken", held_card=held[0])
    return Step(source, target, length)


def _foundation(board: Board, card: Card) -> str:
    number = foundation_for(board.foundations, card)
    if number is None:
        raise IllegalMove("freecell_foundation_not_ready", card=card, lower_card=BELOW[card])
    return FOUNDATIONS[number]


def _check_run(board: Board, pile: Pile, length: int, column: Pile) -> None:
    if length > run_length(pile):
        raise IllegalMove("freecell_not_a_run", count=length, run=run_length(pile))
    card = pile[-length]
    if column and not BEARERS[card]:
        raise IllegalMove("freecell_king_needs_space", card=card)
    if column and column[-1] not in BEARERS[card]:
        one, other = BEARERS[card]
        raise IllegalMove(
            "freecell_build_down", card=card, top_card=column[-1], one_card=one, other_card=other
        )
    cells, spare = board.cells.count(()), board.tableau.count(()) - (not column)
    if length > (most := longest_run(cells, spare)):
        raise IllegalMove(
            "freecell_run_too_long", count=length, most=most, cells=cells, columns=spare
        )


def _data(board: Board, step: Step) -> Json:
    card = board.pile(step.source)[-step.length]
    return {"card": card, "from": step.source, "to": step.target, "count": step.length}


def _way_back(board: Board) -> list[Json]:
    """The steps that take back the last move that stands, and first whatever autoplay added."""
    if not board.trail.latest:
        raise IllegalMove("freecell_nothing_to_undo")
    way = []
    while True:
        step = board.trail.latest[-1]
        way.append(_data(board, step.back))
        if not step.is_automatic:
            return way
        board = Board(shifted(board.piles, step.back), trail=board.trail.popped())
