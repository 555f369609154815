"""The standings: counted from the games' sheets, and kept on the entries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from games.tournaments import scoring
from games.tournaments.models import Entry, Sheet, Tournament

MEDALS = 3


class Tally(NamedTuple):
    points: int = 0
    score: int = 0
    games: int = 0
    medal: int | None = None


def lock(tournament_id: str) -> Tournament:
    """Taken after any game's and any player's lock."""
    return Tournament.objects.select_for_update(no_key=True).get(id=tournament_id)


def entries_of(tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.exclude(status=Entry.Status.REMOVED).order_by("joined_at", "id")


def in_order(entries: Iterable[Entry]) -> list[tuple[int, Entry]]:
    """With their places. Equals share one, and who has no game stands below who lost theirs."""

    def mark(entry: Entry) -> tuple[int, bool, int]:
        return -entry.points, not entry.games, -entry.score

    places: dict[object, int] = {}
    ranked = enumerate(sorted(entries, key=mark), start=1)
    return [(places.setdefault(mark(entry), place), entry) for place, entry in ranked]


def counted_sheets(tournament: Tournament) -> QuerySet[Sheet]:
    """Those of a duplicate tour count once it is over, since until then they tell of the cards."""
    sheets = tournament.sheets.filter(is_finished=True, is_void=False).order_by("game_id")
    if not tournament.is_duplicate:
        return sheets
    over = tournament.plan.filter(finished_at__isnull=False).values("number")
    return sheets.filter(tour__in=over, game__result__reason="rounds")


def recount(tournament: Tournament) -> None:
    """Call it with the tournament locked."""
    for entry in _miscounted(tournament):
        entry.save(update_fields=Tally._fields)
    tournament.change(is_outdated=False)


class Standings:
    """For `rebuild` and `verify`."""

    def rebuild(self) -> None:
        for tournament_id in _begun():
            with transaction.atomic():
                recount(lock(tournament_id))

    def faults(self) -> Iterator[str]:
        for tournament_id in _begun():
            with transaction.atomic():
                tournament = lock(tournament_id)
                is_sound = tournament.is_outdated or not _miscounted(tournament)
            if not is_sound:
                yield f"tournament {tournament_id}: the standings differ from the logs"


def _begun() -> list[str]:
    return list(Tournament.objects.filter(tour__gt=0).values_list("id", flat=True))


def _miscounted(tournament: Tournament) -> list[Entry]:
    """Finds the entries whose figures are wrong, and gives them with the right ones, unsaved."""
    tallies, entries = _tallies(tournament), list(tournament.entries.all())
    stored = {entry: Tally(*(getattr(entry, name) for name in Tally._fields)) for entry in entries}
    for entry in entries:
        vars(entry).update(tallies.get(entry.player_id, Tally())._asdict())
    if tournament.status == Tournament.Status.FINISHED:
        for place, entry in in_order(one for one in entries if one.status != Entry.Status.REMOVED):
            entry.medal = place if place <= MEDALS and entry.games else None
    return [one for one in entries if stored[one] != (one.points, one.score, one.games, one.medal)]


def _tallies(tournament: Tournament) -> dict[str, Tally]:
    by_tour = defaultdict(list)
    for tour, seats in counted_sheets(tournament).values_list("tour", "seats"):
        by_tour[tour].append(seats)
    score = scoring.by_duplicate if tournament.is_duplicate else scoring.by_places
    tallies: dict[str, Tally] = {}
    for tables in by_tour.values():
        won = score([[seat["results"] for seat in seats] for seats in tables])
        for seats, points in zip(tables, won, strict=True):
            for seat, own in zip(seats, points, strict=True):
                if seat["player"] and seat["counts"]:
                    had = tallies.get(seat["player"], Tally())
                    gained = had.points + own, had.score + sum(seat["results"]), had.games + 1
                    tallies[seat["player"]] = Tally(*gained)
    return tallies
