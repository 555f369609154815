"""Has commit 66207eb store names and ratings that later releases would not have allowed.

`python -m tests.support.services python -m tests.upgrade.store_twins FOLDER`
"""

import sys
import tempfile
import time
from pathlib import Path

from tests.support import released
from tests.support.callers import ok, seated
from tests.support.members import register
from tests.support.rings import throw
from tests.upgrade.store import play, store

# The second Olga begins with a Latin letter.
NAMES = ("Пётр", "Петр", "Ольга", "\x4fльга", "Модератор")


def fill(club):
    people = [register(club.guest(), name) for name in NAMES]
    for _ in range(4):
        game_id, by_seat = seated(people[:3], pace="async")
        throw(by_seat, game_id, people[0])
    leavers = club.guests(2)
    game_id, _ = seated([people[3], *leavers], pace="async")
    for leaver in leavers:
        leaver.leave(game_id)
    play(game_id, [people[3]] * 3)
    everybody = [*people, *leavers]
    return {
        "at": time.time(),
        "games": {"deserted": game_id},
        "people": [{"token": one.token, "player": ok(one.get("/me"))} for one in everybody],
        "stats": [ok(one.get(f"/players/{one.id}/stats"))["thousand"] for one in everybody],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        source = released.check_out("66207eb", Path(scratch, "source"))
        store(source, fill, Path(sys.argv[1]), "twins_")
