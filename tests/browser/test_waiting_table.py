import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import button

pytestmark = pytest.mark.browser


def test_a_visitor_reads_the_rules_sits_down_and_the_host_adds_a_bot(visit, club):
    player = club.guest()
    game = player.create(private=True, pace="async", options={"talon": "give"})
    host = visit(f"/g/{game['id']}", caller=player)
    friend = visit(host.page.get_by_label("Invite friends").input_value(), phone=True)

    expect(friend.page.locator(".house-rules")).to_contain_text("each opponent")
    friend.check_page()
    button(friend.page, "Take a seat").click()
    expect(host.page.get_by_text("Waiting for 1 more player")).to_be_visible()
    host.page.get_by_label("Novice").check()
    button(host.page, "Start with bots").click()

    for visitor in (host, friend):
        expect(visitor.page.locator(".hand [data-card]")).to_have_count(7)
    started = player.game(game["id"])
    assert [seat["bot"] for seat in started["seats"] if seat["bot"]] == ["novice"]
    assert [len(entropy) for entropy in started["fair_deal"]["entropy"]] == [32]


def test_leaving_a_waiting_table_frees_the_seat(visit, club):
    host, friend = club.guests(2)
    game = host.create(pace="async")
    friend.join(game["id"])
    page = visit(f"/g/{game['id']}", caller=friend).page

    button(page, "Leave the table").click()
    expect(page).to_have_url(f"{club.url}/")
    assert friend.game(game["id"])["you"] is None


def test_an_invited_onlooker_is_told_why_the_door_closes_when_the_game_starts(visit, club):
    host = club.guest()
    game = host.create(private=True, pace="async")
    onlooker = visit(f"/g/{game['id']}?invite={game['invite']}")
    onlooker.expect_errors("403")
    club.guest().join(game["id"], invite=game["invite"])
    expect(onlooker.page.get_by_text("Waiting for 1 more player")).to_be_visible()

    host.post(f"/games/{game['id']}/bots")
    expect(onlooker.page.locator("#play [role=alert]")).to_contain_text(
        "its game began without you"
    )
    onlooker.page.reload()
    expect(onlooker.page.locator("#play [role=alert]")).to_contain_text(
        "its game began without you"
    )


def test_a_games_page_weighs_under_200_kb_compressed(visit, club):
    player = club.guest()
    game = player.create(bots=["club", "club"], options={"talon": "give"})
    visitor, responses = visit(caller=player), []
    visitor.page.on("response", lambda response: responses.append(response))
    expect(visitor.go(f"/g/{game['id']}").locator(".house-rules")).to_be_visible()

    weight = sum(len(gzip.compress(response.body())) for response in responses if response.ok)
    print(f"{len(responses)} answers, {weight:,} bytes")
    assert 50_000 < weight < 200_000


def test_a_page_names_all_its_modules_at_once_and_a_second_visit_fetches_none(visit, club):
    player = club.guest()
    path = f"/g/{player.create('forty_thieves')['id']}"
    visitor = visit(path, caller=player)

    def static_files():
        expect(visitor.page.locator(".piles.live")).to_be_visible()
        entries = visitor.page.evaluate("performance.getEntriesByType('resource')")
        return {e["name"].removeprefix(club.url): e for e in entries if "/static/" in e["name"]}

    of_other_games = r'<template id="files-of-(?!forty_thieves).*?</template>'
    html = re.sub(of_other_games, "", club.http.get(path).text, flags=re.DOTALL)
    named = set(re.findall(r'"(/static/[^"]+\.js)"', html))
    assert {name for name in static_files() if name.endswith(".js")} == named
    named = {name for name in static_files() if name.endswith((".js", ".css"))}
    visitor.go(path)
    assert {entry["transferSize"] for name, entry in static_files().items() if name in named} == {0}
