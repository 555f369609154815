"""Tournaments in a player's export, deletion and merge, and on becoming a bot."""

from django.db.models import Q, QuerySet

from accounts.models import Player
from clubcore import lots
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from clubcore.schemas import NUMBER, TEXT, TIME, list_of, nullable, record
from games.engine.events import Json
from games.tournaments import entering, running, standings
from games.tournaments.models import Entry, Tournament

_UNFINISHED = (Tournament.Status.UPCOMING, Tournament.Status.RUNNING)
_ORGANISED = {"id": TEXT, "name": TEXT, "starts_at": TIME, "status": TEXT}
_ENTERED = {
    "tournament": TEXT,
    "status": TEXT,
    "joined_at": TIME,
    "medal": nullable(NUMBER),
} | dict.fromkeys(("points", "score", "games"), NUMBER)
EXPORTED = record(organised=list_of(record(_ORGANISED)), entered=list_of(record(_ENTERED)))

_BOTH_ENTERED = Phrase(
    "the guest and the member are in the same tournament; try again when it is over",
    "гость и член клуба участвуют в одном турнире; повторите, когда он закончится",
)
_NOT_AS_A_BOT = Phrase(
    "this account is in a tournament, or organises one; register a new one for the bot",
    "этот аккаунт участвует в турнире или проводит его; зарегистрируйте для бота новый",
)


def export(player: Player) -> Json:
    organised = Tournament.objects.filter(organiser=player).order_by("starts_at")
    entered = Entry.objects.filter(player__in=player.ids).order_by("joined_at")
    return {
        "organised": lots.rows(organised.values(*_ORGANISED)),
        "entered": lots.rows(entered.values(*_ENTERED)),
    }


def erase(player: Player) -> None:
    """The results stay, under the blank profile. A tournament that has begun goes on unnamed."""
    for tournament_id in _concerning(player).order_by("id").values_list("id", flat=True):
        entering.leave(player, tournament_id)
        tournament = standings.lock(tournament_id)
        if tournament.organiser_id == player.id:
            tournament.change(name="")
            if tournament.status == Tournament.Status.UPCOMING:
                running.cancel(tournament)


def ensure_apart(member: Player, guest: Player) -> None:
    guests = Entry.objects.filter(player=guest, tournament__status__in=_UNFINISHED)
    if Entry.objects.filter(
        player__in=member.ids, tournament__in=guests.values("tournament")
    ).exists():
        raise Conflict(_BOTH_ENTERED)


def ensure_in_none(player: Player) -> None:
    if _concerning(player).filter(status__in=_UNFINISHED).exists():
        raise Conflict(_NOT_AS_A_BOT)


def _concerning(player: Player) -> QuerySet[Tournament]:
    """Those that the player has organised, and the unfinished ones that they have entered."""
    entered = Entry.objects.filter(player__in=player.ids, tournament__status__in=_UNFINISHED)
    return Tournament.objects.filter(Q(organiser=player) | Q(id__in=entered.values("tournament")))
