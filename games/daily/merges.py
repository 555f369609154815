"""Chooses which daily game counts when a guest is merged into a member."""

from accounts.models import Player
from games.daily import standings
from games.daily.models import Entry, Superseded


def keep_results(member: Player, guest: Player) -> None:
    """Keeps each day's finished result, the member's before the guest's.

    The day's first game counts, so those that began before the kept one are set aside.
    """
    for kind in standings.KINDS:
        _keep_results_in(kind, member, guest)


def _keep_results_in(kind: str, member: Player, guest: Player) -> None:
    own = standings.counted_games([each for each in member.ids if each != guest.id], kind)
    for day, brought in standings.counted_games([guest.id], kind).items():
        finished = [entry for entry in (own.get(day), brought) if entry and entry.mark is not None]
        if finished:
            kept = finished[0]
            earlier = Entry.objects.filter(
                standings.begun_before(kept.started_at, kept.pk),
                player__in=member.ids,
                day=day,
                kind=kind,
            )
            rows = [Superseded(game_id=entry.pk) for entry in earlier]
            Superseded.objects.bulk_create(rows, ignore_conflicts=True)
