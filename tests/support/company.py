"""People and finished games for the tests of the club, made through the real services."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from unittest import mock

from django.db import connection
from django.test import override_settings

from accounts import blocks, sanctions
from accounts.models import Player
from games.bots.registry import BOTS
from games.company.lifecycle import departures
from games.engine.table.commands import BotMove, Move
from games.log import read, upkeep, write
from games.now import now
from games.play import tables
from games.play.sight import sight
from tests.support.callers import ok, seated


def row(person):
    return Player.objects.get(id=person.id)


def members(api, count):
    """Registered without the password's hashing, which would be most of a test's time."""
    people = api.guests(count)
    Player.objects.filter(id__in=[person.id for person in people]).update(guest=False)
    return people


def block(person, other):
    blocks.block(row(person), other.id)


def ban(person):
    """As a verdict does it. Returns the sanction."""
    sanction = sanctions.impose(row(person), "ban", "rude")
    departures.leave_everything(row(person))
    return sanction


def merge(member, guest):
    return member.post("/me/merge", guest_token=guest.token)


def authority(*people):
    return [row(person).authority for person in people]


def stats(person, kind):
    return ok(person.get(f"/players/{person.id}/stats"))[kind]


def rating(person):
    return stats(person, "thousand")["rating"]


def faults():
    """What `verify` would report."""
    return list(upkeep.faults(upkeep.game_ids()))


def notices(person, kind):
    return [notice for notice in ok(person.get("/notices"))["results"] if notice["kind"] == kind]


def thank(sender, game_id, receiver):
    return sender.post(f"/games/{game_id}/afterwords", to=receiver.id, phrase="thanks")


def draw(person, game_id, times=1):
    player = row(person)
    for _ in range(times):
        tables.move(player, game_id, "draw")


def start_race(people, **body):
    return seated(people, "forty_thieves", seats=len(people), **body)[0]


def race(people, draws=1, **body):
    """The id of a finished race, in which each drew so many cards and resigned."""
    game_id = start_race(people, **body)
    for person in people:
        draw(person, game_id, draws)
        tables.move(row(person), game_id, "resign")
    return game_id


def start_thousand(people, events=60, **body):
    """It is cut short after so many events, and the scores then decide."""
    with override_settings(CLUB_MAX_EVENTS=events):
        return seated(people, **body)


def play_out(game_id, until=lambda table: False):
    """Moves for every seat, a bot's too, up to the finish."""
    table = read.load(game_id)
    while table.status == "playing" and not until(table):
        number = table.to_act[0]
        seat, move = table.seats[number], BOTS["thousand"].cautious_move(sight(table, number))
        by_bot = BotMove(number, move, seat.moved_seq)
        command = by_bot if seat.is_played_by_bot else Move((seat.player,), move)
        table = write.execute(game_id, command).table
        read.remember(table)  # A test's transaction never commits, so nothing else would.
    return table


def games_clock(**shift):
    """While it is entered, what happens at the tables is dated so much later, or earlier."""
    millis = round(timedelta(**shift).total_seconds() * 1000)
    return mock.patch("games.log.write.now", lambda: now() + millis)


def at_once(*deeds):
    """The outcome of each, done in threads that start together."""
    start = Barrier(len(deeds))

    def do(deed):
        start.wait()
        try:
            return deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as threads:
        return list(threads.map(do, deeds))
