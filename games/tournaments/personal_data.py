"""Tournaments in a player's export and deletion."""

from accounts.models import Player
from clubcore import lots
from clubcore.schemas import NUMBER, TEXT, TIME, list_of, nullable, record
from games.engine.events import Json
from games.tournaments import entering, running, standings
from games.tournaments.models import Entry, Tournament

_ORGANISED = {"id": TEXT, "name": TEXT, "starts_at": TIME, "status": TEXT}
_ENTERED = {
    "tournament": TEXT,
    "status": TEXT,
    "joined_at": TIME,
    "medal": nullable(NUMBER),
} | dict.fromkeys(("points", "score", "games"), NUMBER)
EXPORTED = record(organised=list_of(record(_ORGANISED)), entered=list_of(record(_ENTERED)))


def export(player: Player) -> Json:
    organised = Tournament.objects.filter(organiser=player).order_by("starts_at")
    entered = Entry.objects.filter(player__in=player.ids).order_by("joined_at")
    return {
        "organised": lots.rows(organised.values(*_ORGANISED)),
        "entered": lots.rows(entered.values(*_ENTERED)),
    }


def erase(player: Player) -> None:
    """The results stay, under the blank profile. A tournament that has begun goes on unnamed."""
    for tournament_id in entering.concerning(player).order_by("id").values_list("id", flat=True):
        entering.leave(player, tournament_id)
        tournament = standings.lock(tournament_id)
        if tournament.organiser_id == player.id:
            tournament.change(name="")
            if tournament.status == Tournament.Status.UPCOMING:
                running.cancel(tournament)
