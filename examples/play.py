"""Plays a game of Thousand against two bots over the socket, by following the hints.

python examples/play.py [http://127.0.0.1:8000] saves the game's record as game.json.
"""

import json
import sys
import uuid
from pathlib import Path
from urllib.request import Request, urlopen

from websockets.sync.client import connect

club = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
headers: dict[str, str] = {}


def call(path: str, body: dict[str, object] | None = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{club}/api/v1{path}", data, headers)) as response:
        return bytes(response.read())


headers["Authorization"] = "Bearer " + json.loads(call("/guests", {}))["token"]
# Starting everybody at 800 keeps the game to a few rounds.
wish = {"kind": "thousand", "bots": ["novice"] * 2, "hints": True, "setup": {"scores": [800] * 3}}
game = json.loads(call("/games", wish))
path = f"/games/{game['id']}"

with connect(f"ws{club.removeprefix('http')}/ws/v1{path}", additional_headers=headers) as socket:
    for text in socket:
        message = json.loads(text)
        if message["type"] == "error":
            sys.exit(message["detail"])
        if message["type"] == "ack":
            continue
        game |= message["game"]  # An update may leave out the keys that have not changed.
        if game["status"] == "finished":
            break
        if game["legal"]:
            hint = json.loads(call(f"{path}/hint"))
            print(f"{hint['move']:<18} {hint['why']}")
            move = {"move": hint["move"], "id": uuid.uuid4().hex, "seen": game["seq"]}
            socket.send(json.dumps({"type": "move", **move}))

Path("game.json").write_bytes(call(f"{path}/record"))
print("Scores:", game["state"]["scores"], "The record is in game.json.")
