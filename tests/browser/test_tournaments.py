import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.bots.protocol import Sight
from games.bots.registry import BOTS
from tests.support.at_table import button
from tests.support.callers import ok
from tests.support.members import register
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

NAME = "Friday <img src=x onerror=alert(1)>"


def play(people, path):
    """Moves for them by the API, until each has finished their game."""
    games = {person: ok(person.get(path))["my_game"] for person in people}

    def all_are_over():
        for person, game_id in list(games.items()):
            game = person.game(game_id)
            while game["legal"]:
                seen = Sight(game["you"], game["options"], game["state"], game["legal"])
                game = person.move(game_id, BOTS["thousand"].move(seen, "club"))["game"]
            if game["status"] == "finished":
                del games[person]
        return not games

    eventually(all_are_over, 240)


def test_seven_people_are_taken_from_tour_to_tour(visit, start_club):
    club = start_club(timed=True, CLUB_LIVE_MOVE_SECONDS=300, CLUB_TOURNAMENT_BREAK_SECONDS=1)
    organiser = visit("/", site=club, caller=register(club.guest(), "Ольга"), phone=True)
    page = organiser.page
    page.get_by_role("link", name="All tournaments").tap()
    button(page, "New tournament").tap()
    page.get_by_label("Name", exact=True).fill(NAME)
    page.get_by_label("Tours", exact=True).fill("2")
    for choice in ("3", "Duplicate", "By its link only"):
        page.get_by_label(choice, exact=True).check()
    page.get_by_text("More choices").tap()
    page.get_by_label("1 minute").check()
    organiser.check_page()
    button(page, "Announce it").tap()
    expect(page.locator("h1")).to_have_text(NAME)
    link = page.get_by_label("The link to it").input_value()
    path = f"/tournaments/{link.partition('/t/')[2]}"

    def join(person, **options):
        visitor = visit(link, site=club, caller=person, **options)
        button(visitor.page, "Join").click()
        expect(button(visitor.page, "Withdraw")).to_be_visible()
        return visitor

    absent, late, reader, *punctual = club.guests(7)
    join(absent).page.close()
    tabs = {person: join(person, phone=True).page for person in punctual[:2]}
    for person in punctual[2:]:
        join(person).page.close()
    elsewhere = join(reader).go("/school")
    expect(page.locator("#standings tbody tr")).to_have_count(6)
    button(page, "Start now").tap()

    def are_taken_to_their_tables():
        for person, tab in tabs.items():
            tab.wait_for_url(f"**/g/{eventually(lambda one=person: ok(one.get(path))['my_game'])}")

    are_taken_to_their_tables()
    elsewhere.get_by_role("link", name="To the table").click()
    expect(elsewhere.locator(".hand")).to_be_visible()
    elsewhere.close()
    leaver = tabs.pop(punctual[0])
    leaver.go_back()
    expect(leaver.get_by_text("Your game is under way.")).to_be_visible()
    tabs[late] = join(late).page
    leaver.close()
    present = [reader, *punctual]
    for person in present:
        person.game(ok(person.get(path))["my_game"])
    club.move_time(timedelta(seconds=60))
    play(present, path)

    eventually(lambda: ok(late.get(path))["my_game"])
    are_taken_to_their_tables()
    assert ok(absent.get(path))["you"] == "withdrawn"
    last = tabs.pop(late)
    tabs.popitem()[1].close()
    last.goto(link)
    play([*present, late], path)
    expect(last.get_by_text("Over", exact=True)).to_be_visible()
    standings = ok(late.get(path))["standings"]
    names = [row["player"]["name"] for row in standings]
    expect(page.locator("#standings tbody tr")).to_contain_text(names)
    assert (standings[-1]["player"]["id"], standings[-1]["points"]) == (absent.id, 0)
    organiser.check_page()

    page.get_by_role("link", name="2", exact=True).last.tap()
    expect(page.locator(".hands .playing-card")).to_have_count(24)
    organiser.check_page()
    page.get_by_role("link", name="Replay").first.tap()
    expect(page).to_have_url(re.compile(r"/replay\?seq=\d+"))
    expect(page.locator(".playing-card").first).to_be_visible()
    page.goto(page.url.partition("/replay")[0])
    button(page, "Check the deal").tap()
    expect(page.get_by_text("The deal was fair.")).to_be_visible()
