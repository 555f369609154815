"""The notices about games. They name nobody and quote nothing, so a deletion leaves no trace."""

from collections.abc import Collection

from accounts import notices
from accounts.models import Player
from clubcore.phrases import Phrase
from games.engine.table.state import Table

_GAMES = {
    "thousand": Phrase("Thousand", "«Тысяча»"),
    "forty_thieves": Phrase("Forty Thieves", "«Сорок разбойников»"),
}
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
_CALLS_TO_MOVE = ("your_turn", "turn_reminder")


def notify(person: Player, kind: str, table: Table, occasion: object = "") -> None:
    """Once for each kind, game and occasion."""
    notices.notify(
        person.id,
        kind,
        _TEXTS[kind].fill(game=_GAMES[table.terms.kind]),
        link=page_of(table.id),
        key=f"{kind}:{table.id}:{occasion}",
        mail=person.mail_turns and kind in _CALLS_TO_MOVE,
    )


def stop_calling(ids: Collection[str], table: Table) -> None:
    """These players have moved, or need not: the calls to move no longer count as unread."""
    notices.outdate(ids, _CALLS_TO_MOVE, page_of(table.id))


def page_of(game_id: str) -> str:
    return f"/g/{game_id}"
