"""The sweep and the timers' tasks, with the time wound by hand."""

import random
import time
from functools import partial

import pytest
from celery import current_app
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubcore import metrics
from games import tasks
from games.bots.registry import BOTS
from games.clocks import batches, bot_turns, sweep, ticks, timers
from games.engine.table.commands import BotMove
from games.log import fast_append, read
from games.models import OpenSocket, Process
from games.now import now
from tests.support.callers import seated


class Time:
    def __init__(self, monkeypatch):
        self.nanoseconds = time.time_ns()
        self.timers = []
        monkeypatch.setattr("games.now.time", self)
        monkeypatch.setattr(timers, "set_all", lambda some, task=None: self.timers.extend(some))

    def time_ns(self):
        return self.nanoseconds

    def down(self, seconds):
        self.nanoseconds += seconds * 10**9

    def up(self, seconds, web=True):
        for _ in range(seconds):
            self.down(1)
            if web:
                Process.objects.update_or_create(id="web", defaults={"beat": now()})
            sweep.sweep()
            while self.timers:
                ticks.tick(self.timers.pop()[0])


@pytest.fixture
def clock(db, monkeypatch):
    wound = Time(monkeypatch)
    wound.up(1)
    return wound


def types(person, game_id):
    return [event["type"] for event in person.events(game_id, after=6)]


def test_a_missed_move_is_made_at_the_deadline_and_not_before(api, clock):
    game_id, people = seated(api.guests(3))
    clock.up(29)
    assert types(people[0], game_id) == []
    clock.up(1)
    missed, made = people[0].events(game_id, after=6)
    assert (missed["type"], made["move"], made["by"]) == ("move_missed", "bid 100", "clock")


@pytest.mark.parametrize("outage", [lambda c: c.down(600), lambda c: c.up(100, web=False)])
def test_an_outage_across_a_deadline_is_charged_to_nobody(api, clock, outage):
    game_id, people = seated(api.guests(3))
    outage(clock)
    ticks.tick(game_id)  # A timer from before, which fires ahead of the first sweep.
    clock.up(60)
    assert types(people[0], game_id) == ["clock_resumed"]
    clock.up(1)
    assert types(people[0], game_id)[1] == "move_missed"


def test_a_sweep_that_waits_behind_a_crowd_of_timers_is_no_outage(api, clock):
    game_id, people = seated(api.guests(3))
    for _ in range(10):
        clock.down(1)
        Process.objects.update(beat=now())
        ticks.tick(game_id)
    clock.up(1)
    assert types(people[0], game_id) == []


def test_timers_that_are_close_share_a_task_and_none_fires_early_or_much_later():
    chance, at = random.Random(1), 5_000
    dues = {f"game {n}": chance.randrange(at - 300, at + 1_200) for n in range(400)}
    bundles = list(timers.bundles(list(dues.items()), at))
    assert sorted(game for games, _ in bundles for game in games) == sorted(dues)
    assert len(bundles) < 40
    for games, fires in bundles:
        assert len(games) <= timers.MOST_IN_A_TASK
        for game in games:
            assert dues[game] <= fires <= (at if dues[game] <= at else dues[game] + timers.SLOT)
    assert list(timers.bundles([("alone", at + 42)], at)) == [(["alone"], at + 42)]


def test_a_timer_that_fails_does_not_stop_the_others_of_its_task(api, clock, caplog):
    game_id, people = seated(api.guests(3))
    clock.up(29)
    clock.down(1)
    tasks.tick("damaged", game_id)
    assert types(people[0], game_id)[0] == "move_missed"
    assert "a timer failed in game damaged" in caplog.text


def test_a_socket_whose_process_died_counts_as_closed_unless_the_player_has_another(api, clock):
    game_id, people = seated(api.guests(3))
    Process.objects.create(id="dying", beat=now())
    for process, person in [("dying", people[1]), ("dying", people[2]), ("web", people[2])]:
        OpenSocket.objects.create(process_id=process, game_id=game_id, player_id=person.id)
    clock.up(12)
    presence = [seat["presence"] for seat in people[0].game(game_id)["seats"]]
    assert presence == ["here", "disconnected", "here"]


def test_a_bot_plays_on_for_a_seat_that_left(api, clock):
    game_id, people = seated(api.guests(3))
    people[0].leave(game_id)
    clock.up(1)
    assert people[1].events(game_id, after=7)[0]["by"] == "bot"


@pytest.fixture
def master_to_act(api, clock):
    person = api.guest()
    game_id = person.create(bots=["master"] * 2, hints=True)["id"]
    return person, game_id, person.move(game_id, "bid 100")["seq"]


def test_when_the_searches_are_behind_the_club_move_is_played(clock, master_to_act):
    person, game_id, seq = master_to_act
    clock.up(4)
    assert person.events(game_id, after=seq) == []
    clock.up(1)
    made = person.events(game_id, after=seq)[0]
    assert (made["by"], made["weaker"]) == ("bot", True)


def test_a_weaker_move_is_counted_and_master_s_own_is_not(
    clock, master_to_act, monkeypatch, django_capture_on_commit_callbacks
):
    person, game_id, seq = master_to_act
    counted = partial(metrics.OWN.get_sample_value, "cardclub_weaker_bot_moves_total")
    before = counted()
    monkeypatch.setattr(BOTS["thousand"], "move", lambda sight, level: sight.legal[0])
    with django_capture_on_commit_callbacks(execute=True):
        bot_turns.search(game_id, 1, 0)
        bot_turns.take(read.load(game_id), 2, late=bot_turns.SEARCH_PATIENCE)
    moves = [event for event in person.events(game_id, after=seq) if "by" in event]
    assert ([move.get("weaker") for move in moves], counted() - before) == ([None, True], 1)


def test_a_search_that_waits_is_not_asked_for_again(clock, master_to_act, monkeypatch):
    sent = []
    monkeypatch.setattr(bot_turns, "SEARCH_PATIENCE", 600_000)
    monkeypatch.setattr(current_app, "send_task", lambda task, *_, **__: sent.append(task))
    clock.up(3)
    assert sent == ["games.tasks.search"]


def bots_to_act(api, count):
    person = api.guest()
    games = [person.create(bots=["club"] * 2, hints=True)["id"] for _ in range(count)]
    return {game_id: person.move(game_id, "bid 100")["seq"] for game_id in games}


def test_a_crowd_of_bots_moves_takes_one_read_and_one_commit(api, clock, monkeypatch):
    seqs, stored, append_all = bots_to_act(api, 8), [], fast_append.append_all
    monkeypatch.setattr(
        fast_append, "append_all", lambda commits: stored.append(commits) or append_all(commits)
    )
    clock.down(1)
    with CaptureQueriesContext(connection) as queries:
        tasks.move_bots(*seqs)
    assert [len(batch) for batch in stored] == [8]
    assert sum(query["sql"].startswith("SELECT game_id") for query in queries) == 1
    assert all(read.events(game_id, seq)[0].by == "bot" for game_id, seq in seqs.items())


def test_a_timer_passes_a_bot_s_turn_on_and_does_not_take_it(api, clock):
    [(game_id, seq)] = bots_to_act(api, 1).items()
    clock.down(1)
    tasks.tick(game_id)
    assert (clock.timers, read.load(game_id).seq) == ([(game_id, 0)], seq)


def test_a_bot_whose_move_is_refused_holds_up_no_other(api, clock, monkeypatch, caplog):
    seqs, moves = bots_to_act(api, 3), iter(["pass", "play AH", "pass"])
    monkeypatch.setattr(BOTS["thousand"], "move", lambda *_: next(moves))
    clock.down(1)
    tasks.move_bots(*seqs)
    assert [read.load(game_id).seq > seq for game_id, seq in seqs.items()] == [True, False, True]
    assert f"a timer failed in game {list(seqs)[1]}" in caplog.text


def test_a_move_that_was_decided_on_a_table_that_has_moved_on_is_decided_again(api, clock):
    [game_id] = bots_to_act(api, 1)
    stale, move = read.load(game_id), BotMove(1, "pass", 0)
    commits = batches.execute_all([(stale, move), (stale, move)])
    commits += batches.execute_all([(stale, move)])
    assert [bool(commit.events) for commit in commits] == [True, False, False]


def test_when_a_search_fails_the_club_move_is_played_once(master_to_act, monkeypatch):
    person, game_id, seq = master_to_act
    move = BOTS["thousand"].move
    monkeypatch.setattr(
        BOTS["thousand"],
        "move",
        lambda sight, level: move(sight, level) if level == "club" else 1 / 0,
    )
    bot_turns.search(game_id, 1, 0)
    bot_turns.search(game_id, 1, 0)
    assert [event["seat"] for event in person.events(game_id, after=seq) if "by" in event] == [1]
