"""Every registered game, and a toy that is registered here, goes through a running server."""

import re
from datetime import timedelta

import httpx
import pytest

from games.kinds.registry import KINDS
from tests.support.callers import Caller, ok, refused, seated
from tests.support.club import TimedClub
from tests.support.moderation import PASSWORD, make_moderator
from tests.support.waiting import eventually
from tests.toy.high_card import HighCardKind

GAMES = [*KINDS, HighCardKind.name]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with TimedClub(folder, DJANGO_SETTINGS_MODULE="tests.toy.settings").migrated() as running:
        running.checks_contract = False  # This process's documents do not know the toy.
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def console(club):
    make_moderator(club, "Mona")
    with httpx.Client(base_url=club.url, trust_env=False, timeout=60) as browser:
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', browser.get("/admin/login/").text)[
            1
        ]
        form = {"username": "Mona", "password": PASSWORD, "csrfmiddlewaretoken": token}
        assert browser.post("/admin/login/", data=form).status_code == 302
        yield browser


def move_once(game_id, people, choose):
    for person in people:
        if legal := person.game(game_id)["legal"]:
            return person.move(game_id, choose(legal))["game"]
    return people[0].game(game_id)


@pytest.fixture(scope="module")
def played(club):
    """Each game's id and people, once one has missed a move, one has left, and it is over."""
    tables = {}
    for game in ok(Caller(club).get("/options"))["results"]:
        seats = next(count for count in game["seats"] if count > 1)
        tables[game["kind"]] = seated(club.guests(seats), game["kind"], seats=seats, pace="async")
    for game_id, people in tables.values():
        for _ in range(3):
            move_once(game_id, people, lambda legal: legal[0])
    club.move_time(timedelta(hours=24, seconds=1))
    for game_id, (*staying, leaving) in tables.values():

        def has_missed(game_id=game_id, leaving=leaving):
            return any(event["type"] == "move_missed" for event in leaving.events(game_id))

        eventually(has_missed, what="a missed move")
        game = leaving.leave(game_id)
        for _ in range(40):
            if game["status"] == "playing":
                game = move_once(game_id, staying, lambda legal: legal[-("resign" in legal)])
        for person in staying:
            person.post(f"/games/{game_id}/leave")
    return tables


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_is_played_timed_out_left_finished_and_shown(club, played, console, kind):
    game_id, people = played[kind]
    game, events = people[0].game(game_id), people[0].events(game_id)
    assert game["status"] == "finished"
    assert {"move_missed", "seat_left", "game_finished"} <= {event["type"] for event in events}
    assert [one["id"] for one in ok(people[0].get("/me/games"))["results"]] == [game_id]
    assert ok(people[0].get(f"/players/{people[0].id}/stats"))[kind]["played"] == 1
    assert ok(people[0].get(f"/players/{people[0].id}/versus/{people[1].id}"))[kind]["games"] == 1
    assert ok(people[0].get(f"/games/{game_id}/replay")) == game
    assert console.get(f"/admin/games/game/{game_id}/change/").status_code == 200
    for seq in (1, len(events) // 2, len(events)):
        assert ok(people[0].get(f"/games/{game_id}/replay?seq={seq}&seat=1"))["seq"] == seq
        assert console.get(f"/admin/games/game/{game_id}/frame/?seq={seq}").status_code == 200
    replayed = club.manage("replay", "--game", game_id)
    assert replayed.returncode == 0, replayed.stderr


def test_the_logs_agree_with_all_that_is_derived(club, played):
    assert sorted(played) == sorted(GAMES)
    verified = club.manage("verify")
    assert verified.returncode == 0, verified.stderr


def test_a_game_with_no_bots_says_so_and_is_matched_all_the_same(club):
    anna, boris = club.guests(2)
    problem = refused(anna.post("/games", kind="high_card", bots=["club"]), 400)
    assert "High Card has no bots" in problem["detail"]
    ok(anna.post("/quick-match", kind="high_card"))
    assert ok(boris.post("/quick-match", kind="high_card"))["status"] == "matched"
