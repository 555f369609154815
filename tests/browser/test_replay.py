import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import button, finished_thousand
from tests.support.callers import seated
from tests.support.thieves import open_setup

pytestmark = pytest.mark.browser


def test_a_replay_is_stepped_through_from_any_seat_and_links_to_a_move(visit, club):
    game_id = finished_thousand(club.guests(3))
    visitor = visit(f"/g/{game_id}/replay")
    page = visitor.page
    caption, faces = page.locator(".step-caption"), page.locator(".thousand [data-card]")

    expect(caption).to_have_text("Round 1 is dealt")
    expect(faces).to_have_count(24)
    button(page, "Forward").click()
    expect(caption).to_contain_text("bids 100")
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("passes")
    page.get_by_label("Whose view").select_option("2")
    expect(faces).to_have_count(7)
    visitor.check_page()

    expect(page).to_have_url(re.compile(r"seq=\d+&seat=2"))
    page.reload()
    expect(caption).to_contain_text("passes")
    expect(page.locator(".hand [data-card=TD]")).to_be_visible()
    button(page, "Play").click()
    expect(caption).to_contain_text("discards")
    button(page, "Pause").click()

    last = int(page.get_by_role("slider").get_attribute("max"))
    page.get_by_role("slider").fill(str(last - 2))
    expect(page.locator(".trick .winning")).to_be_visible()
    button(page, "To the end").click()
    expect(caption).to_have_text("The game is over")
    expect(page.locator(".news")).to_contain_text("makes 120")


def test_the_reviews_note_stands_at_its_move(visit, club):
    player = club.guest()
    game = player.create("forty_thieves", setup=open_setup())
    for move in ("t0>f", "draw", "resign"):
        player.move(game["id"], move)
    visitor = visit(f"/g/{game['id']}/replay", phone=True)
    page = visitor.page

    expect(page.locator(".steps").last).to_contain_text(f"{player.player['name']} resigns")
    button(page, "Find the costly moves").click()
    expect(page.get_by_text("This deal could be won.")).to_be_visible(timeout=240_000)
    page.locator(".notes button").click()
    expect(page.locator(".step-caption .note")).to_contain_text("could still be cleared")
    expect(page.locator(".score")).to_contain_text("2 moves")
    visitor.check_page()


def test_a_running_race_is_replayed_without_the_rivals_cards(visit, club):
    me, rival = club.guests(2)
    game_id, _ = seated([me, rival], "forty_thieves", seats=2, setup=open_setup(), pace="async")
    rival.move(game_id, "draw")
    me.move(game_id, "t0>f")
    page = visit(f"/g/{game_id}/replay?seq=9999&seat=1", caller=me).page

    expect(page.locator(".counter")).to_have_text("2 / 2")
    expect(page.locator("[data-place=f] [data-card]")).to_have_count(1)
    expect(page.locator("[data-place=w] [data-card]")).to_have_count(0)
