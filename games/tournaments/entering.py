"""Joining a tournament, leaving it, and what being in one rules out."""

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import club, directory, sanctions
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, sign_in_needed
from games.play import admission
from games.tournaments import access, standings
from games.tournaments.models import UNFINISHED, Entry, Tournament

MOST_PEOPLE = 300

_OVER = Phrase("this tournament is over", "этот турнир уже закончился")
_TOO_LATE = Phrase(
    "it is too late to join: one may until half the tours are played, if a tour is yet to begin",
    "вступать уже поздно: это можно, пока не сыграна половина туров и впереди есть ещё тур",
)
_FULL = Phrase("this tournament is full: it holds {limit}", "в турнире нет мест: их всего {limit}")
_REMOVED = Phrase("the organiser has removed you from it", "организатор исключил вас из турнира")
_MEMBERS_ONLY = Phrase(
    "this tournament is for members only; register to join",
    "этот турнир только для членов клуба; чтобы вступить, зарегистрируйтесь",
)
_TOO_LITTLE_AUTHORITY = Phrase(
    "this tournament asks for Authority of at least {least}, and yours is {yours}",
    "для этого турнира нужен Авторитет не ниже {least}, а у вас {yours}",
)
_BOTH_ENTERED = Phrase(
    "the guest and the member are in the same tournament; try again when it is over",
    "гость и член клуба участвуют в одном турнире; повторите, когда он закончится",
)
_NOT_AS_A_BOT = Phrase(
    "this account is in a tournament, or organises one; register a new one for the bot",
    "этот аккаунт участвует в турнире или проводит его; зарегистрируйте для бота новый",
)


def entry_of(player: Player, tournament: Tournament) -> Entry | None:
    return tournament.entries.filter(player__in=player.ids).order_by("id").first()


def takes_players(tournament: Tournament, *, is_returning: bool = False) -> bool:
    played = tournament.tour - (tournament.tour > 0 and tournament.next_tour_at is None)
    is_early = is_returning or 2 * played < tournament.tours
    return not tournament.is_over and tournament.tour < tournament.tours and is_early


@transaction.atomic
def join(player: Player, tournament_id: str, invite: str | None = None) -> None:
    """Joining again changes nothing, except that it brings back one who was withdrawn."""
    person = directory.lock(player.id)
    tournament = standings.lock(access.visible(person, tournament_id, invite).id)
    ensure_not_over(tournament)
    entry = entry_of(person, tournament)
    if entry and entry.status == Entry.Status.IN:
        return
    if entry and entry.status == Entry.Status.REMOVED:
        raise Forbidden(_REMOVED)
    _ensure_welcome(person, tournament)
    if not takes_players(tournament, is_returning=entry is not None):
        raise Conflict(_TOO_LATE, rule="too_late_to_join")
    if entry is None and standings.entries_of(tournament).count() >= MOST_PEOPLE:
        raise Conflict(_FULL.fill(limit=MOST_PEOPLE), rule="tournament_full")
    set_status(entry or Entry(tournament=tournament, player=person), Entry.Status.IN, tournament)


@transaction.atomic
def leave(player: Player, tournament_id: str) -> None:
    """Takes a player out of the tours to come. A game that they are in goes on."""
    tournament = standings.lock(access.find(tournament_id).id)
    entry = entry_of(player, tournament)
    if entry is None or entry.status != Entry.Status.IN or tournament.is_over:
        return
    if tournament.tour:
        set_status(entry, Entry.Status.WITHDRAWN, tournament)
    else:
        entry.delete()
        tournament.change()


def set_status(entry: Entry, status: str, tournament: Tournament) -> None:
    entry.status = status
    entry.save()
    tournament.change()


def ensure_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Conflict(_OVER)


def ensure_apart(member: Player, guest: Player) -> None:
    guests = Entry.objects.filter(player=guest, tournament__status__in=UNFINISHED)
    if Entry.objects.filter(
        player__in=member.ids, tournament__in=guests.values("tournament")
    ).exists():
        raise Conflict(_BOTH_ENTERED)


def ensure_in_none(player: Player) -> None:
    if concerning(player).filter(status__in=UNFINISHED).exists():
        raise Conflict(_NOT_AS_A_BOT)


def concerning(player: Player) -> QuerySet[Tournament]:
    """Those that the player has organised, and the unfinished ones that they have entered."""
    entered = Entry.objects.filter(player__in=player.ids, tournament__status__in=UNFINISHED)
    return Tournament.objects.filter(Q(organiser=player) | Q(id__in=entered.values("tournament")))


def _ensure_welcome(person: Player, tournament: Tournament) -> None:
    if not person.is_active:
        raise sign_in_needed()
    admission.ensure_no_bot(person)
    sanctions.ensure_not_banned(person)
    if person.guest:
        club.ensure_guests_may_play()
        if tournament.members_only:
            raise Forbidden(_MEMBERS_ONLY, rule="members_only")
    least = tournament.min_authority
    if least is not None and person.authority < least:
        raise Forbidden(_TOO_LITTLE_AUTHORITY.fill(least=least, yours=person.authority))
