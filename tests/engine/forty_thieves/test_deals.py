import pytest

from games.engine.forty_thieves.deals import DECK
from games.engine.refusals import Invalid
from games.kinds.forty_thieves.words import REFUSALS
from tests.support.thieves import RULES, SHUFFLER, Game, open_setup

SETUP = open_setup()


def test_the_shuffle_is_dealt_across_the_columns_and_the_rest_is_the_stock():
    cards, board = SHUFFLER.shuffled(DECK, 1), Game().board
    assert DECK[:2] + DECK[12:14] + DECK[51:53] == ("AS", "2S", "KS", "AC", "KH", "AS")
    assert board.tableau[3] == (cards[3], cards[13], cards[23], cards[33])
    assert board.stock == tuple(cards[40:])


def test_a_setup_is_read_in_any_spelling():
    typed = [card.replace("T", "10").replace("H", "♥").lower() for card in SETUP["stock"]]
    assert RULES.read_setup({**SETUP, "stock": typed}, 1, {}) == SETUP
    assert RULES.read_setup({"pysol": " 007"}, 1, {}) == {"pysol": "7"}
    assert RULES.read_setup({"pysol": 10**20}, 1, {}) == {"pysol": str(10**20)}


@pytest.mark.parametrize(
    "typed",
    [
        *("# 31999", "#31999", "№ 31999", "No. 31999", "# 00000000000000031999", "31999\r\n"),
        *("31 999", "31\u00a0999", "31\u202f999", "31,999", "31.999", "31'999"),
        *("\ufeff31999", "\u200e#\u00a031999", "\uff13\uff11\uff19\uff19\uff19"),
    ],
)
def test_a_deals_number_is_read_as_people_type_it(typed):
    assert RULES.read_setup({"pysol": typed}, 1, {}) == {"pysol": "31999"}


@pytest.mark.parametrize(
    ("setup", "rule"),
    [
        ([], "keys"),
        ({}, "keys"),
        ({**SETUP, "pysol": "1"}, "keys"),
        *[
            ({"pysol": number}, "number")
            for number in ("0", "-1", "", "²", "1_0", "9" * 5000, 10**20 + 1, True, 1.0, None, [1])
        ],
        *[({"pysol": text}, "number") for text in ("#", "31999.0", "3,2E+19", "12 34", "ms40000")],
        ({**SETUP, "tableau": SETUP["tableau"][1:]}, "columns"),
        ({**SETUP, "tableau": "0123456789"}, "columns"),
        ({**SETUP, "tableau": [None] * 10}, "pile"),
        ({**SETUP, "stock": SETUP["stock"][1:]}, "pile"),
        ({**SETUP, "stock": [["AS"]] * 64}, "no_card"),
        ({**SETUP, "stock": ["AS", *SETUP["stock"][1:]]}, "copies"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, rule):
    with pytest.raises(Invalid) as refused:
        RULES.read_setup(setup, 1, {})
    assert refused.value.rule == f"thieves_setup_{rule}"
    assert "setup" in REFUSALS[refused.value.rule].fill(**refused.value.facts).ru


@pytest.mark.parametrize("deal", ["winnable", "daily"])
def test_a_setup_does_not_go_with_a_deal_from_the_pool(deal):
    with pytest.raises(Invalid, match="thieves_setup_with_deal"):
        RULES.read_setup({"pysol": "1"}, 1, {"deal": deal})
