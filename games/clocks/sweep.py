"""Each second: beat, and set a timer for whatever falls due before the next sweep."""

from games.clocks import timers, uptime
from games.engine.table.clocks import LONGEST_OUTAGE_GRACE
from games.models import Game
from games.now import now
from games.sockets import presence


def sweep() -> None:
    outage_has_ended = uptime.beat()
    up_since = uptime.up_since()
    if up_since is None:
        return
    reach = LONGEST_OUTAGE_GRACE if outage_has_ended else timers.HORIZON
    soon = Game.objects.filter(due__lte=now() + reach).order_by("due").values_list("id", "due")
    # After an outage each of them ticks at once, to get its time back.
    timers.set_all([(id, 0 if outage_has_ended else due or 0) for id, due in soon])
    presence.close_sockets_of_the_dead(up_since)
