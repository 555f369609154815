"""Who may look at a game."""

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.engine.protocol import Viewer
from games.engine.table import seating, secrecy
from games.engine.table.state import Table
from games.now import now
from games.play import admission

_PRIVATE = Phrase(
    "this game is private: you need its invitation or its share link",
    "это закрытая игра: нужно приглашение или ссылка для просмотра",
)
_NOT_FINISHED = Phrase("the game has not finished yet", "игра ещё не окончена")
_SEALED = Phrase(
    "a daily deal stays secret until its day is over",
    "расклад дня остаётся в тайне до конца дня",
)


def viewer(player: Player | None, table: Table) -> Viewer:
    return secrecy.viewer_of(table, player.ids if player else (), now())


def ensure_may_watch(
    player: Player | None, table: Table, invite: str | None = None, share: str | None = None
) -> None:
    """An invitation shows a table only while it has a seat to offer."""
    if not (
        not table.terms.private
        or (player is not None and table.seat_of(player.ids) is not None)
        or (table.status == "waiting" and seating.is_invited(table.terms, invite))
        or admission.may_watch_private(player, table, share)
    ):
        raise Forbidden(_PRIVATE)


def ensure_open(table: Table) -> None:
    if not secrecy.is_open(table, now()):
        raise Conflict(_SEALED if table.status == "finished" else _NOT_FINISHED)
