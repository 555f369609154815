import pytest

from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.table.commands import BotMove, Join, SeatBots
from tests.support.tables import Sitting


def test_a_game_starts_when_its_last_seat_is_taken():
    sitting = Sitting(people=2)
    assert sitting.table.status == "waiting"
    assert sitting.do(Join(("p2",)))[:2] == ["seat_taken", "game_started"]
    assert sitting.table.status == "playing"


def test_a_practice_game_seats_the_creator_then_joiners_then_bots():
    seats = Sitting(bots=["master"]).table.seats
    assert [seat.player or seat.bot for seat in seats] == ["p0", "p1", "master"]


def test_other_games_shuffle_their_seats():
    orders = {tuple(Sitting(hints=False, seed=f"{n:064x}").table.players) for n in range(60)}
    assert len(orders) == 6


def test_joining_twice_takes_one_seat():
    sitting = Sitting(people=2)
    assert sitting.do(Join(("p1",))) == []
    assert sitting.do(Join(("member", "p1"))) == []


def test_a_full_table_refuses_one_more():
    with pytest.raises(Conflict, match="table_full"):
        Sitting().do(Join(("late",)))


@pytest.mark.parametrize("invite", [None, "", "wrong", "ключ"])
def test_a_private_table_needs_its_invitation(invite):
    with pytest.raises(Forbidden, match="invite_needed"):
        Sitting(people=1, invite="key").do(Join(("p1",), invite=invite))


def test_entropy_is_hex():
    with pytest.raises(Invalid, match="entropy_not_hex"):
        Sitting(people=1).do(Join(("p1",), entropy="1,2"))


def test_a_players_entropy_changes_the_deal_unless_the_seed_is_fixed_beforehand():
    def deal(entropy, **changes):
        sitting = Sitting(people=2, **changes)
        sitting.do(Join(("p2",), entropy))
        return sitting.events[-1].data["hands"]

    assert deal("a") == deal("A") != deal("b")
    assert deal("a", takes_entropy=False) == deal("b", takes_entropy=False)


def test_when_the_host_leaves_a_waiting_table_the_next_person_hosts_it():
    sitting = Sitting(seats=4, people=2, bots=["novice"])
    assert sitting.leave(0) == ["seat_freed"]
    sitting.do(SeatBots(("p1",), "club"))
    assert [s.player or s.bot for s in sitting.table.seats] == ["p1", "club", "club", "novice"]


def test_only_the_host_seats_bots():
    with pytest.raises(Forbidden, match="not_the_host"):
        Sitting(people=2).do(SeatBots(("p1",), "club"))


def test_a_game_that_every_person_has_left_is_abandoned():
    sitting = Sitting(bots=["club"])
    assert sitting.leave(0) == ["seat_left"]
    assert sitting.leave(0) == []
    assert sitting.leave(1) == ["seat_left", "game_finished"]
    assert (sitting.table.result["reason"], sitting.table.result["winners"]) == ("abandoned", [])


def test_a_seat_that_left_moves_again_only_after_taking_its_seat_back():
    sitting = Sitting()
    sitting.leave(0)
    with pytest.raises(Conflict, match="seat_was_left"):
        sitting.move(0, "bid 100")
    assert sitting.do(Join(("p0",))) == ["seat_returned"]
    assert sitting.move(0, "bid 100")


def test_a_bots_task_that_runs_twice_moves_once():
    sitting = Sitting("forty_thieves", seats=2, bots=["club"])
    task = BotMove(1, "draw", sitting.table.seats[1].moved_seq)
    assert len(sitting.do(task)) == 1
    assert sitting.do(task) == []


def test_a_bots_task_does_nothing_once_the_player_has_taken_the_seat_back():
    sitting = Sitting()
    sitting.leave(0)
    task = BotMove(0, "bid 100", sitting.table.seats[0].moved_seq)
    sitting.do(Join(("p0",)))
    assert sitting.do(task) == []


def test_leaving_a_race_ends_the_board_for_good():
    sitting = Sitting("forty_thieves", seats=3)
    sitting.leave(1)
    assert list(sitting.table.to_act) == [0, 2]
    with pytest.raises(Conflict, match="board_was_left"):
        sitting.do(Join(("p1",)))


def test_who_resigned_a_race_has_stayed_whatever_they_do_next():
    sitting = Sitting("forty_thieves", seats=3)
    sitting.move(0, "resign")
    assert sitting.leave(0) == []


def test_a_game_at_the_limit_of_events_finishes_as_too_long():
    sitting = Sitting("forty_thieves", max_events=20)
    while sitting.table.status == "playing":
        sitting.move(0, "draw")
    assert (sitting.table.seq, sitting.table.result["reason"]) == (20, "too_long")
