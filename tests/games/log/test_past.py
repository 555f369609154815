import random

import pytest

from games.engine.table.evolve import replay
from games.log import past, read
from tests.support.callers import ok


@pytest.fixture
def played(api, monkeypatch):
    """A finished game of some forty events, which is many strides."""
    monkeypatch.setattr(past, "STRIDE", 5)
    monkeypatch.setattr(past, "_EVENTS_A_QUERY", 15)
    guest = api.guest()
    game_id = guest.create("forty_thieves")["id"]
    for _ in range(40):
        guest.move(game_id, "draw")
    guest.leave(game_id)
    return game_id


@pytest.fixture
def events_read(monkeypatch):
    found, events = [], read.events
    monkeypatch.setattr(read, "events", lambda *a: found.append(events(*a)) or found[-1])
    return found


def test_every_position_is_the_logs_in_whatever_order_it_is_asked_for(played):
    events = read.events(played)
    seqs = [event.seq for event in events] * 2
    random.Random(1).shuffle(seqs)
    for seq in seqs:
        assert past.position(played, seq) == replay(events[:seq])


def test_a_second_look_near_the_end_reads_less_than_a_stride(played, events_read):
    past.position(played, 43)
    events_read.clear()
    past.position(played, 39)
    assert [event.seq for found in events_read for event in found] == [35, 36, 37, 38, 39]


def test_a_position_that_the_log_no_longer_has_is_not_used(played):
    right = past.position(played, 42)
    lost = past._positions[played, 40]
    past._positions[played, 40] = lost._replace(at=lost.at - 1, game=past.position(played, 9).game)
    assert past.position(played, 42) == right


def test_a_record_is_written_once(api, played, events_read):
    first = ok(api.stranger.get(f"/games/{played}/record"))
    events_read.clear()
    assert ok(api.guest().get(f"/games/{played}/record")) == first
    assert events_read == []
