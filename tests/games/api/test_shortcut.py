"""A program's move takes a shortcut on a running server, and must come to the same as the long way.

A cookie sends a request the long way. Only that way compresses, which shows the way taken.
"""

from uuid import uuid4

import pytest

from tests.support.callers import Caller, ok, refused, seated
from tests.support.members import register

LONG_WAY = {"Cookie": "any=thing"}
_OF_ONE_ANSWER = ("content-encoding", "content-length", "date")


@pytest.fixture
def player(club):
    return register(club.guest(), f"Mover {uuid4().hex[:8]}")


@pytest.fixture
def game_id(player):
    return player.create("forty_thieves", pace="relaxed")["id"]


def open_the_shortcut(player, game_id, headers=None):
    for _ in range(2):
        answer = player.try_move(game_id, "draw", headers=headers)
    assert answer.status_code == 200
    assert "content-encoding" not in answer.headers
    return answer


def headers_of(answer):
    found = {name: value for name, value in answer.headers.items() if name not in _OF_ONE_ANSWER}
    return found | {"vary": set(found["vary"].split(", ")) - {"Cookie", "Accept-Encoding"}}


def test_the_answer_and_its_headers_are_the_same(player, game_id):
    asked = {"Origin": "https://elsewhere.example", "Accept-Language": "ru"}
    open_the_shortcut(player, game_id, asked)
    short = player.try_move(game_id, "draw", id="once", headers=asked)
    long = player.try_move(game_id, "draw", id="once", headers=asked | LONG_WAY)
    assert ("content-encoding" in short.headers, "content-encoding" in long.headers) == (
        False,
        True,
    )
    assert ok(short) == ok(long) == ok(player.try_move(game_id, "draw", id="once", headers=asked))
    assert headers_of(short) == headers_of(long)


@pytest.mark.parametrize(
    "body",
    [{"move": "w>w"}, {"move": "draw", "seen": 1}, {"move": "draw", "sen": 1}, {"move": 1}, b"{"],
)
def test_a_refusal_is_the_same(player, game_id, body):
    asked = {"Accept-Language": "ru"}
    open_the_shortcut(player, game_id, asked)
    short, long = (
        player.request("POST", f"/games/{game_id}/moves", body, asked | way)
        for way in ({}, LONG_WAY)
    )
    assert short.status_code >= 400
    assert (short.json(), headers_of(short)) == (long.json(), headers_of(long))


def test_the_last_move_shows_the_finished_game(player, game_id):
    open_the_shortcut(player, game_id)
    assert player.move(game_id, "resign")["game"] == player.game(game_id)


def test_only_a_token_that_may_play_this_seat_now_makes_a_move(club, player, game_id):
    def named(scope):
        made = ok(player.post("/named-tokens", name=scope, scopes=[scope]), 201)
        return Caller(club, made["token"]), made["id"]

    (reader, _), (bot, token_id) = named("read"), named("play")
    seq = open_the_shortcut(bot, game_id).json()["seq"]
    assert refused(reader.try_move(game_id, "draw"), 403)["rule"] == "scope_needed"
    refused(club.guest().try_move(game_id, "draw"), 403)
    session = player.post("/session").cookies["sessionid"]
    refused(Caller(club, session).try_move(game_id, "draw"), 401)
    ok(player.request("DELETE", f"/tokens/{token_id}"), 204)
    refused(bot.try_move(game_id, "draw"), 401)
    assert player.game(game_id)["seq"] == seq


def test_the_other_seats_cards_stay_secret(club):
    game_id, people = seated(club.guests(3))
    for _ in range(6):
        mover = people[people[0].game(game_id)["to_act"][0]]
        answer = mover.move(game_id, mover.game(game_id)["legal"][0])
        assert answer["game"] == mover.game(game_id)
        assert answer["events"] == mover.events(game_id, answer["events"][0]["seq"] - 1)
