"""Whether the club is up. Time when it was not is charged to nobody."""

from games.engine.events import Millis
from games.models import Process, Uptime
from games.now import now

SILENCE: Millis = 5_000  # A heartbeat that is this late means an outage.
_ROW = 1


def up_since() -> Millis | None:
    """None while an outage lasts, and until the sweep has seen it end."""
    row = Uptime.objects.filter(id=_ROW, beat__gte=now() - SILENCE).first()
    return row.up_since if row else None


def beat() -> bool:
    """The sweep's heartbeat, which stops while no web process lives. True when an outage ends."""
    moment = now()
    if not Process.objects.filter(beat__gte=moment - SILENCE).exists():
        note_outage()
        return False
    if Uptime.objects.filter(id=_ROW, beat__gte=moment - SILENCE).update(beat=moment):
        return False
    Uptime.objects.update_or_create(id=_ROW, defaults={"beat": moment, "up_since": moment})
    return True


def note_outage() -> None:
    Uptime.objects.filter(beat__gt=0).update(beat=0)
