"""Has a released commit store a small club, and say what it offers programs.

`python -m tests.support.services python -m tests.upgrade.store COMMIT FOLDER`
"""

import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from games.bots.protocol import Sight
from games.bots.registry import BOTS
from tests.support import released
from tests.support.callers import ok, seated
from tests.support.club import EMBEDDED, Club
from tests.support.members import register
from tests.support.services import postgres_program
from tests.support.waiting import eventually

SECRET_KEY = "the key of a club that exists only in the tests"


def play(game_id, by_seat, moves=10_000):
    for _ in range(moves):
        game = by_seat[0].game(game_id)
        if game["status"] == "finished":
            return
        game = by_seat[game["to_act"][0]].game(game_id)
        if not game["legal"]:  # A bot is to move.
            time.sleep(0.05)
            continue
        sight = Sight(game["you"], game["options"], game["state"], game["legal"])
        by_seat[game["you"]].move(game_id, BOTS["thousand"].move(sight, "club"))


def drop_out(person, game_id):
    with person.socket(f"/games/{game_id}") as socket:
        socket.receive()
    eventually(lambda: person.game(game_id)["status"] == "finished")


def fill(club):
    anna, boris, guest = (
        register(club.guest(), "Анна"),
        register(club.guest(), "Boris"),
        club.guest(),
    )
    people, games = [anna, boris, guest], {}
    games["rated"], by_seat = seated(people, pace="async")
    play(games["rated"], by_seat)
    ok(anna.post(f"/games/{games['rated']}/afterwords", to=boris.id, text="Спасибо!"), 201)
    ok(boris.post("/complaints", game=games["rated"], against=guest.id, reason="stalling"), 201)
    games["freed"] = guest.create()["id"]
    drop_out(guest, games["freed"])
    games["abandoned"] = guest.create("forty_thieves", pace="live")["id"]
    drop_out(guest, games["abandoned"])
    games["practice"] = anna.create("forty_thieves", hints=True)["id"]
    anna.move(games["practice"], "resign")
    games["race"], _ = seated([anna, boris], "forty_thieves", seats=2, pace="async")
    for person in (anna, boris):
        person.move(games["race"], "resign")
    games["rematch"] = ok(anna.post(f"/games/{games['race']}/rematch"))["id"]
    games["running"], by_seat = seated(people, pace="async", private=True)
    play(games["running"], by_seat, moves=12)
    games["solo"] = boris.create("forty_thieves")["id"]
    boris.move(games["solo"], "draw")
    return {
        "at": time.time(),
        "games": games,
        "people": [{"token": one.token, "player": ok(one.get("/me"))} for one in people],
        "stats": ok(anna.get(f"/players/{anna.id}/stats")),
        "shown": {name: anna.get(f"/games/{id}").json() for name, id in games.items()},
        "cookie": guest.post("/session").cookies["sessionid"],
    }


def dump(club):
    if url := club.settings.get("DATABASE_URL"):
        command = [postgres_program("pg_dump"), "--no-owner", "--inserts", url]
        lines = subprocess.check_output(command, text=True).splitlines()
        return "\n".join(line for line in lines if not line.startswith(("--", "\\")))
    return "\n".join(sqlite3.connect(club.folder / "data/club.sqlite3").iterdump())


def write(path, content):
    path.write_bytes(gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0))


def store(source, fill, folder, prefix=""):
    """Keeps a filled club on each back end, and returns its OpenAPI document."""
    for name, back_end in (("sqlite", EMBEDDED), ("postgresql", {})):
        home = source.with_name(prefix + name)
        home.mkdir()
        clocks = {"CLUB_LIVE_MOVE_SECONDS": 1, "CLUB_LIVE_WINDOW_SECONDS": 1}
        club = Club(home, CLUB_SECRET_KEY=SECRET_KEY, **clocks, **back_end)
        club.program, club.checks_contract = [sys.executable, str(source / "manage.py")], False
        with club:
            facts, openapi = fill(club), club.http.get("/api/schema").json()
            club.kill()
            write(folder / f"{prefix}{name}.json.gz", facts | {"sql": dump(club)})
    return openapi


def main(commit, folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        source = released.check_out(commit, Path(scratch, "source"))
        openapi = store(source, fill, folder)
        names = dict(released.public_names(source))
        write(folder / "programs.json.gz", {"names": names, "openapi": openapi})


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
