"""A whole bot: it accepts every challenge, and plays all its games over one socket.

CLUB_TOKEN=... python examples/bot.py [http://127.0.0.1:8000]. See docs/programs.md.
"""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

ADDRESS = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
CLUB = ADDRESS.rstrip("/").removesuffix("/api/v1")
TOKEN = os.environ.get("CLUB_TOKEN", "").strip() or sys.exit("Put the bot's token in CLUB_TOKEN.")
HEADERS = {"Authorization": f"Bearer {TOKEN}"}


def choose(game: dict[str, Any]) -> str:
    """Your bot goes here. `game["state"]` is what its seat sees, and `game["legal"]` its moves."""
    for verb in ("marry", "pass", "play", "draw"):
        if moves := [move for move in game["legal"] if move.startswith(verb)]:
            return str(moves[0])
    return str(game["legal"][0] if game["kind"] == "thousand" else "resign")


def call(path: str, body: dict[str, Any] | None = None) -> Any:
    """Asks until the club answers, so that a restart loses nothing. A refusal gives None."""
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(f"{CLUB}/api/v1{path}", data, HEADERS), timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                print(path, json.load(error)["detail"])
                return None
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException) as error:
            print(f"Cannot reach {CLUB}; trying again: {error}", flush=True)
            time.sleep(1)


def take_turn(game_id: str) -> None:
    game = call(f"/games/{game_id}")
    if game and game["legal"]:
        # With `id` and `seen`, a move that is sent twice or too late does no harm.
        move = {"move": choose(game), "id": str(game["seq"]), "seen": game["seq"]}
        call(f"/games/{game_id}/moves", move)


def start(work: Any, *arguments: Any) -> None:
    threads.submit(work, *arguments).add_done_callback(lambda done: done.result())  # Logs a fault.


def listen() -> None:
    with connect(f"ws{CLUB.removeprefix('http')}/ws/v1/me", additional_headers=HEADERS) as socket:
        print("Waiting for challenges.", flush=True)
        for message in map(json.loads, socket):
            if message["type"] == "turn":
                start(take_turn, message["game"])
            lobby = message.get("lobby", {})
            lost = [one for one in lobby.get("mine", []) if one["seats"][one["you"]]["left"]]
            for table in [*lobby.get("invited", []), *lost]:
                start(call, f"/games/{table['id']}/join", {})


threads = ThreadPoolExecutor(8)
if not CLUB.startswith(("http://", "https://")):
    sys.exit("The club's address must begin with http:// or https://.")
if not (call("/me") or {}).get("is_bot"):
    sys.exit("CLUB_TOKEN must be a bot account's: see POST /me/become-bot.")
while True:
    try:
        listen()
    except (OSError, WebSocketException) as error:
        if isinstance(error, InvalidStatus) and error.response.status_code in (401, 403):
            sys.exit("The club no longer takes this token.")
    time.sleep(1)
