"""Rematch: the same table again, with its seats kept for the same people."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts import directory
from accounts.models import Player
from clubcore import locks
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.company.models import Rematch
from games.company.notifications import game_notices, lobby_updates
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.log import read
from games.models import Seat
from games.play import admission, own_games, tables

_WENT_ON_WITHOUT = Phrase("the rematch has begun without you", "реванш начался без вас")
_SEATS_ARE_KEPT = Phrase(
    "this is a rematch: its seats are kept for the players of the earlier game",
    "это реванш: места оставлены для участников прошлой игры",
)
_NOT_ALL_HERE = Phrase(
    "there can be no rematch: a player of this game has been deleted, or merged with another",
    "реванш невозможен: профиль одного из участников удалён или объединён с другим",
)


def ask(player: Player, game_id: str, entropy: str = "") -> Table:
    """The first to ask makes the table, and the others join it."""
    played = own_games.load_played(player, game_id)
    with transaction.atomic():
        locks.acquire(f"rematch of {played.id}")
        rematch = current(played.id)
        if rematch is None:
            return _offer(player, played, entropy)
    if rematch.seat_of(player.ids) is not None:
        return rematch
    if rematch.status != "waiting":
        raise Conflict(_WENT_ON_WITHOUT)
    return tables.join(player, rematch.id, rematch.terms.invite, entropy)


def current(game_id: str) -> Table | None:
    """An offer that closed before its start is gone, and can be made anew."""
    rematch = Rematch.objects.filter(of=game_id).order_by("-id").first()
    if rematch is None:
        return None
    table = read.load(rematch.game_id)
    return None if table.status == "finished" and table.started_at is None else table


def ensure_expected(person: Player, table: Table) -> None:
    """Refuses a rematch's seat to anybody who did not play the earlier game."""
    rematch = Rematch.objects.filter(game=table.id).first()
    if rematch and not Seat.objects.filter(game=rematch.of_id, player__in=person.ids).exists():
        raise Forbidden(_SEATS_ARE_KEPT)


def is_rematch() -> Exists:
    return Exists(Rematch.objects.filter(game=OuterRef("id")))


def _offer(player: Player, played: Table, entropy: str) -> Table:
    company = {one for one in directory.behind(played.players).values() if not one.deleted_at}
    if len(company) < len(played.players):
        raise Conflict(_NOT_ALL_HERE)
    admission.ensure_unblocked(player, played.players)
    table = tables.create(player, _the_same(played, entropy))
    Rematch.objects.create(game_id=table.id, of_id=played.id)
    for other in company - {player}:
        game_notices.notify(other, "rematch", played)
        lobby_updates.rematch_offered(other.id, played.id, table.id)
    return table


def _the_same(table: Table, entropy: str) -> tables.Wish:
    """It asks for no least Authority, since its people have been let in once."""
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
    )
