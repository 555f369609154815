"""Places in the queue of quick match: how long they last, and how they are shown."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.company.models import Ticket
from games.company.notifications import lobby_updates
from games.engine.events import Json

# Short, since a live table is of no use to somebody who has closed the page.
LIVE_LAPSE = timedelta(seconds=45)


def lapse_of(pace: str) -> datetime:
    long = timedelta(seconds=settings.CLUB_ASYNC_WAITING_SECONDS)
    return timezone.now() + (LIVE_LAPSE if pace == "live" else long)


def in_force() -> QuerySet[Ticket]:
    return Ticket.objects.filter(lapses_at__gt=timezone.now())


def waiting() -> QuerySet[Ticket]:
    return in_force().filter(game=None)


def of(player: Player) -> Ticket | None:
    return in_force().filter(player=player).first()


def issue(player: Player, kind: str, pace: str, entropy: str) -> None:
    """In place of any other that the player holds."""
    now = timezone.now()
    bots_at = now + timedelta(seconds=settings.CLUB_QUICK_MATCH_BOTS_SECONDS)
    times = {"since": now, "bots_at": bots_at, "lapses_at": lapse_of(pace)}
    Ticket(player=player, kind=kind, pace=pace, entropy=entropy, **times).save()
    lobby_updates.ticket_changed(player.id)


def renew(player_id: str) -> None:
    """The player is still there."""
    waiting().filter(player=player_id, pace="live").update(lapses_at=lapse_of("live"))


def cancel(player: Player) -> None:
    if Ticket.objects.filter(player=player).delete()[0]:
        lobby_updates.ticket_changed(player.id)


def carry_out_due() -> None:
    """Throws out the lapsed, and offers bots to those who have waited long enough."""
    now = timezone.now()
    lapsed = Ticket.objects.filter(lapses_at__lte=now)
    untold = waiting().filter(told_of_bots=False, bots_at__lte=now)
    if changed := [ticket.player_id for ticket in (*lapsed, *untold)]:
        lapsed.filter(player__in=changed).delete()
        untold.filter(player__in=changed).update(told_of_bots=True)
    for player_id in changed:
        lobby_updates.ticket_changed(player_id)


def present(ticket: Ticket) -> Json:
    is_waiting = ticket.game_id is None
    return {
        "kind": ticket.kind,
        "pace": ticket.pace,
        "status": "waiting" if is_waiting else "matched",
        "game": ticket.game_id,
        "since": ticket.since,
        "bots_at": ticket.bots_at,
        "bots_offered": is_waiting and ticket.bots_at <= timezone.now(),
    }
