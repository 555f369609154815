"""Who may look at a game."""

from collections.abc import Callable, Collection

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.engine.protocol import Viewer
from games.engine.table import seating, secrecy
from games.engine.table.state import Table
from games.now import now

# Each maps those of the given share keys that it knows to the ids of the games that they open.
SHARE_KEYS: list[Callable[[Collection[str]], dict[str, str]]] = []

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
        or may_watch_private(player, table, share)
    ):
        raise Forbidden(_PRIVATE)


def may_watch_private(player: Player | None, table: Table, share: str | None) -> bool:
    """Whether a caller who has no seat in this private game may watch it."""
    is_shared = share is not None and shared_games([share]).get(share) == table.id
    return is_shared or _is_moderator(player)


def belongs(player: Player | None, table: Table) -> bool:
    """Whether the caller may watch a private game with no link to it."""
    return (player is not None and table.seat_of(player.ids) is not None) or _is_moderator(player)


def _is_moderator(player: Player | None) -> bool:
    return player is not None and player.is_staff and player.has_perm("games.view_game")


def shared_games(keys: Collection[str]) -> dict[str, str]:
    """The game that each of these share keys opens. A key that opens none is left out."""
    return {key: game_id for find in SHARE_KEYS for key, game_id in find(keys).items()}


def share_topic(key: str) -> str:
    """The topic on which the revoking of a share key is published."""
    return f"share:{key}"


def ensure_open(table: Table) -> None:
    if not secrecy.is_open(table, now()):
        raise Conflict(_SEALED if table.status == "finished" else _NOT_FINISHED)
