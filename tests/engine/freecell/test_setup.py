import pytest

from games.engine.freecell.deals import microsoft_deal
from games.engine.freecell.setup import read_setup
from games.engine.refusals import Invalid
from tests.support.data import load

TABLEAU = microsoft_deal(617)
LINES = [" ".join(column) for column in TABLEAU]
BOARD = "\n".join(LINES)


def test_numbered_deals_are_microsofts():
    for deal in load("freecell_deals.json"):
        assert microsoft_deal(deal["number"]) == deal["tableau"]


@pytest.mark.parametrize(
    "typed", [11982, " 11982\n", "#11982", "№ 11\xa0982", "11,982", "Game #11982", "011982"]
)
def test_a_number_is_read_as_people_write_it(typed):
    assert read_setup({"microsoft": typed}) == {"microsoft": "11982"}


@pytest.mark.parametrize(
    "typed", [0, 2**31, True, 1.0, None, "", "-1", "1.5", "6 17", "1e3", "9" * 50]
)
def test_anything_else_is_no_number(typed):
    with pytest.raises(Invalid, match="freecell_setup_number"):
        read_setup({"microsoft": typed})


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:  -   -   -   -\n: " + "\n: ".join(LINES),
        "FC: - - - -\n" + BOARD + "\n",
        "\ufeff# Deal 617\r\n\r\n" + " \r\n".join(LINES).lower().replace("t", "10"),
        BOARD.replace(" ", ",\xa0").replace("H", "♥\ufe0f").replace("Q", "Д"),
    ],
    ids=["plain", "Freecell Solver", "PySolFC", "Notepad", "Russian"],
)
def test_a_pasted_board_is_the_same_deal_however_it_is_written(text):
    assert read_setup({"board": text}) == read_setup({"tableau": TABLEAU}) == {"tableau": TABLEAU}


@pytest.mark.parametrize(
    ("setup", "rule", "facts"),
    [
        ({"board": BOARD, "microsoft": 1}, "setup_keys", {}),
        ({"board": 1}, "setup_keys", {}),
        ({"board": ""}, "board_lines", {"found": 0}),
        ({"board": BOARD * 30}, "board_too_long", {}),
        ({"board": "\n" + BOARD[3:]}, "board_column", {"line": 2, "count": 7, "found": 6}),
        ({"board": BOARD.replace("7D", "1D")}, "board_no_card", {"line": 1, "word": "1D"}),
        ({"board": "\ud800\x00"}, "board_no_card", {"word": "??"}),
        ({"board": "Founds: H-A\n" + BOARD}, "board_under_way", {"line": 1}),
        ({"board": BOARD.replace("7D", "7H")}, "setup_deck", {"card": "7H", "missing_card": "7D"}),
        ({"tableau": TABLEAU[1:]}, "setup_columns", {}),
        ({"tableau": TABLEAU[::-1]}, "setup_column", {"column": 0, "count": 7}),
        ({"tableau": [[[]] * 7, *TABLEAU[1:]]}, "setup_no_card", {"column": 0, "place": 0}),
    ],
)
def test_a_bad_setup_is_refused_with_its_place(setup, rule, facts):
    with pytest.raises(Invalid) as refused:
        read_setup(setup)
    assert refused.value.rule == f"freecell_{rule}"
    assert facts.items() <= refused.value.facts.items()
