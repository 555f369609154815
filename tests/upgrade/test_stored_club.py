"""A club that commit 66207eb stored opens whole, and its games go on."""

import sqlite3
import time
from contextlib import closing

import psycopg
import pytest
from django.conf import settings

from games.engine import record
from tests.support.at_table import any_move
from tests.support.callers import Caller, ok, refused
from tests.support.club import TimedClub
from tests.support.company import stats as stats_of
from tests.support.members import sign_in
from tests.support.released import stored
from tests.upgrade.store import SECRET_KEY


class StoredClub(TimedClub):
    def __init__(self, folder, prefix=""):
        back_end = "sqlite" if settings.CLUB_EMBEDDED else "postgresql"
        self.facts = stored("version_1", prefix + back_end)
        super().__init__(folder, self.facts["at"] + 60 - time.time(), CLUB_SECRET_KEY=SECRET_KEY)
        self.games = self.facts["games"]
        self.people = [Caller(self, **person) for person in self.facts["people"]]

    def start(self):
        if url := self.settings.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                database.execute(self.facts["sql"])
        else:
            (self.folder / "data").mkdir()
            with closing(sqlite3.connect(self.folder / "data/club.sqlite3")) as database:
                database.executescript(self.facts["sql"])
        super().start()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with StoredClub(tmp_path_factory.mktemp("club")) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


def holds(now, before):
    """Whether all that was there is there still. More may have come."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def test_its_people_games_and_figures_are_as_they_were(club):
    anna, boris, guest = club.people
    for person in club.people:
        assert holds(ok(person.get("/me")), person.player)
    for name, game_id in club.games.items():
        shown = club.facts["shown"][name]
        if name == "race":  # No card went up: its statistics never had a winner either.
            shown["result"]["winners"] = []
        assert holds(anna.game(game_id), shown), name
    stats = ok(anna.get(f"/players/{anna.id}/stats"))
    assert holds(stats, club.facts["stats"])
    assert stats["forty_thieves"]["practice"] == {"played": 1, "won": 0}
    assert sign_in(Caller(club), "анна").id == anna.id
    by_cookie = Caller(club).get("/me", {"Cookie": f"sessionid={club.facts['cookie']}"})
    assert ok(by_cookie)["id"] == guest.id
    assert [one["status"] for one in ok(boris.get("/complaints"))["results"]] == ["open"]
    [words] = ok(boris.get(f"/games/{club.games['rated']}/afterwords"))["results"]
    assert words["text"] == "Спасибо!"


@pytest.mark.parametrize(("name", "event"), [("freed", "seat_freed"), ("abandoned", "seat_left")])
def test_a_record_replays_under_the_table_rules_that_it_was_played_by(club, name, event):
    events = list(record.read(club.people[0].get(f"/games/{club.games[name]}/record").content))
    assert "table_version" not in events[0].data
    assert [one.data for one in events if one.type == event] == [{"reason": "disconnected"}]


def test_its_games_are_played_on_and_then_verified(club):
    (_, boris, guest), games = club.people, club.games
    seats = boris.game(games["running"])["seats"]
    by_seat = [next(one for one in club.people if one.id == seat["player"]["id"]) for seat in seats]
    while not any_move(games["running"], by_seat)["state"]["sheet"]:
        pass
    assert boris.move(games["solo"], "resign")["game"]["result"]["moves"] == [1]
    refused(guest.post(f"/games/{games['rematch']}/join"), 403)
    assert ok(boris.post(f"/games/{games['race']}/rematch"))["status"] == "playing"
    for command in (["verify"], ["replay", "--game", games["running"]]):
        done = club.manage(*command)
        assert done.returncode == 0, done.stderr


def test_twins_keep_their_names_and_sign_in_and_ratings_are_made_again(tmp_path):
    with StoredClub(tmp_path, "twins_") as club:
        for member in club.people[:5]:
            signed_in = ok(sign_in(Caller(club), member.player["name"]).get("/me"))
            assert (signed_in["id"], signed_in["name"]) == (member.id, member.player["name"])
        before, now = club.facts["stats"], [stats_of(one, "thousand") for one in club.people]
        old, new = ([figures.pop("rating") for figures in some] for some in (before, now))
        assert holds(now, before)
        # Three played four games in a day, and the fourth was deserted by the last two.
        assert [one and one["games"] for one in old] == [4, 4, 4, 1, None, 1, 1]
        assert [one and one["games"] for one in new] == [3, 3, 3, None, None, 1, 1]
        assert old[3]["value"] > 1000 > new[5]["value"]
        done = club.manage("verify")
        assert done.returncode == 0, done.stderr
