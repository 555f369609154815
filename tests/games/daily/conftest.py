from datetime import datetime
from functools import cache
from itertools import count, islice
from types import SimpleNamespace

import pytest

from games.bots.forty_thieves.winnable import winning_line
from games.daily.models import WinnableDeal
from games.engine import moments
from games.engine.forty_thieves.board import arranged
from games.engine.forty_thieves.deals import deal
from games.engine.shuffle import Shuffler


@cache
def won_deals():
    seeds = (f"{number:064x}" for number in count(1))
    lines = ((seed, winning_line(arranged(**deal(None, Shuffler(seed))))) for seed in seeds)
    return list(islice(((seed, line) for seed, line in lines if line), 6))


@pytest.fixture
def lines(db):
    """Fills the pool, and gives its winning lines in the order in which the deals are used."""
    for seed, line in won_deals():
        WinnableDeal.objects.create(seed=seed, line=" ".join(line))
    return [line for _, line in won_deals()]


@pytest.fixture
def set_moscow_time(monkeypatch):
    """The games' clock then goes on by a millisecond each time that it is read."""

    def set_to(text):
        ticks = count(moments.from_datetime(datetime.fromisoformat(f"{text}+03:00")))
        monkeypatch.setattr("games.now.time", SimpleNamespace(time_ns=lambda: next(ticks) * 10**6))

    set_to("2030-05-01 12:00")
    return set_to
