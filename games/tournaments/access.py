"""Who may see a tournament and its games."""

import hmac

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden, NotFound
from games.engine.table.state import Table
from games.tournaments import standings
from games.tournaments.models import Tour, Tournament

_NO_SUCH = Phrase("there is no such tournament", "такого турнира нет")
_PRIVATE = Phrase(
    "this tournament is private: you need its link", "это закрытый турнир: нужна ссылка на него"
)


def find(tournament_id: str) -> Tournament:
    if tournament := Tournament.objects.filter(id=tournament_id).first():
        return tournament
    raise NotFound(_NO_SUCH)


def visible(player: Player | None, tournament_id: str, invite: str | None = None) -> Tournament:
    tournament = find(tournament_id)
    has_key = hmac.compare_digest(tournament.invite.encode(), (invite or "").encode())
    if not tournament.invite or has_key or (player and _is_concerned(player, tournament)):
        return tournament
    raise Forbidden(_PRIVATE)


def is_companion(player: Player, table: Table) -> bool:
    """A private tournament's people may watch each other's games."""
    tournament = Tournament.objects.filter(id=table.terms.tournament or "").first()
    return tournament is not None and _is_concerned(player, tournament)


def is_unsealed(table: Table) -> bool:
    tour = Tour.objects.filter(
        tournament=table.terms.tournament or "", number=table.terms.tour or 0
    )
    return tour.filter(finished_at__isnull=False).exists()


def _is_concerned(player: Player, tournament: Tournament) -> bool:
    is_entered = standings.entries_of(tournament).filter(player__in=player.ids).exists()
    return is_entered or player.id == tournament.organiser_id
