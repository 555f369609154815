"""A move that `club` made for `master` is in the log, and the game is no win against `master`."""

import pytest

from games.company.results import bot_games
from games.engine import record
from games.engine.audit import Unsound
from games.engine.table.commands import BotMove
from games.log import read, write
from tests.support.company import faults, play_out, stats


def against_masters(person, is_weakened):
    game = person.create(bots=["master"] * 2, options={"rounds": 3})
    table = play_out(game["id"], until=lambda table: table.seats[table.to_act[0]].bot)
    seat = table.to_act[0]
    move = table.rules.legal(table.game, seat)[0]
    write.execute(table.id, BotMove(seat, move, table.seats[seat].moved_seq, is_weakened))
    table = play_out(table.id)
    return table, seat, table.result["winners"] == [game["you"]]


@pytest.mark.parametrize(("is_weakened", "wins"), [(False, [0, 1]), (True, [1, 0])])
def test_a_win_counts_against_the_weakest_bot_that_moved(api, is_weakened, wins):
    anna = api.guest()
    while not against_masters(anna, is_weakened)[2]:
        pass
    figures = stats(anna, "thousand")
    assert [figures["wins_against_club"], figures["wins_against_master"]] == wins
    assert faults() == []


def test_the_record_tells_of_it_and_the_bots_ladder_takes_that_seat_for_club(api):
    anna = api.guest()
    table, seat, _ = against_masters(anna, is_weakened=True)
    [shown] = [event for event in anna.events(table.id) if "weaker" in event]
    assert (shown["seat"], shown["by"], shown["weaker"]) == (seat, "bot", True)

    written = record.write(read.events(table.id))
    assert list(record.read(written)) == read.events(table.id)
    with pytest.raises(Unsound):
        list(record.read(written.replace(b',"weaker":true', b"")))

    house = bot_games.house_places(table, dict.fromkeys(range(3), 1))
    assert sorted(one["level"] for one in house) == ["club", "master"]
