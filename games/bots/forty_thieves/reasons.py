"""Why a hint's move is the one to make, said of the position in hand."""

from collections.abc import Sequence

from clubcore.phrases import Phrase
from games.bots.forty_thieves.lines import is_harmless
from games.engine.cards import Card
from games.engine.forty_thieves.board import WASTE, Board
from games.engine.forty_thieves.building import ABOVE, BELOW, foundation_for
from games.engine.forty_thieves.moves import legal, played
from games.engine.forty_thieves.stuck import is_stuck
from games.wording.cards import card_name

_TO_FOUNDATION = Phrase("Send {card} to a foundation", "Отправьте {card} в дом")
_ONTO_CARD = Phrase("Put {card} on {under}", "Положите {card} на {under}")
_INTO_SPACE = Phrase("Put {card} in an empty column", "Положите {card} в пустой ряд")

_ACE = Phrase("an ace is of no use anywhere else", "туз больше нигде не пригодится")
_HARMLESS = Phrase(
    "both {lower} are already up, so no card needs it",
    "обе карты {lower} уже там, и класть на эту нечего",
)
_EMPTIES = Phrase(
    "that empties a column, which takes any card",
    "освободится ряд, а в него можно положить любую карту",
)
_FREES = Phrase(
    "that uncovers {freed}, which can go to a foundation",
    "откроется {freed}, а эту карту уже ждут в доме",
)
_FOLLOWS = Phrase("then {goal} can follow it", "следом туда уйдёт {goal}")
_LEADS_UP = Phrase(
    "that is a step towards sending {goal} to a foundation",
    "это шаг к тому, чтобы отправить в дом {goal}",
)
_LEADS_TO_SPACE = Phrase(
    "that is a step towards emptying a column", "это шаг к тому, чтобы освободить ряд"
)
_LEADS_FROM_WASTE = Phrase(
    "that prepares a way out of the waste for {goal}", "так вы готовите выход из отбоя для {goal}"
)
_BEFORE_DRAW = Phrase(
    "left in the waste, it would be buried by the next draw",
    "иначе эту карту накроет в отбое следующая из колоды",
)
_MAKES_ROOM = Phrase("then {goal} can go on it", "тогда сверху ляжет {goal}")
_UNCOVERS = Phrase("that uncovers {freed}", "так откроется {freed}")
_CLEARS_WASTE = Phrase("that empties the waste", "так отбой опустеет")

_DRAW_NO_MOVE = Phrase("No card can move, so draw.", "Ходов нет — берите карту из колоды.")
_DRAW_NO_PLACE = Phrase(
    "Draw: {card} has nowhere to go, and nor has any other card.",
    "Берите карту из колоды: {card} положить некуда, и других ходов нет.",
)
_DRAW_KEEP_SPACE = Phrase(
    "Draw: an empty column is best saved for a card that needs it more.",
    "Берите карту из колоды, а пустой ряд приберегите для карты, которой он нужнее.",
)
_DRAW_KEEP_DOWN = Phrase(
    "Draw: {card} could go to a foundation, but it is better kept in play for now.",
    "Берите карту из колоды: {card} можно отправить в дом, но с этим лучше не спешить.",
)
_DRAW_SAME_PLACE = Phrase(
    "Draw: moving {card} from one {under} to the other gains nothing.",
    "Берите карту из колоды: перекладывать {card} на вторую карту {under} незачем.",
)
_DRAW_HOLD_BACK = Phrase(
    "Draw: {card} could go on {under}, but it is better to leave {under} open.",
    "Берите карту из колоды: {card} можно положить на {under}, но лучше эту карту не закрывать.",
)
_DRAW_ODDS = Phrase(
    "The chance that the new card fits a foundation or another card is {useful} in {stock}.",
    "Шанс, что новая карта сразу пойдёт в дом или на свою масть, — {useful} из {stock}.",
)

_STUCK = Phrase(
    "The stock is empty, and no run of moves frees the waste or sends a card up: "
    "you stop at {cards} of 104.",
    "Колода кончилась, и никакие перекладывания не тронут отбой и не пополнят дома: "
    "собрано {cards} из 104.",
)
_NO_WAY_FOUND = Phrase(
    "The stock is empty, and no way was found to send up another card: you stop at {cards} of 104.",
    "Колода кончилась, и способа собрать ещё хоть одну карту не нашлось: собрано {cards} из 104.",
)
_MAY_UNDO = Phrase(
    "Resign, unless you would rather undo and try another way.",
    "Можно сдаться или отменить ход и попробовать иначе.",
)


def reason(board: Board, line: Sequence[str], autoplay: bool, can_undo: bool) -> Phrase:
    """For the first move of a line."""
    if line[0] == "resign":
        end = (_STUCK if is_stuck(board) else _NO_WAY_FOUND).fill(cards=board.cards)
        return _joined("{} {}", end, _MAY_UNDO) if can_undo else end
    if line[0] == "draw":
        return _joined("{} {}", _why_draw(board), _odds(board))
    return _joined("{}: {}.", _action(board, line[0]), _gain(board, line, autoplay))


def _action(board: Board, move: str) -> Phrase:
    target, card = move.partition(">")[2], card_name(_moving(board, move))
    if target == "f":
        return _TO_FOUNDATION.fill(card=card)
    if under := board.pile(target):
        return _ONTO_CARD.fill(card=card, under=card_name(under[-1]))
    return _INTO_SPACE.fill(card=card)


def _gain(board: Board, line: Sequence[str], autoplay: bool) -> Phrase:
    source, target = line[0].split(">")
    *rest, card = board.pile(source)
    if target == "f" and is_harmless(board, card):
        return _HARMLESS.fill(lower=card_name(BELOW[card])) if card in BELOW else _ACE
    if not rest and source != WASTE:
        return _EMPTIES
    if rest and foundation_for(board.foundations, rest[-1]) is not None:
        return _FREES.fill(freed=card_name(rest[-1]))
    if source == WASTE and board.stock:
        return _BEFORE_DRAW
    if goal := _goal(board, line, autoplay):
        return goal
    return _UNCOVERS.fill(freed=card_name(rest[-1])) if rest else _CLEARS_WASTE


def _goal(board: Board, line: Sequence[str], autoplay: bool) -> Phrase | None:
    """The first thing that the rest of the line achieves."""
    spaces, target = board.tableau.count(()), line[0].partition(">")[2]
    board = played(board, line[0], autoplay)
    for number, move in enumerate(line[1:]):
        goal = card_name(_moving(board, move))
        if move.endswith(">f"):
            follows = number == 0 and target == "f"
            return (_FOLLOWS if follows else _LEADS_UP).fill(goal=goal)
        if number == 0 and move.endswith(target):
            return _MAKES_ROOM.fill(goal=goal)
        if move.startswith(WASTE):
            return _LEADS_FROM_WASTE.fill(goal=goal)
        board = played(board, move, autoplay)
        if board.tableau.count(()) > spaces:
            return _LEADS_TO_SPACE
    return None


def _why_draw(board: Board) -> Phrase:
    """Answers the most tempting of the moves that are passed over."""
    moves = [move for move in legal(board) if ">" in move]
    if up := next((move for move in moves if move.endswith(">f")), None):
        return _DRAW_KEEP_DOWN.fill(card=card_name(_moving(board, up)))
    if () in board.tableau:
        return _DRAW_KEEP_SPACE
    if not moves:
        return (
            _DRAW_NO_PLACE.fill(card=card_name(board.waste[-1])) if board.waste else _DRAW_NO_MOVE
        )

    def changes_nothing(move: str) -> bool:
        source, target = move.split(">")
        return source != WASTE and board.pile(source)[-2:-1] == board.pile(target)[-1:]

    move = min(moves, key=changes_nothing)
    card = _moving(board, move)
    reason = _DRAW_SAME_PLACE if changes_nothing(move) else _DRAW_HOLD_BACK
    return reason.fill(card=card_name(card), under=card_name(ABOVE[card]))


def _odds(board: Board) -> Phrase:
    tops, foundations = {column[-1] for column in board.tableau if column}, board.foundations
    useful = sum(
        ABOVE.get(card) in tops or foundation_for(foundations, card) is not None
        for card in board.stock
    )
    return _DRAW_ODDS.fill(useful=useful, stock=len(board.stock))


def _moving(board: Board, move: str) -> Card:
    return board.pile(move.partition(">")[0])[-1]


def _joined(pattern: str, first: Phrase, second: Phrase) -> Phrase:
    return Phrase(pattern.format(first.en, second.en), pattern.format(first.ru, second.ru))
