"""Takes a tournament from tour to tour. What is due is in its row, so any step may run twice."""

import logging
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from accounts import directory, standing
from accounts.models import Block
from clubcore.ids import new_id
from clubcore.problems import DATABASE_AWAY
from games.engine.table.state import Pace, Table
from games.log.commit import Commit
from games.models import Game
from games.play import tables
from games.tournaments import seating, standings, words
from games.tournaments.models import KIND, SEATS, Entry, Tour, Tournament

LEAST_PEOPLE = 2
A_ROUND = {"live": timedelta(minutes=5), "async": timedelta(days=3)}
_LOOK_AGAIN = timedelta(seconds=15)  # For a dealer that died, or a game that was set aside.
_TOLD_AT_A_GO = 20
# Between two tables. A move that waits for SQLite's write lock at first retries within this time.
_SQLITE_PAUSE_SECONDS = 0.025

Status = Tournament.Status
logger = logging.getLogger(__name__)


def sweep() -> None:
    due = Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for tournament_id in due.values_list("id", flat=True):
        try:
            advance(tournament_id)
        except DATABASE_AWAY:
            raise
        except Exception:  # One tournament must not stop the others.
            logger.exception("tournament %s could not go on", tournament_id)


def advance(tournament_id: str) -> None:
    """Does whatever is due. The games are dealt outside the lock, a transaction each."""
    with transaction.atomic():
        tournament = standings.lock(tournament_id)
        if tournament.due_at is None or tournament.due_at > timezone.now():
            return
        if tournament.is_outdated:
            standings.recount(tournament)
        tour = tournament.plan.filter(number=tournament.tour, finished_at=None).first()
        if tour is not None:
            _close_if_played(tournament, tour)
        elif not tournament.is_over:
            tour = _begin_when_due(tournament)
        if tournament.is_over and (tour is None or tour.finished_at):
            _announce_the_end(tournament)
    if tour is not None and not tour.finished_at:
        _deal(tournament, tour)


def wants(commit: Commit) -> bool:
    return commit.table.terms.tournament is not None and commit.table.status == "finished"


def note_finish(commit: Commit) -> None:
    """Leaves the counting to the sweep, so that no move waits for it."""
    tournament = Tournament.objects.filter(id=commit.table.terms.tournament or "")
    tournament.update(is_outdated=True, due_at=timezone.now())


def note_voiding(table: Table) -> None:
    if table.terms.tournament is not None:
        standings.recount(standings.lock(table.terms.tournament))


def cancel(tournament: Tournament) -> None:
    """Call it with the tournament locked. Games under way are played on."""
    tournament.change(status=Status.CANCELLED, next_tour_at=None, due_at=timezone.now())


def able_to_play(tournament: Tournament) -> list[Entry]:
    """Lists the entries whose players could be seated now."""
    entries = list(tournament.entries.filter(status=Entry.Status.IN))
    people = directory.behind(entry.player_id for entry in entries)
    barred = standing.shut_out(people.values()) | {one for one in people.values() if one.is_bot}
    return [entry for entry in entries if people[entry.player_id] not in barred]


def _begin_when_due(tournament: Tournament) -> Tour | None:
    begins_at = tournament.next_tour_at or tournament.starts_at
    if begins_at > timezone.now():
        tournament.change(due_at=begins_at)
        return None
    ranked = _ranked_players(tournament)
    if len(ranked) < LEAST_PEOPLE:
        _finish(tournament) if tournament.tour else cancel(tournament)
        return None
    plan = list(tournament.plan.all())
    earlier = [people for tour in plan for people in tour.tables.values()]
    seated = seating.seat(ranked, earlier, _blocks_among(ranked))
    if tournament.is_duplicate and len(seated) == 1:
        seated.append([])
    for people in seated:  # A duplicate seed would give the leader of each table the same hand.
        random.shuffle(people)
    tour = plan[tournament.tour]
    tour.tables = {new_id(): people for people in seated}
    tour.save(update_fields=["tables"])
    again = timezone.now() + _LOOK_AGAIN
    tournament.change(status=Status.RUNNING, tour=tour.number, next_tour_at=None, due_at=again)
    return tour


def _ranked_players(tournament: Tournament) -> list[str]:
    """Those who are to play, from the top. Equals are drawn, as is the whole of the first tour."""
    entries = able_to_play(tournament)
    barred = tournament.entries.filter(status=Entry.Status.IN)
    barred.exclude(id__in=[one.pk for one in entries]).update(status=Entry.Status.WITHDRAWN)
    random.shuffle(entries)
    return [one.player_id for _, one in standings.in_order(entries)]


def _blocks_among(player_ids: Sequence[str]) -> list[tuple[str, str]]:
    entered_as = {person.id: id for id, person in directory.behind(player_ids).items()}
    blocks = Block.objects.filter(player__in=entered_as, blocked__in=entered_as)
    return [(entered_as[a], entered_as[b]) for a, b in blocks.values_list("player", "blocked")]


def _deal(tournament: Tournament, tour: Tour) -> None:
    dealt = set(Game.objects.filter(id__in=tour.tables).values_list("id", flat=True))
    undealt = {id: people for id, people in tour.tables.items() if id not in dealt}
    if not undealt:
        return
    persons = directory.behind(id for people in undealt.values() for id in people)
    pace = cast(Pace, tournament.pace)
    wish = tables.Wish(
        KIND, pace, SEATS, private=bool(tournament.invite), options=tournament.options
    )
    clock = {"move_ms": tournament.move_ms}
    for game_id, people in undealt.items():
        usual = tables.terms_of(replace(wish, bots=["club"] * (SEATS - (len(people) or SEATS))))
        if pace == "async":
            clock["window_ms"] = min(usual.window_ms or 0, tournament.move_ms)
        terms = tables.organised(
            usual,
            tour.seed or None,
            id=game_id,
            tournament=tournament.id,
            tour=tour.number,
            overtime_ms=tournament.rounds * A_ROUND[pace] // timedelta(milliseconds=1),
            shares_deal=tournament.is_duplicate,
            **clock,
        )
        if people:
            tables.deal(terms, {id: persons[id] for id in people})
        else:
            tables.deal_yardstick(terms, game_id)
        if connection.vendor == "sqlite":
            time.sleep(_SQLITE_PAUSE_SECONDS)
    Tournament.objects.filter(id=tournament.id).update(revision=F("revision") + 1)


def _close_if_played(tournament: Tournament, tour: Tour) -> None:
    now = timezone.now()
    if Game.objects.filter(id__in=tour.tables, status="finished").count() < len(tour.tables):
        tournament.due_at = now + _LOOK_AGAIN
        tournament.save(update_fields=["due_at"])
        return
    tour.finished_at = now
    tour.save(update_fields=["finished_at"])
    if tournament.is_over:
        standings.recount(tournament)
    elif tour.number == tournament.tours:
        _finish(tournament)
    else:
        _withdraw_the_gone(tournament, tour)
        standings.recount(tournament)
        next_at = now + timedelta(seconds=settings.CLUB_TOURNAMENT_BREAK_SECONDS)
        tournament.change(next_tour_at=next_at, due_at=next_at)


def _withdraw_the_gone(tournament: Tournament, tour: Tour) -> None:
    """So that one absence costs the others one wait."""
    sheets = tournament.sheets.filter(tour=tour.number).values_list("seats", flat=True)
    ids = [
        seat["player"] for seats in sheets for seat in seats if seat["player"] and seat["is_gone"]
    ]
    gone = tournament.entries.filter(player__in=ids, status=Entry.Status.IN)
    words.tell(gone.values_list("player", flat=True), "tournament_withdrawn", tournament)
    gone.update(status=Entry.Status.WITHDRAWN)


def _finish(tournament: Tournament) -> None:
    tournament.change(status=Status.FINISHED, next_tour_at=None)
    standings.recount(tournament)


def _announce_the_end(tournament: Tournament) -> None:
    """A few people at each sweep, since their notices hold up other writers on SQLite."""
    kind = f"tournament_{tournament.status}"
    concerned = {*standings.entries_of(tournament).values_list("player", flat=True)}
    untold = words.untold(concerned | {tournament.organiser_id}, kind, tournament)
    words.tell(untold[:_TOLD_AT_A_GO], kind, tournament)
    tournament.change(due_at=timezone.now() if untold[_TOLD_AT_A_GO:] else None)
