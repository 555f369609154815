"""One evening in WebKit, which every iPhone has, and in Firefox."""

from uuid import uuid4

import pytest

from tests.support import other_engines
from tests.support.at_table import LAST_ROUND
from tests.support.club import Club
from tests.support.members import PASSWORD, register
from tests.support.thieves import open_setup

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Its own, since the test kills it."""
    with Club(tmp_path_factory.mktemp("club")).migrated() as running:
        yield running


@pytest.fixture(params=[other_engines.webkit, other_engines.firefox])
def browser(request, tmp_path, monkeypatch):
    for name, value in other_engines.NO_DOWNLOADS.items():
        monkeypatch.setenv(name, value)
    with request.param(tmp_path) as running:
        running.set_window_size(500, 900)
        yield running


def sign_in(window, member):
    window.go("/sign-in")
    window.find("[name=username]").send_keys(member.player["name"])
    window.find("[name=password]").send_keys(PASSWORD)
    window.click("main form button")
    window.find("h1", member.player["name"])


def win_a_round(window, member):
    game = member.create(setup=LAST_ROUND, bots=["club", "club"], options={"golden_round": True})
    window.go(f"/g/{game['id']}")
    for card in ("9C", "KD", "JH"):
        window.click(f".my-turn .hand .playable[data-key='{card}']")
    window.click("[data-key=discard]")
    window.click(".my-turn .hand .marriage[data-key='KH']")
    window.click("[data-key=marry]")
    for card in ("AH", "TH", "QH", "AS", "TS", "AC"):
        window.click(f".my-turn .hand .playable[data-key='{card}']")
    window.find(".headline", "You win!")
    assert member.game(game["id"])["result"]["winners"] == [0]


def drag_cards_across_a_restart(window, member, club):
    game_id = member.create("forty_thieves", setup=open_setup())["id"]
    window.go(f"/g/{game_id}")
    window.drag(".live [data-place=t0] .loose", "[data-place=f]")
    window.find(".solitaire:not([aria-busy]) .score[data-moves='1']")

    club.kill()
    try:
        window.find(".link-status", "No connection")
        window.click("[data-place=s]")
        window.find(".link-status", "Your move is saved")
    finally:
        club.start()
    window.find(".solitaire:not([aria-busy]) .score[data-moves='2']")
    state = member.game(game_id)["state"]
    assert (state["cards"], state["stock"]) == (1, 63)


def test_a_member_signs_in_plays_drags_and_reconnects(browser, club):
    member = register(club.guest(), f"Гусар {uuid4().hex[:8]}")
    window = other_engines.Window(browser, club.url)

    sign_in(window, member)
    window.check_page()
    win_a_round(window, member)
    window.check_page()
    drag_cards_across_a_restart(window, member, club)
    window.check_page()
