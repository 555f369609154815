"""Why a hint's move is the next of its winning line."""

from clubcore.phrases import Phrase
from games.engine.freecell.board import CELLS, FOUNDATIONS, Board, Step
from games.engine.freecell.building import is_needless
from games.engine.freecell.moves import step_for
from games.engine.solitaire.foundations import foundation_for
from games.wording.cards import card_name

LOST = Phrase(
    "This position is lost: no line of play clears it. Take moves back, and try another way.",
    "Эта позиция проиграна: пасьянс отсюда не сходится. Отмените ходы и попробуйте иначе.",
)
LOST_DEAL = Phrase("This deal cannot be won at all.", "Этот расклад не сходится вовсе.")
UNKNOWN = Phrase(
    "No win was found from here, though there may be one.",
    "Решения отсюда найти не удалось, хотя оно может существовать.",
)

_WINS = Phrase(
    "{why} Moves to a win this way: {moves}.", "{why} Ходов до победы на этом пути: {moves}."
)
_NEEDLESS = Phrase("No card can need {card} now.", "На {card} больше нечего класть.")
_HOME = Phrase("The win does without {card} on the board.", "{card} на столе уже не понадобится.")
_FREES_CELL = Phrase("It frees a cell.", "Так освобождается ячейка.")
_EMPTIES = Phrase(
    "It empties a column, which doubles the run that can move.",
    "Так освобождается ряд, и переносить можно вдвое больше карт.",
)
_DIGS = Phrase(
    "It digs towards {card}, which can go to a foundation.",
    "Так мы добираемся до {card}: этой карте пора в дом.",
)
_UNCOVERS = Phrase("It uncovers {card}.", "Так открывается {card}.")


def reason(board: Board, line: list[str]) -> Phrase:
    return _WINS.fill(why=_purpose(board, step_for(board, line[0])), moves=len(line))


def _purpose(board: Board, step: Step) -> Phrase:
    pile = board.pile(step.source)
    left, card = pile[: -step.length], pile[-step.length]
    if step.target in FOUNDATIONS:
        return (_NEEDLESS if is_needless(board.foundations, card) else _HOME).fill(
            card=card_name(card)
        )
    if not left:
        return _FREES_CELL if step.source in CELLS else _EMPTIES
    for buried in reversed(left):
        if foundation_for(board.foundations, buried) is not None:
            return _DIGS.fill(card=card_name(buried))
    return _UNCOVERS.fill(card=card_name(left[-1]))
