"""A log that has gone back or cannot be read, and a feature that fails, harm nothing else."""

import asyncio
from contextlib import contextmanager

import pytest
from django.db import connection

from games import tasks
from games.engine.table.commands import Move
from games.log import derived, hooks, read, upkeep, write
from games.models import LogEntry, OpenSocket
from games.sockets import presence
from tests.support.callers import ok, refused
from tests.support.company import notices, race, row, start_race, stats
from tests.support.scrapes import figures

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def past_the_triggers():
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name, sql FROM sqlite_master WHERE name LIKE 'games_event_no_%'")
            triggers = cursor.fetchall()
            off, on = [f"DROP TRIGGER {name}" for name, _ in triggers], [sql for _, sql in triggers]
        else:
            off, on = (
                [f"ALTER TABLE games_event {way} TRIGGER USER"] for way in ("DISABLE", "ENABLE")
            )
        for statement in off:
            cursor.execute(statement)
        yield
        for statement in on:
            cursor.execute(statement)


@pytest.mark.parametrize("door", ["rest", "socket"])
def test_no_append_leaves_a_gap_after_the_database_has_gone_back(api, monkeypatch, door):
    rewound, anna = [], api.guest()
    monkeypatch.setattr(hooks, "_after_rewind", [rewound.append])
    game_id = anna.create("forty_thieves")["id"]
    before = read.load(game_id)
    anna.move(game_id, "draw")
    with past_the_triggers():
        LogEntry.objects.filter(game_id=game_id, seq__gt=before.seq).delete()
    derived.rewrite(before)
    if door == "rest":
        anna.move(game_id, "draw")
    else:
        asyncio.run(write.execute_on_loop(game_id, Move((anna.id,), "draw")))
    assert [event.seq for event in read.events(game_id)] == list(range(1, before.seq + 2))
    assert (rewound, list(upkeep.faults([game_id]))) == ([game_id], [])


def test_an_unreadable_log_is_told_of_counted_and_troubles_no_other(api, client, monkeypatch):
    monkeypatch.setattr(read._damage_reports, "send", lambda game_id: None)
    people = api.guests(2)
    damaged, sound = start_race(people), start_race(people)
    for game_id in (damaged, sound):
        OpenSocket.objects.create(process_id="dead", game_id=game_id, player=row(people[0]))
    event = LogEntry.objects.filter(game_id=damaged, seq=3)
    whole = event.get().data
    with past_the_triggers():
        event.update(data="{")
    read.forget_all()

    assert refused(people[0].get(f"/games/{damaged}"), 409)["rule"] == "game_damaged"
    assert list(read.load_all_with_events({damaged: 0, sound: 0})) == [sound]
    presence.close_sockets_of_the_dead(0)
    assert people[1].events(sound)[-1]["type"] == "seat_disconnected"
    tasks.check_damaged(damaged)
    assert [game["id"] for game in ok(people[1].get("/lobby"))["mine"]] == [sound]
    assert len(notices(people[1], "game_damaged")) == 1
    assert client.get("/healthz").json()["damaged_games"] == 1
    assert figures(client.get("/metrics"))["cardclub_games_damaged"] == 1

    with past_the_triggers():
        event.update(data=whole)
    tasks.check_damaged()
    people[1].move(damaged, "draw")


@pytest.mark.parametrize(
    "step", ["accounts.notices.notify", "games.company.results.points.for_finish"]
)
def test_a_fault_in_a_feature_cannot_stop_a_game_from_ending(api, monkeypatch, step):
    monkeypatch.setattr(step, lambda *_, **__: 1 / 0)
    people = api.guests(2)
    assert people[0].game(race(people, pace="async"))["status"] == "finished"
    assert stats(people[0], "forty_thieves")["played"] == 1


def test_a_game_under_rules_of_a_newer_release_is_left_to_it(api, monkeypatch):
    people = api.guests(2)
    game_id = start_race(people)
    read.forget_all()
    with monkeypatch.context() as older:
        older.setattr("games.engine.table.evolve.ORGANISED_VERSION", 1)
        assert "newer release" in refused(people[0].get(f"/games/{game_id}"), 503)["detail"]
        tasks.check_damaged(game_id)
    assert [game["id"] for game in ok(people[0].get("/lobby"))["mine"]] == [game_id]
    assert notices(people[0], "game_damaged") == []
