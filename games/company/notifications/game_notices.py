"""The notices about games. They name nobody and quote nothing, so a deletion leaves no trace."""

from collections.abc import Collection

from accounts import notices
from accounts.models import Player
from clubcore.phrases import Phrase
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.models import Game

_TEXTS = {
    "your_turn": Phrase("{game}: it is your turn.", "{game}: ваш ход."),
    "turn_reminder": Phrase(
        "{game}: the time for your move is running out.", "{game}: время на ваш ход истекает."
    ),
    "game_finished": Phrase("{game}: the game is over.", "{game}: игра окончена."),
    "afterword": Phrase(
        "{game}: a player has sent you an afterword.", "{game}: вам написали послесловие."
    ),
    "rematch": Phrase("{game}: you are offered a rematch.", "{game}: вам предлагают реванш."),
    "quick_match": Phrase(
        "{game}: company is found, and the game has begun.",
        "{game}: соперники нашлись, игра началась.",
    ),
}
_DAMAGED = Phrase(
    "The record of one of your games is damaged, so it cannot go on. It counts against nobody.",
    "Запись одной из ваших игр повреждена, и продолжить её нельзя. Никому она в вину не идёт.",
)
_CALLS_TO_MOVE = ("your_turn", "turn_reminder")


def notify(person: Player, kind: str, table: Table, occasion: object = "") -> None:
    """Sends a notice, once for each kind, game and occasion."""
    notices.notify(
        person.id,
        kind,
        _TEXTS[kind].fill(game=KINDS[table.terms.kind].quoted_title),
        link=page_of(table.id),
        key=f"{kind}:{table.id}:{occasion}",
        mail=person.mail_turns and kind in _CALLS_TO_MOVE,
    )


def notify_of_damage(game: Game) -> None:
    ids = list(game.seats.exclude(player=None).values_list("player", flat=True))
    notices.outdate(ids, _CALLS_TO_MOVE, page_of(game.id))
    for player_id in ids:
        key = f"game_damaged:{game.id}"
        notices.notify(player_id, "game_damaged", _DAMAGED, link=page_of(game.id), key=key)


def stop_calling(ids: Collection[str], table: Table) -> None:
    """These players have moved, or need not: the calls to move no longer count as unread."""
    notices.outdate(ids, _CALLS_TO_MOVE, page_of(table.id))


def page_of(game_id: str) -> str:
    return f"/g/{game_id}"
