"""Rematch: the same table again, with its seats kept for the same people."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts import directory, standing
from accounts.models import Player
from clubcore import locks
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.company.models import Rematch
from games.company.notifications import lobby_updates
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.log import read
from games.models import Seat
from games.play import admission, own_games, tables

_SEATS_ARE_KEPT = Phrase(
    "this is a rematch: its seats are kept for the players of the earlier game",
    "это реванш: места оставлены для участников прошлой игры",
)
_NOT_ALL_HERE = Phrase(
    "there can be no rematch: a player of this game has been deleted, or merged with another",
    "реванш невозможен: профиль одного из участников удалён или объединён с другим",
)
# It does not tell of a ban.
_CANNOT_COME = Phrase(
    "there can be no rematch for now: a player of this game cannot take a seat",
    "реванш пока невозможен: один из участников не может сесть за стол",
)


def ask(player: Player, game_id: str, entropy: str = "") -> Table:
    """Offers a rematch, or accepts the offer that stands."""
    played = own_games.load_played(player, game_id)
    with transaction.atomic():
        locks.acquire(f"rematch of {played.id}")
        rematch = current(played.id)
        if rematch is None or not _stands(rematch, played, player):
            return _offer(player, played, entropy)
    if rematch.seat_of(player.ids) is not None:
        return rematch
    return tables.join(player, rematch.id, rematch.terms.invite, entropy)


def current(game_id: str) -> Table | None:
    """Finds the latest rematch of a game, unless that closed before its start."""
    rematch = Rematch.objects.filter(of=game_id).order_by("-id").first()
    if rematch is None:
        return None
    table = read.load(rematch.game_id)
    return None if table.status == "finished" and table.started_at is None else table


def ensure_expected(person: Player, table: Table) -> None:
    """Keeps the seats of a rematch from table version 1, which could not invite anybody."""
    if table.terms.table_version >= 2:
        return
    rematch = Rematch.objects.filter(game=table.id).first()
    if rematch and not Seat.objects.filter(game=rematch.of_id, player__in=person.ids).exists():
        raise Forbidden(_SEATS_ARE_KEPT)


def is_rematch() -> Exists:
    return Exists(Rematch.objects.filter(game=OuterRef("id")))


def _stands(rematch: Table, played: Table, player: Player) -> bool:
    """Whether the rematch waits for this player, or is being played by the whole company."""
    if rematch.status == "waiting":
        has_room = rematch.has_open_seat and set(rematch.barred).isdisjoint(player.ids)
        return has_room or any(id in player.ids for id in rematch.named)
    company = set(directory.behind(played.players).values())
    is_whole = set(directory.behind(rematch.players).values()) == company
    return rematch.status == "playing" and is_whole


def _offer(player: Player, played: Table, entropy: str) -> Table:
    company = {one for one in directory.behind(played.players).values() if not one.deleted_at}
    if len(company) < len(played.players):
        raise Conflict(_NOT_ALL_HERE)
    admission.ensure_unblocked(player, played.players)
    admission.ensure_may_play(player)
    if standing.shut_out(company):
        raise Conflict(_CANNOT_COME)
    others = sorted(other.id for other in company - {player})
    table = tables.create(player, _the_same(played, others, entropy))
    Rematch.objects.create(game_id=table.id, of_id=played.id)
    for other_id in others:
        lobby_updates.rematch_offered(other_id, played.id, table.id)
    return table


def _the_same(table: Table, invited: list[str], entropy: str) -> tables.Wish:
    """Repeats a table, less its least Authority: its people have been let in once."""
    terms = table.terms
    return tables.Wish(
        kind=terms.kind,
        pace=terms.pace,
        seats=terms.seats,
        bots=[seat.bot for seat in table.seats if seat.bot],
        private=terms.private,
        hints=terms.hints,
        options=KINDS[terms.kind].rematch_options(terms.options),
        setup=terms.setup,
        entropy=entropy,
        invited=invited,
        move_seconds=terms.move_ms and terms.move_ms / 1000,
        members_only=terms.members_only,
        rematch_of=table.id,
    )
