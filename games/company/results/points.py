"""The Authority that a game gives and takes, within the limits against farming.

Each function runs in a transaction that holds the rows of the people concerned.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import timedelta

from django.conf import settings
from django.db.models import Q, Sum

from accounts import authority, sanctions
from accounts.authority import Reason
from accounts.models import AuthorityEntry, Player
from games.company.models import Afterword, PairedGame
from games.company.results import bot_games, performances
from games.engine import moments
from games.engine.events import Event
from games.engine.table.evolve import is_table_event
from games.engine.table.state import Table
from games.log import derived, read
from games.models import Seat

Pair = tuple[Player, Player]

_DAY = timedelta(days=1)
_OF_A_GAME = (Reason.STAYED, Reason.LEFT, Reason.AFTERWORD_SENT, Reason.AFTERWORD_RECEIVED)


def for_finish(table: Table, people: Mapping[str, Player]) -> None:
    if len(table.players) < 2 or not performances.counts(table):
        return
    if any(person.is_bot for person in people.values()):
        return
    gaining = {}
    for number, seat in enumerate(table.seats):
        if seat.player is None or not seat.has_come:
            continue
        person = people[seat.player]
        if seat.counts_as_left:
            if _let_others_down(table, number, person):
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
    if derived.is_void(table.id) or bot_games.accounts_at(table):
        return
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


def take_back(game_ids: Collection[str], people: Collection[Player]) -> None:
    """Reverses what voided games gave and took. What a verdict cost is not theirs to undo."""
    given_back = Q(reverses__reason__in=(Reason.AFTERWORD_WITHDRAWN, Reason.GAME_VOIDED))
    for key in _standing(game_ids, people, Q(reason__in=_OF_A_GAME) | given_back):
        authority.reverse(key, Reason.GAME_VOIDED)


def give_back(game_ids: Collection[str], people: Collection[Player]) -> None:
    """Undoes `take_back`."""
    for key in _standing(game_ids, people, Q(reason=Reason.GAME_VOIDED)):
        authority.reverse(key, Reason.GAME_REINSTATED)


def afterword_key(afterword: Afterword, reason: str) -> str:
    return f"{reason}:{afterword.id}"


def _standing(game_ids: Collection[str], people: Collection[Player], which: Q) -> list[str]:
    """The keys of these games' entries that have not been reversed."""
    own = AuthorityEntry.objects.filter(player__in=[id for one in people for id in one.ids])
    return list(
        own.filter(which, game_id__in=game_ids, reversal=None).values_list("key", flat=True)
    )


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
    if not pairs:
        return set()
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


def _let_others_down(table: Table, number: int, person: Player) -> bool:
    """Whether others played on after the person went. Not so for the last to go, for those who
    all got up together, for one whom a ban put out, or for one who only came late."""
    events = read.events(table.id)
    goings = [e for e in events if e.type == "seat_left" and e.seat == number]
    last_play = max((e.seq for e in events if e.seat != number and _is_play(table, e)), default=0)
    return any(
        going.seq < last_play
        and going.data.get("reason") != "absent"
        and not sanctions.was_banned(person, moments.to_datetime(going.at))
        for going in (goings if table.seats[number].is_much_missed else goings[-1:])
    )


def _is_play(table: Table, event: Event) -> bool:
    """A person's own move, or anything that befell the cards of one who stayed to the end."""
    if event.seat is None or is_table_event(event):
        return False
    seat = table.seats[event.seat]
    return event.by == "player" or not seat.is_played_by_bot
