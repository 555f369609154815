"""Quick match: seats those who wait for the same game and pace, the longest waiting first."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from typing import cast

from django.conf import settings
from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts import blocks, directory
from accounts.models import Player
from clubcore import locks
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid, NotFound, Problem
from games.company.matchmaking import tickets, waiting_seats
from games.company.models import Ticket
from games.company.notifications import game_notices, lobby_updates
from games.engine.table.state import Pace
from games.kinds.registry import KINDS
from games.play import admission, tables

_NOT_WAITING = Phrase("you are not in the queue of quick match", "вы не стоите в очереди на игру")
_PLAYED_ALONE = Phrase("kind: {game} is played alone", "kind: в игру {game} играют в одиночку")
_NO_SUCH_TABLE = Phrase(
    "seats: for this game quick match takes {allowed}", "seats: для этой игры можно {allowed}"
)
_TOO_SOON = Phrase(
    "bots are offered after {seconds:g} s of waiting for people",
    "ботов можно позвать, подождав людей {seconds:g} с",
)


def ask(
    player: Player, kind: str, pace: Pace, entropy: str = "", seats: int | None = None
) -> Ticket:
    """Asking for the same again keeps one's place."""
    size = _size(kind, seats)
    admission.ensure_no_bot(player)
    admission.ensure_may_play(player)
    with _the_queue():
        if tickets.waiting().filter(player=player, kind=kind, pace=pace, seats=size).exists():
            tickets.renew(player.id)
        else:
            tickets.issue(player, kind, pace, entropy, size)
    _match(kind, pace, size, player.id)
    return current(player)


def current(player: Player) -> Ticket:
    if (ticket := tickets.of(player)) is None:
        raise NotFound(_NOT_WAITING)
    return ticket


def take_bots(player: Player, level: str) -> Ticket:
    """Seats the player with bots, and with whoever else has been offered them.

    If people were found first, that game stands.
    """
    with _the_queue():
        ticket = current(player)
        if ticket.game_id is None:
            if timezone.now() < ticket.bots_at:
                raise Conflict(_TOO_SOON.fill(seconds=settings.CLUB_QUICK_MATCH_BOTS_SECONDS))
            party = _with_the_offered(ticket)
            _seat(party, [level] * (_seats(ticket.kind, ticket.seats) - len(party)), player.id)
    return ticket


def _with_the_offered(ticket: Ticket) -> list[Ticket]:
    offered = tickets.queue(ticket.kind, ticket.pace, ticket.seats)
    offered = offered.filter(bots_at__lte=timezone.now())
    party, shunned = [ticket], {ticket.player_id, *blocks.blocked_with(ticket.player)}
    for other in offered.select_related("player")[: tickets.LOOKED_AT]:
        if other.player_id not in shunned and len(party) < _seats(ticket.kind, ticket.seats):
            party.append(other)
            shunned |= blocks.blocked_with(other.player)
    if len(party) > 1 and not _all_may_play(party):
        return _with_the_offered(current(ticket.player))
    directory.lock_all([ticket.player_id])
    return party


def match_all() -> None:
    """For what no request sets off: a block lifted, or a server that died before it matched."""
    queues = tickets.waiting().values_list("kind", "pace", "seats").annotate(Count("player"))
    for kind, pace, size, length in queues:
        if length >= _seats(kind, size):
            _match(kind, pace, size)


@contextmanager
def _the_queue() -> Iterator[None]:
    with transaction.atomic():
        locks.acquire("quick match")
        yield


def _seats(kind: str, size: int = 0) -> int:
    if (usual := KINDS[kind].match_seats) is None:
        raise Invalid(_PLAYED_ALONE.fill(game=KINDS[kind].quoted_title))
    return size or usual


def _size(kind: str, seats: int | None) -> int:
    """A ticket's `seats` for what was asked: 0 for the kind's usual table."""
    usual = _seats(kind)
    allowed = [usual, *filter(None, [KINDS[kind].fewer_seats])]
    if seats not in (None, *allowed):
        raise Invalid(_NO_SUCH_TABLE.fill(allowed=", ".join(map(str, allowed))))
    return 0 if seats in (None, usual) else allowed[-1]


def _match(kind: str, pace: str, size: int, asker: str | None = None) -> None:
    queue = tickets.queue(kind, pace, size).select_related("player")
    while True:
        with _the_queue():
            party = _first_party(list(queue[: tickets.LOOKED_AT]), _seats(kind, size))
            if not party:
                return
            if _all_may_play(party):
                _seat(party, [], asker)


def _first_party(queue: list[Ticket], size: int) -> Sequence[Ticket]:
    if len(queue) < size:
        return ()
    shunned = {ticket.player_id: blocks.blocked_with(ticket.player) for ticket in queue}
    for party in combinations(queue, size):
        if not any(a.player_id in shunned[b.player_id] for a, b in combinations(party, 2)):
            return party
    return ()


def _all_may_play(party: Sequence[Ticket]) -> bool:
    """Locks the party, and sends from the queue those who can no longer be seated."""
    held = directory.lock_all(ticket.player_id for ticket in party)
    for ticket in party:
        if held[ticket.player_id] != ticket.player or not _may_play(held[ticket.player_id]):
            tickets.cancel(ticket.player)
    return len(tickets.waiting().filter(player__in=list(held)).select_for_update()) == len(party)


def _may_play(person: Player) -> bool:
    try:
        admission.ensure_may_play(person)
    except Problem:
        return False
    return person.is_active


def _seat(party: Sequence[Ticket], bots: list[str], asker: str | None) -> None:
    """Starts the party's game. All but the one who has just asked may be looking elsewhere.

    It is one transaction, so nobody else sees the table while it has a free seat.
    """
    host, *others = party
    pace, seats = cast(Pace, host.pace), _seats(host.kind, host.seats)
    wish = tables.Wish(host.kind, pace, seats, bots, entropy=host.entropy)
    table = tables.create(host.player, wish, away=host.player_id != asker)
    for ticket in others:
        tables.join(ticket.player, table.id, entropy=ticket.entropy, away=ticket.player_id != asker)
    for ticket in party:
        ticket.game_id, ticket.lapses_at = table.id, tickets.lapse_of("live")
        ticket.save()
        lobby_updates.ticket_changed(ticket.player_id)
        if others and (pace == "async" or ticket.player_id != asker):
            game_notices.notify(ticket.player, "quick_match", table)
        if pace == "live":  # Or a table that fills later would be a second live game.
            get_up = partial(waiting_seats.free_those_for_strangers, ticket.player)
            transaction.on_commit(get_up, robust=True)
