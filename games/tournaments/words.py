"""A tournament's notices. They quote no name, so a deletion leaves no trace."""

from collections.abc import Iterable

from accounts import directory, notices
from accounts.models import Notice
from clubcore.phrases import Phrase
from games.tournaments.models import Tournament

NOTICES = {
    "tournament_cancelled": Phrase("A tournament of yours is cancelled.", "Ваш турнир отменён."),
    "tournament_finished": Phrase(
        "The tournament is over. See the standings.", "Турнир окончен. Посмотрите итоги."
    ),
    "tournament_withdrawn": Phrase(
        "You were not at your table, so the tournament goes on without you."
        " Its page can bring you back.",
        "Вас не было за столом, и турнир продолжается без вас. Вернуться можно на его странице.",
    ),
    "tournament_removed": Phrase(
        "The organiser has removed you from the tournament.", "Организатор исключил вас из турнира."
    ),
}


def tell(player_ids: Iterable[str], kind: str, tournament: Tournament) -> None:
    """Each is told once in a tour, however often this is called."""
    key, is_urgent = _key(kind, tournament), kind != "tournament_finished"
    for player_id in player_ids:
        notices.notify(
            player_id, kind, NOTICES[kind], link=tournament.page, key=key, push=is_urgent
        )


def untold(player_ids: Iterable[str], kind: str, tournament: Tournament) -> list[str]:
    people = {one.id for one in directory.behind(player_ids).values() if not one.deleted_at}
    told = Notice.objects.filter(player__in=people, key=_key(kind, tournament))
    return sorted(people.difference(told.values_list("player", flat=True)))


def _key(kind: str, tournament: Tournament) -> str:
    return f"{kind}:{tournament.id}:{tournament.tour}"
