import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.company.records import api as records
from tests.support.callers import ok, refused
from tests.support.company import block, race


def pages(caller, path):
    while path:
        page = ok(caller.get(path))
        yield [one["events"][0]["data"]["id"] for one in page["results"]]
        path = page["next"] and page["next"].partition("/api/v1")[2]


def listed(caller, path):
    return [game_id for page in pages(caller, path) for game_id in page]


def test_records_come_in_pages_of_bounded_size_the_oldest_first(api, monkeypatch):
    anna, boris = api.guests(2)
    games = [race([anna, boris], draws) for draws in (1, 1, 20, 1, 1, 1)]
    monkeypatch.setattr(records, "EVENTS_A_PAGE", 40)
    monkeypatch.setattr(records, "GAMES_A_PAGE", 2)
    path = f"/players/{anna.id}/records"
    assert list(pages(api.stranger, path)) == [games[:2], games[2:3], games[3:5], games[5:]]
    assert ok(anna.get(path))["results"][0] == ok(anna.get(f"/games/{games[0]}/record"))


def test_only_the_games_that_the_caller_may_see(api, monkeypatch):
    monkeypatch.setattr("games.daily.pool.seed_of_day", lambda day: "00" * 32)
    anna, boris, vera = api.guests(3)
    public, private = race([anna, boris]), race([anna, boris], private=True)
    daily = anna.create("forty_thieves", options={"deal": "daily"})["id"]
    anna.move(daily, "resign")
    anna.create("freecell")
    path = f"/players/{anna.id}/records"
    assert (listed(anna, path), listed(vera, path)) == ([public, private], [public])
    api.move_time(timedelta(days=1))
    assert listed(vera, path) == [public, daily]
    block(anna, vera)
    assert listed(vera, path) == []


def test_since_and_kind(api):
    anna, boris = api.guests(2)
    first = race([anna, boris])
    api.move_time(timedelta(days=2))
    second = race([anna, boris])
    at, path = anna.game(second)["finished_at"], f"/players/{anna.id}/records"
    for since in (at, at.lower(), at.replace("Z", "+00:00"), at.replace("T", " "), at[:10]):
        assert listed(anna, f"{path}?since={since}") == [second], since
    assert listed(anna, f"{path}?kind=forty_thieves") == [first, second]
    assert listed(anna, f"{path}?since=&kind=") == [first, second]
    assert listed(anna, f"{path}?kind=thousand") == []
    for name, value in [("since", "friday"), ("kind", "poker"), ("cursor", "9" * 30)]:
        assert refused(anna.get(f"{path}?{name}={value}"), 400)["detail"].startswith(name)


def test_replay_checks_a_page_and_names_the_record_at_fault(api, tmp_path):
    anna, boris = api.guests(2)
    games = [race([anna, boris]) for _ in range(2)]
    page, file = anna.get(f"/players/{anna.id}/records").json(), tmp_path / "page.json"

    def replayed():
        file.write_text(json.dumps(page, indent=1), "utf-16")
        call_command("replay", str(file), stdout=(told := StringIO()))
        return told.getvalue()

    assert all(word in replayed() for word in (*games, "Sound"))
    page["results"][1]["events"][3]["at"] = page["results"][0]["events"][0]["at"]
    with pytest.raises(CommandError, match="record 2: unsound at seq 4"):
        replayed()
