import pytest

from games.engine.refusals import Stale
from games.engine.table import deadlines
from games.engine.table.commands import Join, Resume
from tests.support.tables import RELAXED, Sitting

DAY = 86_400
ASYNC = {"pace": "async", "move_ms": DAY * 1000, "window_ms": DAY * 1000}


def test_the_deadline_is_the_start_of_the_turn_plus_the_limit():
    sitting = Sitting()
    sitting.wait(7)
    sitting.move()
    assert sitting.deadline(1) == 37
    assert list(deadlines.of_seats(sitting.table)) == [1]


def test_a_timer_that_is_early_or_fires_twice_does_nothing():
    sitting = Sitting()
    sitting.wait(29.999)
    assert sitting.expire() == []
    sitting.wait(0.001)
    assert sitting.expire()[0] == "move_missed"
    assert sitting.events[-1].by == "clock"
    assert sitting.expire() == []


def test_a_move_that_beats_a_late_timer_stands():
    sitting = Sitting()
    sitting.wait(31)
    sitting.move(0)
    assert sitting.expire() == []


def test_a_move_after_the_server_has_moved_for_the_seat_is_stale_even_on_its_next_turn():
    sitting = Sitting()
    seen = sitting.table.seq
    sitting.run_out()
    sitting.move(1, "bid 105")
    sitting.move(2, "pass")
    with pytest.raises(Stale):
        sitting.move(0, "pass", seen=seen)


def test_in_a_race_a_rivals_move_neither_makes_mine_stale_nor_winds_my_clock():
    sitting = Sitting("forty_thieves", seats=2)
    seen = sitting.table.seq
    sitting.wait(10)
    sitting.move(1, "draw")
    assert (sitting.deadline(0), sitting.deadline(1)) == (30, 40)
    assert sitting.move(0, "draw", seen=seen)


def test_a_disconnected_seat_has_the_window_and_on_return_a_third_of_the_limit():
    sitting = Sitting()
    sitting.wait(10)
    sitting.drop(0)
    assert sitting.deadline(0) == 70
    sitting.wait(5)
    sitting.come_back(0)
    assert sitting.deadline(0) == 30
    sitting.drop(0)
    sitting.wait(35)
    sitting.come_back(0)
    assert sitting.deadline(0) == 60


def test_dropping_again_and_again_never_passes_limit_plus_window():
    sitting = Sitting()
    seen = []
    for _ in range(11):
        for change in (sitting.drop, sitting.come_back):
            sitting.wait(4)
            change(0)
            seen.append(sitting.deadline(0))
    assert max(seen) == 90


def test_a_move_brings_a_disconnected_seat_back():
    sitting = Sitting()
    sitting.drop(0)
    assert sitting.move(0)[0] == "seat_returned"


def test_a_disconnected_seat_has_left_at_its_deadline_and_a_bot_is_due():
    sitting = Sitting()
    sitting.drop(0)
    assert sitting.run_out() == ["seat_left"]
    assert deadlines.of_bots(sitting.table)[0] < sitting.now


def test_three_misses_in_a_row_are_leaving_and_no_solitaire_card_moves():
    sitting = Sitting("forty_thieves")
    assert sitting.run_out() + sitting.run_out() == ["move_missed"] * 2
    sitting.move(0, "draw")
    assert sitting.run_out() + sitting.run_out() == ["move_missed"] * 2
    assert sitting.run_out()[:2] == ["move_missed", "seat_left"]
    assert sitting.table.result["reason"] == "abandoned"


def test_taking_the_seat_back_clears_the_misses():
    sitting = Sitting()
    while sitting.table.seats[0].presence != "left":
        sitting.run_out() if sitting.table.to_act[0] == 0 else sitting.move()
    sitting.do(Join(("p0",)))
    assert sitting.table.seats[0].misses == 0


def test_a_lapsed_window_frees_a_waiting_seat_at_a_live_table_only():
    live, by_days = Sitting(people=2), Sitting(people=2, **ASYNC)
    live.drop(1)
    by_days.drop(1)
    assert live.run_out() == ["seat_freed"]
    assert deadlines.of_seats(by_days.table) == {}


def test_a_table_that_waits_too_long_closes():
    sitting = Sitting(people=1)
    assert sitting.run_out() == ["game_finished"]
    assert sitting.table.result == {"reason": "expired", "winners": []}


def test_a_relaxed_game_has_no_clock_but_is_abandoned_when_idle():
    sitting = Sitting("forty_thieves", **RELAXED)
    sitting.wait(29 * DAY)
    sitting.move(0, "draw")
    sitting.wait(29 * DAY)
    assert sitting.expire() == []
    sitting.wait(DAY)
    assert sitting.expire() == ["game_finished"]


def test_the_last_board_of_a_race_has_its_last_stretch_and_then_ends_as_it_stands():
    sitting = Sitting("forty_thieves", seats=2)
    assert sitting.move(0, "resign")[-1] == "last_call_given"
    for _ in range(44):
        sitting.wait(20)
        sitting.move(1, "draw")
    assert sitting.run_out()[0] == "time_ran_out"
    assert sitting.table.result["reason"] == "ranked"


def test_after_an_outage_a_clock_has_the_window_left_once_and_beyond_the_cap():
    sitting = Sitting()
    sitting.wait(500)
    outage = Resume(sitting.now)
    assert sitting.do(outage) == ["clock_resumed"]
    assert sitting.deadline(0) == 560
    sitting.wait(59)
    assert sitting.do(outage) + sitting.expire() == []
    sitting.move(0)
    assert sitting.do(outage) == []
    assert sitting.deadline(1) == 589


def test_after_an_outage_a_clock_by_days_has_an_hour_if_it_had_less():
    sitting = Sitting(**ASYNC)
    sitting.wait(DAY - 3_601)
    assert sitting.do(Resume(sitting.now)) == []
    sitting.wait(DAY)
    sitting.do(Resume(sitting.now))
    assert sitting.deadline(0) == 2 * DAY - 1


def test_an_outage_does_not_close_a_waiting_table():
    sitting = Sitting(people=1)
    sitting.wait(5_000)
    assert sitting.do(Resume(sitting.now)) + sitting.expire() == ["clock_resumed"]
