from itertools import combinations, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from games.tournaments import scoring
from games.tournaments.seating import seat


def names(count):
    return [f"p{number}" for number in range(count)]


def pairs_in(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


def can_be_kept_apart(people, blocks, tables):
    """A second, plain search."""
    if not people:
        return True
    for index, table in enumerate(tables):
        fits = len(table) < 3 and not any({people[0], other} in blocks for other in table)
        rest = [*tables[:index], [*table, people[0]], *tables[index + 1 :]]
        if fits and table not in tables[:index] and can_be_kept_apart(people[1:], blocks, rest):
            return True
    return False


@st.composite
def evenings(draw):
    people = names(draw(st.integers(2, 14)))
    pairs = st.sampled_from([frozenset(pair) for pair in combinations(people, 2)])
    orders = draw(st.lists(st.permutations(people), min_size=1, max_size=3))
    return orders, draw(st.sets(pairs, max_size=4 * len(people)))


@settings(max_examples=150)
@given(evenings())
def test_everybody_sits_once_with_no_bot_to_spare_and_blocks_hold_where_they_can(evening):
    (orders, blocks), earlier = evening, []
    for ranked in orders:
        tables = seat(ranked, earlier, blocks)
        assert sorted(id for table in tables for id in table) == sorted(ranked)
        assert all(1 <= len(table) <= 3 for table in tables)
        assert 3 * len(tables) - len(ranked) < 3
        is_possible = can_be_kept_apart(ranked, blocks, [[] for _ in tables])
        assert blocks.isdisjoint(pairs_in(tables)) == is_possible
        earlier += tables


def test_a_block_is_honoured_where_no_single_swap_helps():
    people = names(12)
    planted = pairs_in([people[n::4] for n in range(4)])
    blocks = {frozenset(pair) for pair in combinations(people, 2)} - set(planted)
    assert set(pairs_in(seat(people, [], blocks))) == set(planted)


def test_tables_go_by_the_standings_and_the_bots_are_shared_out():
    first = seat(names(7), [], [])
    assert [len(table) for table in first] == [3, 2, 2]
    assert first[0] == names(3)
    with_bots = {id for table in first[1:] for id in table}
    second = seat(names(7), first, [])
    assert set(pairs_in(first)).isdisjoint(pairs_in(second))
    assert any(with_bots.isdisjoint([id]) for table in second if len(table) < 3 for id in table)


def test_nobody_meets_twice_in_nine_tours_of_a_full_tournament():
    earlier = []
    for _ in range(9):
        tables = seat(names(299), earlier, [])
        assert set(tables[0]) <= set(names(40))
        earlier += tables
    assert len(set(pairs_in(earlier))) == len(pairs_in(earlier))


def test_places_give_four_two_and_nothing_shared_on_a_tie():
    tables = [[[50, 50], [0, 90], [-100, 0]], [[5], [5], [0]], [[5], [0], [0]], [[0], [0], [0]]]
    assert scoring.by_places(tables) == [[4, 2, 0], [3, 3, 0], [4, 1, 1], [2, 2, 2]]


def test_duplicate_compares_the_holders_of_a_hand_round_by_round():
    tables = [[[120, 0], [30, 10]], [[-120, 0], [60, 10]], [[100, 5], [60, 10]]]
    expected = [[5, 2], [1, 5], [6, 5]]
    for order in permutations(range(3)):
        assert scoring.by_duplicate([tables[n] for n in order]) == [expected[n] for n in order]
