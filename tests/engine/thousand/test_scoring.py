import pytest

from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.scoring import Take, Terms, rounded, score_round
from games.engine.thousand.state import Standing


def barrel(attempts, score=880, **rest):
    return Standing(score, barrel=attempts, **rest)


def entries(standings, takes, terms, **options):
    takes = [Take() if points is None else Take(1, points) for points in takes]
    return score_round(standings, takes, terms, HouseRules.of(options))


def declarer(before, contract, take, *, conceded=False, golden=False, dark=False, **options):
    terms = Terms(0, contract, conceded, golden, dark)
    return entries([before], [take], terms, **options)[0].standing


def defender(before, take, *, contract=100, conceded=False, golden=False, dark=False, **options):
    """A take of None is no trick at all."""
    terms = Terms(1, contract, conceded, golden, dark)
    return entries([before], [take], terms, **options)[0].standing


@pytest.mark.parametrize(("points", "expected"), [(0, 0), (2, 0), (3, 5), (17, 15), (18, 20)])
def test_points_are_rounded_to_the_nearest_five(points, expected):
    assert rounded(points) == expected


def test_the_declarer_gains_or_loses_exactly_the_contract():
    assert declarer(Standing(), 120, 118) == Standing(-120)
    assert declarer(Standing(), 120, 120) == Standing(120)
    assert declarer(Standing(), 100, 187) == Standing(100)


def test_third_bolt_costs_120_and_clears_the_count():
    assert defender(Standing(300, bolts=1), None) == Standing(300, bolts=2)
    assert defender(Standing(300, bolts=2), None) == Standing(180)


def test_third_bolt_can_land_on_the_dump_truck():
    assert defender(Standing(675, bolts=2), None) == Standing(0)


def test_conceding_can_land_on_the_dump_truck_and_bolts_stay():
    assert declarer(Standing(-455, bolts=1), 100, None, conceded=True) == Standing(0, bolts=1)


@pytest.mark.parametrize(("contract", "gain"), [(100, 50), (105, 55), (110, 55), (115, 60)])
def test_a_concession_gives_half_rounded_up_and_no_bolt(contract, gain):
    assert defender(Standing(), None, contract=contract, conceded=True) == Standing(gain)


def test_a_score_past_the_barrel_stops_on_it():
    assert declarer(Standing(845), 160, 160) == barrel(0)


def test_every_round_on_the_barrel_that_does_not_win_uses_an_attempt():
    assert declarer(barrel(1), 140, 139) == barrel(2)
    assert defender(barrel(0, bolts=2), None) == barrel(1, bolts=2)
    assert defender(barrel(0), None, conceded=True) == barrel(1)


def test_the_third_attempt_ends_in_a_fall():
    assert defender(barrel(2), 140) == Standing(760, falls=1)


def test_a_contract_made_on_the_barrel_ends_at_exactly_1000():
    assert declarer(barrel(2), 200, 230) == Standing(1000)


def test_the_marks_tell_what_befell_a_seat_in_order():
    standings = [Standing(845), Standing(675, bolts=2), barrel(2)]
    marks = [entry.marks for entry in entries(standings, [160, None, 10], Terms(0, 160))]
    assert marks == [("barrel",), ("bolt", "third_bolt", "dump_truck"), ("attempt", "fall")]


def test_concede_sixty_gives_sixty_whatever_the_contract():
    assert defender(Standing(), None, contract=200, conceded=True, concede="sixty") == Standing(60)


def test_round_declarer_lets_118_make_120():
    assert declarer(Standing(), 120, 118, round_declarer=True) == Standing(120)
    assert declarer(Standing(), 120, 117, round_declarer=True) == Standing(-120)


def test_bolts_in_a_row_are_cleared_by_a_trick_off_the_barrel_in_a_played_round():
    assert defender(Standing(bolts=2), 0, bolts="in_a_row") == Standing()
    assert defender(Standing(bolts=2), 0) == Standing(bolts=2)
    assert defender(barrel(0, bolts=2), 20, bolts="in_a_row").bolts == 2
    assert declarer(Standing(bolts=2), 100, 20, conceded=True, bolts="in_a_row").bolts == 2


def test_bolts_off_gives_none():
    assert defender(Standing(bolts=2), None, bolts="off") == Standing(bolts=2)


@pytest.mark.parametrize(
    ("rule", "after"), [("both", [0, 0]), ("plus", [0, -555]), ("off", [555, -555])]
)
def test_the_dump_truck_takes_the_agreed_scores(rule, after):
    scores = [defender(Standing(score), 10, dump_truck=rule).score for score in (545, -565)]
    assert scores == after


def test_a_barrel_at_900_is_won_with_100_and_left_at_780():
    assert defender(Standing(870), 20, barrel_at=900) == Standing(890)
    assert defender(Standing(890), 20, barrel_at=900) == barrel(0, 900)
    assert declarer(barrel(0, 900), 100, 100, barrel_at=900) == Standing(1000)
    assert defender(barrel(2, 900), 20, barrel_at=900) == Standing(780, falls=1)


def test_a_game_to_1001_is_not_won_with_120():
    assert declarer(barrel(0), 120, 160, target=1001) == barrel(1)
    assert declarer(barrel(0), 125, 160, target=1001) == Standing(1001)


def test_an_unshared_barrel_drops_the_old_seat_and_keeps_those_who_climb_together():
    standings = [Standing(800), Standing(870), barrel(0)]
    after = entries(standings, [100, 15, 5], Terms(0, 100), barrel_shared=False)
    assert [entry.standing for entry in after] == [barrel(0), barrel(0), Standing(760, falls=1)]


def test_a_seat_that_falls_by_itself_is_not_also_pushed_off():
    after = entries([Standing(800), barrel(2)], [100, 20], Terms(0, 100), barrel_shared=False)
    assert after[1].standing == Standing(760, falls=1)


def test_a_dealer_uses_no_attempt_but_can_be_pushed_off():
    standings, takes, terms = [Standing(800), barrel(1)], [100, None], Terms(0, 100, dealer=1)
    assert entries(standings, takes, terms)[1].standing == barrel(1)
    assert entries(standings, takes, terms, barrel_shared=False)[1].standing.score == 760


def test_barrel_failure_subtract_takes_the_contract_once_and_counts_as_a_fall():
    rule = {"barrel_failure": "subtract"}
    assert declarer(barrel(2), 140, 0, **rule) == Standing(740, falls=1)
    assert declarer(barrel(0), 120, 0, golden=True, **rule) == Standing(760, falls=1)
    assert declarer(barrel(0), 325, 0, **rule) == Standing(0, falls=1)


def test_barrel_attempts_declared_spares_a_defender():
    assert defender(barrel(2), 20, barrel_attempts="declared") == barrel(2)
    assert declarer(barrel(1), 120, 20, barrel_attempts="declared") == barrel(2)


def test_third_fall_zeroes_the_score_and_the_count():
    assert defender(barrel(2, falls=1), 20, third_fall_zeroes=True) == Standing(760, falls=2)
    assert defender(barrel(2, falls=2), 20, third_fall_zeroes=True) == Standing(0)
    assert defender(barrel(2, falls=2), 20) == Standing(760, falls=3)


def test_a_golden_round_doubles_each_result_after_rounding_but_not_a_bolt():
    assert declarer(Standing(), 120, 119, golden=True) == Standing(-240)
    assert defender(Standing(), 17, golden=True) == Standing(30)
    assert defender(Standing(bolts=2), None, golden=True) == Standing(-120)


def test_a_dark_round_doubles_the_declarer_alone():
    assert declarer(Standing(), 120, 120, dark=True) == Standing(240)
    assert defender(Standing(), 20, dark=True) == Standing(20)
