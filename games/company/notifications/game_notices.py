"""The notices about games. They name nobody and quote nothing, so a deletion leaves no trace."""

from collections.abc import Collection, Sequence

from django.db import transaction

from accounts import notices
from accounts.models import Player
from clubcore.ids import new_id
from clubcore.phrases import Phrase
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.models import Game
from games.play.access import page_of

__all__ = ["notify", "notify_of_damage", "notify_of_voiding", "page_of", "stop_calling"]

_TEXTS = {
    "your_turn": Phrase("{game}: it is your turn.", "{game}: ваш ход."),
    "turn_reminder": Phrase(
        "{game}: the time for your move is running out.", "{game}: время на ваш ход истекает."
    ),
    "move_missed": Phrase(
        "{game}: you missed a move. Three in a row cost the seat.",
        "{game}: вы пропустили ход. Три пропуска подряд стоят места за столом.",
    ),
    "seat_lost": Phrase(
        "{game}: your time ran out, and a bot plays for you. Take your seat back before the end.",
        "{game}: время вышло, и за вас играет бот. Вернитесь за стол, пока игра не окончена.",
    ),
    "game_started": Phrase("{game}: your game has begun.", "{game}: ваша игра началась."),
    "game_finished": Phrase("{game}: the game is over.", "{game}: игра окончена."),
    "afterword": Phrase(
        "{game}: a player has sent you an afterword.", "{game}: вам написали послесловие."
    ),
    "afterword_restored": Phrase(
        "{game}: an afterword to you is back on the game's card after an appeal. You can hide it.",
        "{game}: после апелляции послесловие вам снова видно на карточке игры. Его можно скрыть.",
    ),
    "game_voided": Phrase(
        "{game}: a moderator has voided the game. For all its players, it no longer counts "
        "towards the rating, statistics or Authority.",
        "{game}: модератор аннулировал игру. Никому из участников она больше не идёт "
        "ни в рейтинг, ни в статистику, ни в Авторитет.",
    ),
    "game_reinstated": Phrase(
        "{game}: the voided game counts again.",
        "{game}: аннулированная игра снова идёт в зачёт.",
    ),
    "challenge": Phrase("{game}: you are challenged to a game.", "{game}: вас зовут сыграть."),
    "challenge_declined": Phrase(
        "{game}: a player has declined your challenge.", "{game}: ваш вызов отклонили."
    ),
    "removed": Phrase(
        "{game}: the host has removed you from the table.", "{game}: хозяин убрал вас из-за стола."
    ),
    "rematch": Phrase("{game}: you are offered a rematch.", "{game}: вам предлагают реванш."),
    "quick_match": Phrase(
        "{game}: company is found, and the game has begun.",
        "{game}: соперники нашлись, игра началась.",
    ),
}
_BOARD_LOST = Phrase(
    "{game}: your time ran out, and your board has ended.",
    "{game}: время вышло, и ваш расклад завершён.",
)
_DAMAGED = Phrase(
    "The record of one of your games is damaged, so it cannot go on. It counts against nobody.",
    "Запись одной из ваших игр повреждена, и продолжить её нельзя. Никому она в вину не идёт.",
)
_SEVERAL_VOIDED = Phrase(
    "A moderator has voided {count} of your games. For all their players, they no longer count "
    "towards the rating, statistics or Authority. They are marked in your history.",
    "Модератор аннулировал несколько ваших игр: {count}. Никому из участников они больше не идут "
    "ни в рейтинг, ни в статистику, ни в Авторитет. Они отмечены в вашей истории.",
)
_SEVERAL_REINSTATED = Phrase(
    "{count} of your voided games count again.",
    "Несколько ваших аннулированных игр снова идут в зачёт: {count}.",
)
KINDS_OF_NOTICE = (*_TEXTS, "game_damaged")
CALLS_TO_MOVE = ("your_turn", "turn_reminder")
CALLS_TO_COME = ("game_started", "quick_match")
CALLS_TO_SIT = ("challenge", "rematch")
LOSSES = ("move_missed", "seat_lost")
# Of each of these groups, a player has only the latest notice of a game.
_SUPERSEDING = ((*CALLS_TO_MOVE, "game_finished"), CALLS_TO_COME, LOSSES)
_PUSHED = (*CALLS_TO_MOVE, *CALLS_TO_COME, *CALLS_TO_SIT, "seat_lost")


def notify(person: Player, kind: str, table: Table, occasion: object = "") -> None:
    """Sends a notice, once for each kind, game and occasion."""
    if not (person := person.person).deleted_at:
        with transaction.atomic(savepoint=False):
            send_all([draft(person.id, kind, table, occasion)])


def draft(person_id: str, kind: str, table: Table, occasion: object = "") -> notices.Draft:
    text = _BOARD_LOST if kind == "seat_lost" and table.rules.own_boards else _TEXTS[kind]
    text = text.fill(game=KINDS[table.terms.kind].quoted_title)
    key = f"{kind}:{table.id}:{occasion}"
    return notices.Draft(person_id, kind, text, page_of(table.id), key, kind in _PUSHED)


def send_all(drafts: Sequence[notices.Draft]) -> None:
    """Sends notices in place of those that they supersede. Call it in a transaction."""
    for group in _SUPERSEDING:
        pages = [(one.player_id, one.link, one.key) for one in drafts if one.kind in group]
        notices.withdraw_all(pages, group)
    notices.send_all(drafts)


def notify_of_damage(game: Game) -> None:
    ids = list(game.seats.exclude(player=None).values_list("player", flat=True))
    notices.outdate(ids, CALLS_TO_MOVE, page_of(game.id))
    for player_id in ids:
        key = f"game_damaged:{game.id}"
        notices.notify(player_id, "game_damaged", _DAMAGED, link=page_of(game.id), key=key)


def notify_of_voiding(person: Player, tables: Sequence[Table], is_void: bool) -> None:
    """One notice, however many games are voided or reinstated at once."""
    kind = "game_voided" if is_void else "game_reinstated"
    if len(tables) == 1:
        notify(person, kind, tables[0], new_id())
    else:
        text = _SEVERAL_VOIDED if is_void else _SEVERAL_REINSTATED
        notices.notify(person.id, kind, text.fill(count=len(tables)), link="/me")


def stop_calling(
    ids: Collection[str], table: Table, kinds: Collection[str] = CALLS_TO_MOVE
) -> None:
    """Marks as read the calls that these players have answered, or no longer need to."""
    notices.outdate(ids, kinds, page_of(table.id))
