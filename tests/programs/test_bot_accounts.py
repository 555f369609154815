import os
import subprocess
import sys
from contextlib import contextmanager
from uuid import uuid4

from django.test import override_settings

from games.company.fairness import voiding
from games.log import upkeep
from tests.support.callers import ok, refused
from tests.support.company import (
    authority,
    faults,
    members,
    merge,
    play_out,
    race,
    stats,
    thank,
)
from tests.support.data import ROOT
from tests.support.members import become_bot, register
from tests.support.waiting import eventually


def bots(api, count):
    return [become_bot(member) for member in members(api, count)]


def played(host, invited=(), **body):
    with override_settings(CLUB_MAX_EVENTS=120):
        game_id = host.create(invited=[one.id for one in invited], **body)["id"]
    for one in invited:
        one.join(game_id)
    return play_out(game_id)


def new_bot(club):
    return become_bot(register(club.guest(), f"Robby {uuid4().hex[:6]}"))


def test_only_a_member_who_has_never_played_becomes_a_bot(api):
    (veteran, seated, fresh), guest = members(api, 3), api.guest()
    race([veteran, guest])
    waiting = seated.create()["id"]
    refused(guest.post("/me/become-bot"), 403)
    for member in (veteran, seated):
        refused(member.post("/me/become-bot"), 409)
    seated.leave(waiting)
    ok(seated.post("/me/become-bot"))
    assert "is_bot" not in ok(fresh.get("/me"))
    ok(fresh.post("/quick-match", kind="thousand"))
    assert ok(fresh.post("/me/become-bot")) == ok(fresh.post("/me/become-bot"))
    refused(fresh.get("/quick-match"), 404)
    assert refused(merge(fresh, api.guest()), 409)["rule"] == "not_for_bots"


def test_a_bot_says_so_everywhere(api):
    (bot,), anna = bots(api, 1), api.guest()
    game_id = bot.create()["id"]
    anna.join(game_id)
    ok(bot.post(f"/games/{game_id}/talk", text="beep"), 201)
    name = bot.player["name"]
    tags = [
        ok(anna.get(f"/players/{bot.id}")),
        ok(anna.get(f"/players?name={name}"))["results"][0],
        ok(anna.get(f"/players/{bot.id}/presence"))["player"],
        ok(api.stranger.get("/lobby"))["open"][0]["seats"][0]["player"],
        anna.game(game_id)["seats"][0]["player"],
        anna.create(invited=[bot.id])["seats"][1]["invited"],
        ok(anna.get(f"/games/{game_id}/talk"))["results"][0]["from"],
    ]
    assert [tag["is_bot"] for tag in tags] == [True] * len(tags)
    assert anna.game(game_id)["seats"][1]["player"].keys() == {"id", "name"}


def test_a_bot_sits_only_where_it_is_asked(api, monkeypatch):
    monkeypatch.setattr("games.daily.pool.seed_of_day", lambda day: "00" * 32)
    (bot,), anna = bots(api, 1), api.guest()
    for game in (anna.create(), anna.create(private=True)):
        refusal = refused(bot.post(f"/games/{game['id']}/join", invite=game["invite"]), 403)
        assert refusal["rule"] == "bot_not_invited"
    daily = bot.post("/games", kind="forty_thieves", options={"deal": "daily"})
    for answer in (daily, bot.post("/quick-match", kind="thousand")):
        assert refused(answer, 403)["rule"] == "not_for_bots"
    assert bot.join(anna.create(invited=[bot.id])["id"])["you"] == 1


def test_a_game_with_a_bot_moves_nobodys_rating_or_authority(api, settings):
    settings.CLUB_POINTS_MIN_MOVES = 2
    (bot,), (anna, boris, vera) = bots(api, 1), members(api, 3)
    table = played(anna, [boris, bot])
    ok(thank(anna, table.id, boris), 201)
    assert authority(anna, boris, bot) == [0, 0, 0]
    assert [stats(one, "thousand")["rating"] for one in (anna, boris, bot)] == [None] * 3
    assert stats(bot, "thousand")["rating_among_bots"] is None
    assert stats(anna, "thousand")["played"] == 1
    played(anna, [boris, vera])  # The same with a person in its place.
    assert all(authority(anna, boris))
    assert stats(anna, "thousand")["rating"]["games"] == 1
    assert faults() == []


def test_bots_are_rated_among_themselves_and_against_the_house(api):
    first, second = bots(api, 2)
    played(first, [second], bots=["club"])
    alone = [played(first, bots=["novice", "master"]) for _ in range(4)]
    played(first, bots=["club", "club"], hints=True)
    games = [stats(bot, "thousand")["rating_among_bots"]["games"] for bot in (first, second)]
    assert games == [5, 1]
    assert ok(first.get("/leaderboards/thousand"))["results"] == []
    before = stats(first, "thousand")
    upkeep.rebuild(upkeep.game_ids())
    assert (stats(first, "thousand"), faults()) == (before, [])
    voiding.void(alone[0].id)
    assert (stats(first, "thousand")["rating_among_bots"]["games"], faults()) == (4, [])


def test_walking_out_on_the_house_is_a_loss(api):
    (bot,) = bots(api, 1)
    game_id = bot.create(bots=["novice", "novice"])["id"]
    play_out(game_id, until=lambda table: any(seat.moves for seat in table.seats))
    bot.leave(game_id)
    assert stats(bot, "thousand")["rating_among_bots"]["value"] < 1000


def test_one_socket_calls_a_bot_to_each_turn_and_lists_it(club):
    bot, anna = new_bot(club), club.guest()
    early = bot.create("forty_thieves")["id"]
    with bot.socket("/me") as socket:
        assert socket.until("turn") == {"type": "turn", "game": early}
        listed = ok(anna.get("/bots"))
        assert bot.id in [one["player"]["id"] for one in listed["results"]]
        assert listed["house"]["novice"] < listed["house"]["club"] < listed["house"]["master"]
        assert bot.id not in [one["player"]["id"] for one in ok(anna.get("/online"))["results"]]
        game_id = anna.create(seats=2, invited=[bot.id], hints=True)["id"]
        bot.join(game_id)
        anna.move(game_id, "bid 100")
        assert socket.until("turn")["game"] == game_id
        bot.move(early, "draw")
        assert socket.until("turn")["game"] == early
    eventually(lambda: bot.id not in anna.get("/bots").text)


@contextmanager
def example(club, token):
    command = [sys.executable, ROOT / "examples/bot.py", club.url]
    with subprocess.Popen(command, env=os.environ | {"CLUB_TOKEN": token}) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_example_plays_several_games_at_once_through_a_restart(start_club):
    assert len((ROOT / "examples/bot.py").read_text().splitlines()) < 100
    club = start_club()
    bot, rival, anna = new_bot(club), new_bot(club), club.guest()
    with example(club, anna.token) as mistaken:
        assert mistaken.wait(60) == 1
    with example(club, bot.token), example(club, rival.token):
        wish = {"invited": [bot.id], "options": {"rounds": 3}}
        games = [rival.create(bots=["club"], **wish)["id"]]
        eventually(lambda: anna.game(games[0])["seq"] > 12)
        club.kill()
        club.start()
        games.append(rival.create(seats=2, **wish)["id"])
        race_id = anna.create("freecell", invited=[bot.id])["id"]
        for game_id in games:
            eventually(lambda id=game_id: anna.game(id)["status"] == "finished", 120)
            assert anna.game(game_id)["result"]["reason"] == "rounds"
            assert "move_missed" not in [event["type"] for event in anna.events(game_id)]
        eventually(lambda: any(board["ended"] for board in anna.game(race_id)["state"]["boards"]))
