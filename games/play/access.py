"""Who may look at a game."""

from collections.abc import Callable, Collection

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.engine.protocol import Viewer
from games.engine.table import seating, secrecy
from games.engine.table.state import Table
from games.now import now
from games.wording.table import REFUSALS

# Each maps those of the given share keys that it knows to the ids of the games that they open.
SHARE_KEYS: list[Callable[[Collection[str]], dict[str, str]]] = []

# Each says whether the deal that a finished game shares may now be shown.
UNSEALERS: list[Callable[[Table], bool]] = []
# Each says whether a player with no seat in a private game belongs to its company.
COMPANIONS: list[Callable[[Player, Table], bool]] = []

_SHARED = Phrase(
    "others are playing these same cards, so the game opens once they have all finished",
    "эти же карты сейчас у других, поэтому партия откроется, когда все доиграют",
)
_PRIVATE = Phrase(
    "this game is private: you need its invitation or its share link",
    "это закрытая игра: нужно приглашение или ссылка для просмотра",
)
_CLOSED = Phrase("this table closed before it filled", "этот стол закрылся, не дождавшись игроков")
_BEGUN_WITHOUT = Phrase(
    "this table has filled, and its game began without you",
    "за этим столом заняли все места, и игра началась без вас",
)
_REMOVED = REFUSALS["removed_by_host"]
_NOT_FINISHED = Phrase("the game has not finished yet", "игра ещё не окончена")
_SEALED = Phrase(
    "a daily deal stays secret until its day is over",
    "расклад дня остаётся в тайне до конца дня",
)


def viewer(player: Player | None, table: Table) -> Viewer:
    return Viewer(table.seat_of(player.ids if player else ()), is_open(table))


def is_open(table: Table) -> bool:
    """Whether the game is over, and its secrets may be shown."""
    if secrecy.is_open(table, now()):
        return True
    is_held = table.status == "finished" and table.terms.shares_deal
    return is_held and any(unseals(table) for unseals in UNSEALERS)


def is_hidden(table: Table) -> bool:
    """Whether even what lies face up is for its own players alone."""
    return table.terms.shares_deal and not is_open(table)


def ensure_may_watch(
    player: Player | None, table: Table, invite: str | None = None, share: str | None = None
) -> None:
    """Refuses a private game. An invitation shows its table only while that is waiting."""
    ids = player.ids if player else ()
    if table.seat_of(ids) is not None:
        return
    if is_hidden(table):
        raise Forbidden(_SHARED, rule="deal_is_shared")
    if not table.terms.private:
        return
    is_called = any(id in ids for id in table.terms.invited or ())
    is_invited = is_called or seating.is_invited(table.terms, invite)
    is_removed = any(id in ids for id in table.barred)
    is_expected = is_invited and table.status == "waiting" and not is_removed
    if is_expected or may_watch_private(player, table, share):
        return
    if is_removed:
        raise Forbidden(_REMOVED, rule="removed_by_host")
    if not is_invited:
        raise Forbidden(_PRIVATE)
    if table.started_at is None:
        raise Forbidden(_CLOSED, rule="table_closed")
    raise Forbidden(_BEGUN_WITHOUT, rule="begun_without_you")


def page_of(game_id: str) -> str:
    return f"/g/{game_id}"


def may_watch_private(player: Player | None, table: Table, share: str | None) -> bool:
    """Whether a caller who has no seat in this private game may watch it."""
    is_shared = share is not None and shared_games([share]).get(share) == table.id
    return is_shared or belongs(player, table)


def belongs(player: Player | None, table: Table) -> bool:
    """Whether the caller may watch a private game with no link to it."""
    if player is None:
        return False
    is_seated = table.seat_of(player.ids) is not None
    return is_seated or _is_moderator(player) or any(one(player, table) for one in COMPANIONS)


def _is_moderator(player: Player | None) -> bool:
    if player is None or player.token_scopes is not None:  # A program gets no moderator's rights.
        return False
    return player.is_staff and player.has_perm("games.view_game")


def shared_games(keys: Collection[str]) -> dict[str, str]:
    """The game that each of these share keys opens. A key that opens none is left out."""
    return {key: game_id for find in SHARE_KEYS for key, game_id in find(keys).items()}


def share_topic(key: str) -> str:
    """The topic on which the revoking of a share key is published."""
    return f"share:{key}"


def ensure_open(table: Table) -> None:
    if not is_open(table):
        sealed = _SEALED if table.terms.sealed_until else _SHARED
        raise Conflict(sealed if table.status == "finished" else _NOT_FINISHED)
