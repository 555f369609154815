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
from games.play import admission

_SHARE_A_GAME = Phrase(
    "the guest and the member sit at the same table; finish that game first",
    "гость и член клуба сидят за одним столом; сначала закончите эту игру",
)


def ensure_apart(member: Player, guest: Player) -> None:
    guests_games = admission.unfinished_seats(guest).values("game")
    if admission.unfinished_seats(member).filter(game__in=guests_games).exists():
        raise Conflict(_SHARE_A_GAME)


def follow(member: Player, guest: Player) -> None:
    tickets.cancel(guest)
    points.for_merge(member, guest)
    statistics.recount(member)
    ratings.pool(member)
    ratings.count_as_member(guest)
    transaction.on_commit(partial(departures.part_from_blocked, member), robust=True)
    if sanctions.is_banned(member):  # It was the guest's.
        transaction.on_commit(partial(departures.leave_everything, member), robust=True)
