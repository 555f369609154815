"""A real worker on the real broker, whose tasks stop where the test says and note that they ran."""

import threading
from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest
from celery import current_app
from celery.worker import state
from django.utils import timezone

from clubcore import queues
from clubsite import workers
from clubsite.celery import THREADS, make_app
from games.bots.registry import BOTS
from games.clocks import bot_turns, sweep, ticks, timers, uptime
from games.daily import pool
from games.log import read
from games.models import Game, Review
from games.now import now
from games.play import reviews
from games.sockets import presence
from tests.support.waiting import eventually

pytestmark = pytest.mark.back_end


class Stop:
    """Stands for a task's work, which lasts until `go`."""

    def __init__(self):
        self.begun, self.ended, self._may_go = Counter(), Counter(), threading.Event()

    def __call__(self, first=None, *_):
        ids = first if isinstance(first, tuple) else [first]
        self.begun.update(ids)
        self._may_go.wait(60)
        self.ended.update(ids)

    def go(self):
        self._may_go.set()


@pytest.fixture(scope="module")
def _worker():
    app = make_app()
    with app.connection() as connection:
        for queue in THREADS:
            app.amqp.queues[queue](connection.default_channel).declare()
            connection.default_channel.queue_purge(queue)
    worker = app.WorkController(**workers.worker_options(list(THREADS)))
    thread = threading.Thread(target=worker.start, daemon=True)
    yield thread
    state.should_terminate = 0
    thread.join(30)
    state.should_terminate = None
    state.reset_state()


@pytest.fixture
def work(_worker, monkeypatch):
    stops = {}
    for module, name in [
        (ticks, "tick_all"),
        (ticks, "move_bots"),
        (bot_turns, "search"),
        (reviews, "make"),
        (pool, "fill"),
    ]:
        stops[name] = Stop()
        monkeypatch.setattr(module, name, stops[name])
    if not _worker.is_alive():
        _worker.start()
    yield stops
    for stop in stops.values():
        stop.go()
    eventually(lambda: not state.requests)


def send(task, *arguments, queue):
    current_app.send_task(f"games.tasks.{task}", arguments, queue=queue)


def new_id():
    return uuid4().hex


def test_a_deadline_is_carried_out_while_every_other_kind_of_task_is_stuck(work):
    for _ in range(12):
        send("move_bots", new_id(), queue="clocks")
        send("search", new_id(), 1, 0, queue="searches")
        send("review", new_id(), queue="searches")
    eventually(lambda: queues.count_waiting("searches") >= 21)
    send("tick", "a deadline", queue="clocks")
    eventually(lambda: work["tick_all"].begun["a deadline"])
    assert not work["move_bots"].ended


def test_master_searches_while_ten_reviews_and_the_pool_are_under_way(work):
    for _ in range(10):
        send("review", new_id(), queue="searches")
    current_app.send_task("games.daily.tasks.fill_pool", queue="searches")
    for game_id in ("one", "another"):
        send("search", game_id, 1, 0, queue="searches")
    eventually(lambda: work["search"].begun["one"] and work["search"].begun["another"])
    eventually(lambda: work["make"].begun and work["fill"].begun)
    assert (len(work["make"].begun), work["make"].ended) == (1, {})


def test_long_work_pauses_for_a_search_but_not_for_ever(work, monkeypatch):
    send("search", "master", 1, 0, queue="searches")
    eventually(lambda: work["search"].begun["master"])
    monkeypatch.setattr(queues, "LONGEST_GIVING_WAY_SECONDS", 0.01)
    queues.give_way()
    monkeypatch.setattr(queues, "LONGEST_GIVING_WAY_SECONDS", 60)
    pausing = threading.Thread(target=queues.give_way)
    pausing.start()
    pausing.join(0.2)
    assert pausing.is_alive()
    for stop in work.values():
        stop.go()
    eventually(lambda: not pausing.is_alive())


def test_a_task_is_sent_once_until_it_ends(work):
    game_id, last, search = new_id(), new_id(), work["search"]

    def ask(game_id):
        queues.send_once("games.tasks.search", [game_id, 1, 0], queue="searches", expires=600)

    for one in (game_id, game_id, game_id, last):
        ask(one)
    search.go()
    eventually(lambda: search.ended[last] and not state.reserved_requests)
    assert search.ended[game_id] == 1
    ask(game_id)
    eventually(lambda: search.ended[game_id] == 2)


def test_beat_sends_no_periodic_task_while_the_last_has_yet_to_end(work):
    scheduler = workers.SweepScheduler(make_app())
    entry = scheduler.schedule["games.daily.tasks.fill_pool"]
    for _ in range(5):
        scheduler.apply_entry(entry)
    send("search", "after them", 1, 0, queue="searches")
    eventually(lambda: work["search"].begun["after them"])
    assert sum(request.name == entry.task for request in list(state.requests.values())) == 1


def test_a_task_that_was_lost_is_sent_again_once_it_would_have_expired(monkeypatch):
    lost, game_id = [], new_id()
    monkeypatch.setattr(current_app, "send_task", lambda *task, **_: lost.append(task))

    def ask():
        queues.send_once("games.tasks.search", [game_id], queue="searches", expires=0.2)
        return len(lost) == 2

    eventually(ask)


def test_a_task_that_the_broker_refused_may_be_sent_again_at_once(monkeypatch):
    game_id = new_id()
    monkeypatch.setattr(current_app, "send_task", lambda *_, **__: 1 / 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            queues.send_once("games.tasks.search", [game_id], queue="searches", expires=600)


@pytest.fixture
def swept(api, monkeypatch):
    """Sweeps, and gives the timers that it would set."""
    monkeypatch.setattr(presence, "close_old_connections", lambda: None)
    monkeypatch.setattr(uptime, "SILENCE", 600_000)
    presence.beat()
    uptime.beat()

    def run():
        with monkeypatch.context() as patch:
            found = []
            patch.setattr(timers, "set_all", found.extend)
            sweep.sweep()
        return dict(found)

    return run


def test_the_sweep_sets_only_the_timers_that_no_worker_holds(api, swept, work):
    person = api.guest()
    games = [person.create(bots=["club"] * 2, hints=True)["id"] for _ in range(4)]
    for game_id in games:
        person.move(game_id, "bid 100")
        read.remember(read.load(game_id))
    running, waiting, timed, lost = games
    timers.set_all([(running, 0)], timers.MOVE_BOTS)
    timers.set_all([(waiting, 0)], timers.MOVE_BOTS)
    timers.set_all([(timed, now() + 1_500)])
    eventually(lambda: timed in queues.held_arguments(timers.TICK))
    assert list(swept()) == [lost]

    for stop in work.values():  # They end with nothing done, as a worker that dies does.
        stop.go()
    eventually(lambda: set(swept()) == set(games))


def test_a_racer_s_deadline_does_not_wait_with_the_bot_s_move(api, swept, work, settings):
    settings.CLUB_LIVE_MOVE_SECONDS = 1.1
    game = api.guest().create(kind="forty_thieves", pace="live", bots=["club"])
    table = read.load(game["id"])
    read.remember(table)
    timers.set_all([(table.id, 0)], timers.MOVE_BOTS)
    eventually(lambda: work["move_bots"].begun[table.id])
    assert swept() == {table.id: table.started_at + 1_100}


def test_a_review_is_sent_again_only_if_no_worker_holds_it(api, work):
    person = api.guest()
    running, waiting, lost = (person.create(bots=["club"] * 2, hints=True)["id"] for _ in range(3))
    long_ago = timezone.now() - reviews.STALLED - timedelta(seconds=1)
    for game in Game.objects.all():
        Review.objects.create(game=game, touched_at=long_ago)
    for game_id in (running, waiting):
        send("review", game_id, queue="searches")
    eventually(lambda: waiting in queues.held_arguments("games.tasks.review"))
    reviews.resume_stalled()
    send("review", "the last", queue="searches")
    work["make"].go()
    eventually(lambda: work["make"].ended["the last"])
    assert [work["make"].ended[game_id] for game_id in (running, waiting, lost)] == [1, 1, 1]


def test_a_review_and_the_pool_give_way_between_their_steps(api, monkeypatch, settings):
    steps = []
    monkeypatch.setattr(queues, "give_way", lambda: steps.append("gave way"))

    def review(config, events, report):
        report(0.5)
        steps.append("judged")
        return [], {}

    monkeypatch.setattr(BOTS["thousand"], "review", review)
    game_id = api.guest().create(bots=["club"] * 2)["id"]
    Review.objects.create(game_id=game_id, touched_at=timezone.now())
    reviews.make(game_id)

    settings.CLUB_DEAL_POOL_SIZE = 1
    monkeypatch.setattr(pool, "SEEDS_A_FILLING", 1)
    monkeypatch.setattr(pool, "add_if_winnable", lambda *_, **__: steps.append("solved"))
    pool.fill()
    assert steps == ["gave way", "judged", "gave way", "solved"]
