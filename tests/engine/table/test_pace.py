"""Forced moves, and how long bots pause."""

import pytest

from games.engine import record
from games.engine.protocol import Viewer
from games.engine.table import commands, deadlines, secrecy
from games.engine.table.state import Preferences
from tests.support.tables import RELAXED, SECOND, Sitting
from tests.support.thousand import PLAIN, TO_LEAD

BY_DAYS = {"pace": "async", "move_ms": 86_400_000, "window_ms": 86_400_000}


def sitting(**terms):
    return Sitting(setup={"deals": [PLAIN]}, table_version=2, **terms)


def prefer(table, seat, **preferences):
    return table.do(commands.SetPreferences(table.ids(seat), Preferences(**preferences)))


def force(table, seat):
    return table.do(commands.ForcedMove(seat, table.table.seats[seat].moved_seq))


def with_one_heart_to_play(**terms):
    """Seat 1 is to follow to the ace of hearts, and holds only the nine."""
    table = sitting(**terms)
    for move in (*TO_LEAD, "play AH"):
        table.move(text=move)
    return table


def test_only_a_seat_that_wishes_it_and_has_no_choice_is_moved_for():
    table = with_one_heart_to_play()
    assert (deadlines.of_forced_moves(table.table), force(table, 1)) == ({}, [])
    for seat in range(3):
        assert prefer(table, seat, play_forced=True) == ["preferences_changed"]
    assert prefer(table, 1, play_forced=True) == force(table, 2) == []
    assert table.do(commands.ForcedMove(1, 0)) == []
    assert force(table, 1) + force(table, 2) == ["card_played", "card_played", "trick_taken"]
    assert (deadlines.of_forced_moves(table.table), force(table, 0)) == ({}, [])


def test_a_lone_pass_is_forced_and_a_lone_contract_is_not():
    table = sitting()
    prefer(table, 2, play_forced=True)
    table.move(text="bid 120")
    assert table.table.forced_move(2) is None
    table.move(text="pass")
    assert force(table, 2) == ["passed", "talon_taken"]

    table = sitting()
    prefer(table, 0, play_forced=True)
    for move in ("bid 260", "pass", "pass", "discard 9C 9D JD"):
        table.move(text=move)
    assert table.table.forced_move(0) is None


def test_nothing_is_forced_in_a_solitaire():
    table = Sitting("freecell", table_version=2)
    prefer(table, 0, play_forced=True)
    assert deadlines.of_forced_moves(table.table) == {}


def test_to_the_others_it_is_the_players_own_move_and_it_is_no_sign_of_presence():
    table = with_one_heart_to_play()
    prefer(table, 1, play_forced=True)
    table.drop(1)
    before = table.table.seats[1]
    force(table, 1)
    after = table.table.seats[1]
    assert (after.presence, after.moves) == ("disconnected", before.moves)

    def seen_by(seat):
        return [
            record.spelled(secrecy.redacted(table.table, e, Viewer(seat))) for e in table.events
        ]

    assert seen_by(1)[-1].items() >= {"by": "player", "forced": True, "move": "play 9H"}.items()
    for other in (0, None):
        assert seen_by(other)[-1]["by"] == "player"
        assert "forced" not in str(seen_by(other))


@pytest.mark.parametrize(("terms", "least", "most"), [({}, 1, 4), (BY_DAYS, 180, 720)])
def test_among_people_the_wait_varies(terms, least, most):
    waits = set()
    for seed in range(20):
        table = with_one_heart_to_play(seed=f"{seed:064x}", **terms)
        prefer(table, 1, play_forced=True)
        waits.add((deadlines.earliest(table.table) - table.now) / SECOND)
    assert len(waits) > 15 and least <= min(waits) and max(waits) <= most


def test_a_record_with_forced_moves_is_sound_and_one_that_claims_a_false_one_is_not():
    table = with_one_heart_to_play()
    prefer(table, 1, play_forced=True)
    force(table, 1)
    table.move()
    for seat in range(3):
        table.leave(seat)
    assert list(record.read(record.write(table.events))) == table.events
    false = [e._replace(by="forced") if e.move == "play JH" else e for e in table.events]
    with pytest.raises(record.Unsound):
        list(record.read(record.write(false)))


def pause(table):
    (until,) = deadlines.of_bots(table.table).values()
    return (until - table.now) / SECOND


def bot_moves(table, move):
    (seat,) = table.table.to_act
    table.do(commands.BotMove(seat, move, table.table.seats[seat].moved_seq))


@pytest.mark.parametrize(
    ("speed", "seconds"), [("slow", 2), ("normal", 1), ("fast", 0.4), ("instant", 0)]
)
def test_alone_with_bots_the_speed_is_mine_and_two_bots_bids_have_no_pause(speed, seconds):
    table = sitting(bots=["club", "club"], **RELAXED)
    prefer(table, 0, bot_speed=speed)
    table.move(text="bid 100")
    assert pause(table) == seconds
    bot_moves(table, "bid 105")
    assert pause(table) == 0
    bot_moves(table, "pass")
    table.move(text="pass")
    assert pause(table) == seconds


def test_in_company_nobody_sets_the_bots_speed():
    table = sitting(bots=["club"])
    prefer(table, 0, bot_speed="instant")
    table.move(text="bid 100")
    table.move(text="pass")
    assert pause(table) == 1
