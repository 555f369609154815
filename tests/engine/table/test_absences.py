"""Who is waited for and who is not, under each version of the table's rules."""

import pytest

from games.engine.audit import audited
from games.engine.table import commands, deadlines
from tests.support.tables import SECOND, START, Sitting, first_legal

DAY = 86_400
BY_DAYS = {"pace": "async", "move_ms": DAY * SECOND, "window_ms": DAY * SECOND}


@pytest.fixture
def sit():
    """Sets tables under the newest rules. Whatever happens at them must replay."""
    sittings = []

    def set_table(*kind, table_version=2, **terms):
        sittings.append(Sitting(*kind, table_version=table_version, **terms))
        return sittings[-1]

    yield set_table
    for sitting in sittings:
        assert list(audited(sitting.events)) == sitting.events


def expire(sitting, seconds):
    sitting.wait(seconds)
    return sitting.do(commands.Expire(first_legal))


def holiday(sitting, seat, days):
    until = None if days is None else sitting.now + round(days * DAY * SECOND)
    return sitting.do(commands.SetHoliday(sitting.ids(seat), until))


@pytest.mark.parametrize(
    ("version", "invite", "staying"), [(1, None, []), (2, None, ["p0"]), (2, "x", ["p0", "p1"])]
)
def test_a_host_keeps_a_waiting_seat_as_does_anybody_at_a_private_table(
    sit, version, invite, staying
):
    table = sit(people=2, table_version=version, invite=invite)
    table.drop(0), table.drop(1)
    expire(table, 70), expire(table, 0)
    assert table.table.players == staying
    expire(table, 830)
    assert table.table.result["reason"] == ("expired" if staying else "abandoned")


def test_a_game_against_bots_waits_for_its_player_until_it_has_long_been_idle(sit):
    table = sit(bots=["club", "club"])
    table.drop(0)
    assert expire(table, 120) == []
    table.come_back(0)
    assert table.deadline(0) == 130
    table.drop(0)
    assert expire(table, 30 * DAY) == ["game_finished"]


def test_a_lone_player_who_keeps_missing_stops_the_clock_and_keeps_the_seat(sit):
    table = sit("forty_thieves")
    assert [expire(table, 30) for _ in range(4)] == [["move_missed"]] * 3 + [[]]
    table.move()
    assert table.deadline(0) == 150


def test_who_never_comes_is_replaced_after_one_window_whoever_is_to_act(sit):
    table = sit(people=2)
    table.wait(500)
    table.do(commands.Join(("p2",), away=True))
    assert table.deadline(2) == 560
    table.wait(59)
    table.move()
    assert expire(table, 1) == ["seat_left"]
    assert (table.events[-1].data, table.table.seats[2].has_come) == ({"reason": "absent"}, False)
    assert table.come_back(2) == ["seat_returned"]
    assert table.table.seats[2].has_come


@pytest.mark.parametrize(("version", "status"), [(1, "finished"), (2, "playing")])
def test_coming_and_going_uses_up_no_events(sit, version, status):
    table = sit(table_version=version, max_events=50, **BY_DAYS)
    for _ in range(50):
        table.drop(0), table.come_back(0)
    assert table.table.status == status


def test_a_holiday_stops_the_clock_with_the_time_that_it_had(sit):
    table = sit(**BY_DAYS)
    table.wait(DAY - 100)
    assert holiday(table, 0, 5) == ["holiday_started"]
    assert holiday(table, 0, 5) == []
    assert table.deadline(0) == 6 * DAY
    table.wait(2 * DAY)
    holiday(table, 0, None)
    assert table.deadline(0) == 3 * DAY
    assert expire(table, 100)[0] == "move_missed"


def test_a_turn_that_comes_in_a_holiday_starts_at_its_end_and_a_move_ends_it(sit):
    table = sit(**BY_DAYS)
    holiday(table, 1, 3)
    table.wait(3_600)
    table.move(0)
    assert table.deadline(1) == 4 * DAY
    assert table.move(1)[0] == "holiday_ended"


def test_a_races_last_call_stands_still_once_for_two_holidays_at_once(sit):
    table = sit("forty_thieves", seats=2, **BY_DAYS, last_call_ms=3 * DAY * SECOND)
    holiday(table, 0, 1), holiday(table, 1, 10)
    table.move(0, "resign")
    assert deadlines.closing(table.table) == START + 13 * DAY * SECOND
    table.wait(2 * DAY)
    table.move(1, "draw")
    assert deadlines.closing(table.table) == START + 5 * DAY * SECOND


def test_a_live_game_takes_no_notice_of_a_holiday(sit):
    assert holiday(sit(), 0, 5) == []


def test_kept_seats_replay_through_a_decline_and_a_removal(sit):
    table = sit(people=1, seats=4, invited=["a", "b", "c"])
    table.do(commands.Decline(("a",)))
    table.do(commands.Remove(("p0",), ("b",)))
    table.do(commands.Join(("member", "c")))
    table.do(commands.Remove(("p0",), ("member", "c")))
    assert (table.table.kept, table.table.barred, table.table.players) == ((), ("b", "c"), ["p0"])
