"""What an organiser can do."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts import calm, directory, sanctions, writing
from accounts.models import Player
from clubcore.ids import new_id
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid
from games.engine.events import Json
from games.engine.table.state import Pace
from games.play import admission, tables
from games.tournaments import access, entering, running, standings, words
from games.tournaments.models import KIND, SEATS, UNFINISHED, Entry, Tour, Tournament

MOST_UNFINISHED = 5
_LATEST, _CLOCKS_DIFFER = timedelta(days=90), timedelta(minutes=2)

Status = Tournament.Status

_A_GUEST = Phrase(
    "only a member can organise a tournament; register first",
    "устроить турнир может только член клуба; сначала зарегистрируйтесь",
)
_BAD_START = Phrase(
    "starts_at: it must be from now to {days} days ahead",
    "starts_at: нужно время от нынешнего до {days} дней вперёд",
).fill(days=_LATEST.days)
_SET_ELSEWHERE = Phrase(
    "options: {name} follows from the tournament's own rounds and scoring",
    "options: {name} задают поля турнира rounds и scoring",
)
_TOO_MANY = Phrase(
    "you have {limit} tournaments that are not over, which is the limit",
    "у вас уже {limit} незаконченных турниров, это предел",
).fill(limit=MOST_UNFINISHED)
_NOT_THE_ORGANISER = Phrase("only the organiser can do this", "это может только организатор")
_TOO_FEW = Phrase("a tournament needs at least two people", "для турнира нужны хотя бы двое")
_NOT_ENTERED = Phrase("this player is not in the tournament", "этот игрок не участвует в турнире")


@dataclass(frozen=True)
class Plan:
    """The tournament that an organiser asks for."""

    name: str
    starts_at: datetime
    tours: int = 3
    rounds: int = 6
    scoring: str = Tournament.Scoring.PLACES
    pace: Pace = "live"
    move_seconds: int | None = None
    options: Json = field(default_factory=dict)
    private: bool = False
    members_only: bool = False
    min_authority: int | None = None


@transaction.atomic
def create(organiser: Player, plan: Plan) -> Tournament:
    name, now = " ".join(plan.name.split()), timezone.now()
    _ensure_may_organise(directory.lock(organiser.id))
    writing.check(name, "name")
    if not now - _CLOCKS_DIFFER <= plan.starts_at <= now + _LATEST:
        raise Invalid(_BAD_START)
    is_duplicate = plan.scoring == Tournament.Scoring.DUPLICATE
    own = {"rounds": plan.rounds, "deal": "duplicate" if is_duplicate else "random"}
    for option, value in own.items():
        if plan.options.get(option, value) != value:
            raise Invalid(_SET_ELSEWHERE.fill(name=option))
    options = plan.options | own
    terms = tables.terms_of(
        tables.Wish(KIND, plan.pace, SEATS, options=options, move_seconds=plan.move_seconds)
    )
    tournament = Tournament.objects.create(
        name=name,
        organiser=organiser,
        starts_at=plan.starts_at,
        due_at=plan.starts_at,
        tours=plan.tours,
        rounds=plan.rounds,
        scoring=plan.scoring,
        pace=plan.pace,
        move_ms=terms.move_ms or 0,
        options=terms.options,
        invite=new_id() if plan.private else "",
        members_only=plan.members_only,
        min_authority=plan.min_authority,
    )
    Tour.objects.bulk_create(
        Tour(
            tournament=tournament, number=number, seed=secrets.token_hex(32) if is_duplicate else ""
        )
        for number in range(1, plan.tours + 1)
    )
    return tournament


def start(organiser: Player, tournament_id: str) -> None:
    """Starts it before its time. Asking again changes nothing."""
    with _own(organiser, tournament_id) as tournament:
        entering.ensure_not_over(tournament)
        if tournament.status == Status.UPCOMING:
            if len(running.able_to_play(tournament)) < running.LEAST_PEOPLE:
                raise Conflict(_TOO_FEW)
            tournament.change(starts_at=timezone.now(), due_at=timezone.now())
    running.advance(tournament_id)


def cancel(organiser: Player, tournament_id: str) -> None:
    with _own(organiser, tournament_id) as tournament:
        if tournament.status != Status.CANCELLED:
            entering.ensure_not_over(tournament)
            running.cancel(tournament)


def remove(organiser: Player, tournament_id: str, player_id: str) -> None:
    """For good. A game that the player is in goes on, and counts for the others."""
    with _own(organiser, tournament_id) as tournament:
        entering.ensure_not_over(tournament)
        entry = entering.entry_of(directory.find(player_id), tournament)
        if entry is None:
            raise Conflict(_NOT_ENTERED)
        entering.set_status(entry, Entry.Status.REMOVED, tournament)
        words.tell([entry.player_id], "tournament_removed", tournament)


@contextmanager
def _own(organiser: Player, tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        if access.find(tournament_id).organiser_id != organiser.id:
            raise Forbidden(_NOT_THE_ORGANISER)
        sanctions.ensure_not_banned(organiser)
        yield standings.lock(tournament_id)


def _ensure_may_organise(person: Player) -> None:
    if person.guest:
        raise Forbidden(_A_GUEST, rule="members_only")
    admission.ensure_no_bot(person)
    sanctions.ensure_may_speak(person)  # Everybody reads a tournament's name.
    calm.ensure_may_type(person)
    own = Tournament.objects.filter(organiser=person, status__in=UNFINISHED)
    if own.count() >= MOST_UNFINISHED:
        raise Conflict(_TOO_MANY)
