"""What merging a guest into a member means for their games."""

from functools import partial

from django.db import transaction

from accounts import sanctions
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from games.company.lifecycle import departures
from games.company.matchmaking import tickets
from games.company.results import points, ratings, statistics
from games.models import Seat
from games.play import admission

_SHARE_A_GAME = Phrase(
    "the guest and the member sit at the same table; finish that game first",
    "гость и член клуба сидят за одним столом; сначала закончите эту игру",
)
_CALLED_TO_ONE = Phrase(
    "one table has a seat for the guest and another for the member; decline the challenge first",
    "за одним столом есть место и для гостя, и для члена клуба; сначала отклоните вызов",
)


def ensure_apart(member: Player, guest: Player) -> None:
    if _sat_at(member) & _sat_at(guest):
        raise Conflict(_SHARE_A_GAME)
    if (_sat_at(member) | _called_to(member)) & (_sat_at(guest) | _called_to(guest)):
        raise Conflict(_CALLED_TO_ONE)


def follow(member: Player, guest: Player) -> None:
    tickets.cancel(guest)
    points.for_merge(member, guest)
    statistics.recount(member)
    ratings.pool(member)
    ratings.count_as_member(guest)
    transaction.on_commit(partial(departures.part_from_blocked, member), robust=True)
    if sanctions.is_banned(member):  # It was the guest's.
        transaction.on_commit(partial(departures.leave_everything, member), robust=True)


def _sat_at(player: Player) -> set[str]:
    return set(admission.unfinished_seats(player).values_list("game", flat=True))


def _called_to(player: Player) -> set[str]:
    return set(Seat.objects.filter(invited__in=player.ids).values_list("game", flat=True))
