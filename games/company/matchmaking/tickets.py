"""Places in the queue of quick match: how long they last, and how they are shown."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts import blocks
from accounts.models import Player
from clubcore import sql
from games.company.models import Ticket
from games.company.notifications import lobby_updates
from games.engine.events import Json
from games.kinds.registry import KINDS
from games.log.commit import Commit

# Short, since a live table is of no use to somebody who has closed the page.
LIVE_LAPSE = timedelta(seconds=45)
LOOKED_AT = 30  # Of a queue's head. It is longer only if nearly all have blocked one another.
_SEARCHING_LIVE = "SELECT player_id FROM company_ticket WHERE player_id IN ({}) AND pace = 'live'"


def lapse_of(pace: str) -> datetime:
    long = timedelta(seconds=settings.CLUB_ASYNC_WAITING_SECONDS)
    return timezone.now() + (LIVE_LAPSE if pace == "live" else long)


def in_force() -> QuerySet[Ticket]:
    return Ticket.objects.filter(lapses_at__gt=timezone.now())


def waiting() -> QuerySet[Ticket]:
    return in_force().filter(game=None)


def queue(kind: str, pace: str, seats: int = 0) -> QuerySet[Ticket]:
    """Those who can be seated now, the longest waiting first."""
    return waiting().filter(kind=kind, pace=pace, seats=seats, away=False).order_by("since")


def of(player: Player) -> Ticket | None:
    return in_force().filter(player=player).first()


def issue(player: Player, kind: str, pace: str, entropy: str, seats: int = 0) -> None:
    """Gives the player a ticket in place of any other. A wait for another table's size counts."""
    former = waiting().filter(player=player, kind=kind, pace=pace).first()
    cancel(player)
    since = former.since if former else timezone.now()
    bots_at = since + timedelta(seconds=settings.CLUB_QUICK_MATCH_BOTS_SECONDS)
    times = {"since": since, "bots_at": bots_at, "lapses_at": lapse_of(pace)}
    Ticket(player=player, kind=kind, pace=pace, seats=seats, entropy=entropy, **times).save()
    _announce(player.id, kind, pace)


def searching_live(ids: Collection[str | None]) -> set[str]:
    """The few among these who have a live ticket. Every seating and every page asks."""
    return {id for (id,) in sql.select(_SEARCHING_LIVE, list(ids))} if ids else set()


def renew(player_id: str) -> None:
    """Notes that the player is still there."""
    live = waiting().filter(player=player_id, pace="live")
    if ticket := live.first():
        live.update(lapses_at=lapse_of("live"), away=False)
        if ticket.away:
            _announce(player_id, ticket.kind, ticket.pace)


def suspend(player_id: str) -> None:
    """Keeps a live ticket unmatched until its player's next page, or other tab, renews it."""
    live = waiting().filter(player=player_id, pace="live")
    if ticket := live.first():
        live.update(away=True)
        _announce(player_id, ticket.kind, ticket.pace)


def cancel(player: Player) -> None:
    _drop(Ticket.objects.filter(player=player))


def wants(commit: Commit) -> bool:
    return commit.table.terms.pace == "live" and commit.has("seat_taken")


def end_searches(commit: Commit) -> None:
    """Ends the search of who sits down at a live table, and of all whose live game begins."""
    table = commit.table
    seated = [event.data.get("player") for event in commit.events if event.type == "seat_taken"]
    ids = table.players if table.status == "playing" else seated
    if searching := searching_live(ids):
        _drop(Ticket.objects.filter(player__in=searching, pace="live", game=None))


def _drop(found: QuerySet[Ticket]) -> None:
    for player_id, kind, pace in found.values_list("player", "kind", "pace"):
        found.filter(player=player_id).delete()
        _announce(player_id, kind, pace)


def _announce(player_id: str, kind: str, pace: str) -> None:
    """Tells a ticket's holder, and the others who wait for that game, of a change."""
    others = waiting().filter(kind=kind, pace=pace, away=False).order_by("since")
    for id in {player_id, *others.values_list("player", flat=True)[:LOOKED_AT]}:
        lobby_updates.ticket_changed(id)


def carry_out_due() -> None:
    """Throws out the lapsed, and offers bots to those who have waited long enough."""
    now = timezone.now()
    _drop(Ticket.objects.filter(lapses_at__lte=now))
    untold = waiting().filter(told_of_bots=False, bots_at__lte=now)
    for player_id in untold.values_list("player", flat=True):
        untold.filter(player=player_id).update(told_of_bots=True)
        lobby_updates.ticket_changed(player_id)


def present(ticket: Ticket) -> Json:
    is_waiting = ticket.game_id is None
    shunned = {ticket.player_id, *blocks.blocked_with(ticket.player)}
    others = queue(ticket.kind, ticket.pace, ticket.seats).exclude(player__in=shunned).count()
    is_long = is_waiting and ticket.bots_at <= timezone.now()
    return {
        "kind": ticket.kind,
        "pace": ticket.pace,
        "seats": ticket.seats or KINDS[ticket.kind].match_seats,
        "status": "waiting" if is_waiting else "matched",
        "game": ticket.game_id,
        "waiting": 1 + others if is_waiting else 0,
        "since": ticket.since,
        "bots_at": ticket.bots_at,
        "bots_offered": is_long,
        "fewer_seats": _fewer_seats(ticket, shunned, others if is_long else 0),
    }


def _fewer_seats(ticket: Ticket, shunned: set[str], companions: int) -> Json | None:
    """Offers a smaller table where those who wait would fill it. Each must ask for it."""
    seats = KINDS[ticket.kind].fewer_seats
    if seats is None or ticket.seats or ticket.game_id:
        return None
    ready = queue(ticket.kind, ticket.pace, seats).exclude(player__in=shunned).count()
    return {"seats": seats, "ready": ready} if 1 + companions + ready >= seats else None
