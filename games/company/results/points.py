"""The Authority that a game gives and takes, within the limits against farming.

Each function runs in a transaction that holds the rows of the people concerned.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.db.models import Q, Sum

from accounts import authority, sanctions
from accounts.authority import Reason
from accounts.models import Player
from games.company.models import Afterword, PairedGame
from games.company.results import performances
from games.engine import moments
from games.engine.events import Event
from games.engine.table.evolve import is_table_event
from games.engine.table.state import Table
from games.log import read
from games.models import Seat

Pair = tuple[Player, Player]

_DAY = timedelta(days=1)


def for_finish(table: Table, people: Mapping[str, Player]) -> None:
    if len(table.players) < 2 or not performances.counts(table):
        return
    gaining = {}
    for number, seat in enumerate(table.seats):
        if seat.player is None or not seat.has_come:
            continue
        person = people[seat.player]
        if seat.presence == "left":
            was_put_out = sanctions.was_banned(person, moments.to_datetime(seat.presence_since))
            if not was_put_out and _others_played_on(table, number):
                _for_seat(table, number, person, settings.CLUB_POINTS_LEFT, Reason.LEFT)
        elif _may_gain(table, person):
            gaining[number] = person
    came = [people[seat.player] for seat in table.seats if seat.player and seat.has_come]
    pairs = {_pair(a, b) for a in gaining.values() for b in came if a != b}
    counted = _counting(table, pairs)
    for number, person in gaining.items():
        if any(person in pair for pair in counted):
            _for_seat(table, number, person, settings.CLUB_POINTS_STAYED, Reason.STAYED)


def for_afterword(table: Table, afterword: Afterword) -> None:
    sender, receiver = afterword.sender, afterword.receiver
    sender_gains, receiver_gains = _may_gain(table, sender), _may_gain(table, receiver)
    if not (sender_gains or receiver_gains) or not _counting(table, {_pair(sender, receiver)}):
        return
    if sender_gains:
        points = settings.CLUB_POINTS_AFTERWORD_SENT
        _for_words(afterword, sender, receiver, points, Reason.AFTERWORD_SENT)
    if receiver_gains:
        points = settings.CLUB_POINTS_AFTERWORD_RECEIVED
        if sender.guest:
            points = afterword.guest_points = min(points, _left_from_guests(afterword))
            afterword.save(update_fields=["guest_points"])
        _for_words(afterword, receiver, sender, points, Reason.AFTERWORD_RECEIVED)


def for_merge(member: Player, guest: Player) -> None:
    """In a game that the two shared, one person has stayed: once, and only if the game counted
    with somebody else."""
    own_seats = Seat.objects.filter(player__in=member.ids).exclude(player=guest)
    shared = Seat.objects.filter(player=guest, game__in=own_seats.values("game"))
    with_another = Q(first__in=member.ids) ^ Q(second__in=member.ids)
    stays = authority.history(member).filter(reason=Reason.STAYED, reversal=None).order_by("key")
    for game_id in shared.values_list("game_id", flat=True):
        earned = int(PairedGame.objects.filter(with_another, game=game_id).exists())
        for entry in stays.filter(game_id=game_id)[earned:]:
            authority.reverse(entry.key, Reason.MERGED)


def afterword_key(afterword: Afterword, reason: str) -> str:
    return f"{reason}:{afterword.id}"


def _for_seat(table: Table, number: int, person: Player, points: int, reason: str) -> None:
    if points:
        key = f"{reason}:{table.id}:{number}"
        authority.grant(person.id, points, reason, key=key, game_id=table.id)


def _for_words(words: Afterword, person: Player, other: Player, points: int, reason: str) -> None:
    if points:
        key, game_id = afterword_key(words, reason), words.game_id
        authority.grant(person.id, points, reason, key=key, game_id=game_id, other_id=other.id)


def _may_gain(table: Table, person: Player) -> bool:
    moves = max(seat.moves for seat in table.seats if seat.player in person.ids)
    return performances.counts(table) and moves >= settings.CLUB_POINTS_MIN_MOVES


def _pair(one: Player, other: Player) -> Pair:
    return (one, other) if one.id < other.id else (other, one)


def _counting(table: Table, pairs: set[Pair]) -> set[Pair]:
    """Those for whom this is the game of the day. It becomes so where no other has.

    Days are measured between the finishes, so holding an afterword back gains nothing.
    """
    finished_at = moments.to_datetime(table.at)
    apart = timedelta(seconds=settings.CLUB_POINTS_PAIR_SECONDS)
    people = {id: person for pair in pairs for person in pair for id in person.ids}
    near = PairedGame.objects.filter(
        first__in=people,
        second__in=people,
        finished_at__gt=finished_at - apart,
        finished_at__lt=finished_at + apart,
    )
    games = defaultdict(set)
    for first, second, game_id in near.values_list("first", "second", "game"):
        games[_pair(people[first], people[second])].add(game_id)
    fresh = pairs - games.keys()
    rows = [
        PairedGame(game_id=table.id, first=first, second=second, finished_at=finished_at)
        for first, second in fresh
    ]
    # Where no time is set between games, `near` misses this game's own rows.
    PairedGame.objects.bulk_create(rows, ignore_conflicts=True)
    return fresh | {pair for pair in pairs if table.id in games[pair]}


def _left_from_guests(afterword: Afterword) -> int:
    today = Afterword.objects.filter(
        receiver__in=afterword.receiver.ids, sent_at__gt=afterword.sent_at - _DAY
    )
    gained: int = today.aggregate(points=Sum("guest_points", default=0))["points"]
    return max(0, settings.CLUB_POINTS_FROM_GUESTS_A_DAY - gained)


def _others_played_on(table: Table, number: int) -> bool:
    """Not so for the last to go, nor for those who all got up together."""
    events = read.events(table.id)
    left = max(e.seq for e in events if e.type == "seat_left" and e.seat == number)
    return any(e.seq > left and e.seat != number and _is_play(table, e) for e in events)


def _is_play(table: Table, event: Event) -> bool:
    """A person's own move, or anything that befell the cards of one who stayed to the end."""
    if event.seat is None or is_table_event(event):
        return False
    seat = table.seats[event.seat]
    return event.by == "player" or not seat.is_played_by_bot
