"""Whether the club is up. Time when it was not is charged to nobody."""

from django.db import connection

from games.engine.events import Millis
from games.models import Process, Uptime
from games.now import now

SILENCE: Millis = 5_000  # A heartbeat that is this late means an outage.
_ROW = 1


def up_since() -> Millis | None:
    """None while an outage lasts, and until the sweep has seen it end."""
    # Every timer asks, and through the ORM that would be a quarter of its cost.
    with connection.cursor() as cursor:
        cursor.execute("SELECT beat, up_since FROM games_uptime WHERE id = %s", [_ROW])
        beaten_at, since = cursor.fetchone() or (0, 0)
    if beaten_at < now() - SILENCE:
        return None
    if beaten_at < now() - SILENCE // 2:
        # The sweep is stuck behind a crowd of timers. That is no outage: calling it one would
        # set all their timers again.
        _keep_beating()
    return int(since)


def beat() -> bool:
    """The sweep's heartbeat, which stops while no web process lives. True when an outage ends."""
    if _keep_beating() or not _web_lives():
        return False
    Uptime.objects.update_or_create(id=_ROW, defaults={"beat": now(), "up_since": now()})
    return True


def note_outage() -> None:
    Uptime.objects.filter(beat__gt=0).update(beat=0)


def _keep_beating() -> bool:
    if not _web_lives():
        note_outage()
    # An outage that ends in the future means that the clock was set back, which counts as one.
    unbroken = Uptime.objects.filter(beat__gte=now() - SILENCE, up_since__lte=now() + SILENCE)
    return bool(unbroken.filter(id=_ROW).update(beat=now()))


def _web_lives() -> bool:
    return Process.objects.filter(beat__gte=now() - SILENCE).exists()
