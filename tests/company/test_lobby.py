from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.company import limits
from games.play.limits import TABLES
from tests.support.callers import ok, refused
from tests.support.company import (
    block,
    members,
    merge,
    play_out,
    race,
    start_race,
    start_thousand,
    thank,
)


def ids(games):
    return [game["id"] for game in games]


def history(person, query=""):
    return ids(ok(person.get(f"/me/games{query}"))["results"])


def test_my_games_that_wait_for_me_come_first_by_deadline(api):
    anna, boris = api.guests(2)
    live, by_days = start_race([anna, boris]), start_race([anna, boris], pace="async")
    alone, waiting = start_race([anna]), anna.create()["id"]
    lobby = ok(anna.get("/lobby"))
    assert ids(lobby["mine"]) == [live, by_days, alone, waiting]
    assert lobby["open"] == lobby["watch"] == []


def test_others_see_public_tables_only_and_not_across_a_block(api):
    anna, boris, vera = api.guests(3)
    annas, boriss, running = anna.create(), boris.create(), start_race([anna])
    anna.create(private=True)
    start_race([anna], private=True)
    block(anna, boris)
    assert ids(ok(vera.get("/lobby"))["open"]) == ids([boriss, annas])
    assert ids(ok(api.stranger.get("/lobby"))["watch"]) == [running]
    assert ok(anna.get("/lobby"))["open"] == ok(boris.get("/lobby"))["open"] == []


def test_the_history_pages_through_played_games_the_newest_first(api, monkeypatch):
    monkeypatch.setattr("clubcore.rest.paging.PAGE_SIZE", 2)
    anna, boris = api.guests(2)
    played = [race([anna]) for _ in range(4)]
    played.append(play_out(start_thousand([anna], events=9, bots=["novice"] * 2)[0]).id)
    anna.leave(anna.create()["id"])
    start_race([anna])
    race([boris])
    found, path = [], "/me/games"
    while path:
        page = ok(anna.get(path))
        found, path = found + page["results"], page["next"] and page["next"].split("/api/v1")[1]
    assert sorted(ids(found)) == sorted(played)
    finishes = [game["finished_at"] for game in found]
    assert finishes == sorted(finishes, reverse=True)
    assert history(anna, "?kind=thousand") == played[-1:]
    for query in ("cursor=junk", "cursor=cD1ub3Q", "cursor=cD0lMDA=", "kind=chess"):
        refused(anna.get(f"/me/games?{query}"), 400)


def test_the_history_has_a_merged_guests_games_each_once(api):
    (member,), guest = members(api, 1), api.guest()
    own, common = race([guest]), race([member, guest])
    ok(merge(member, guest))
    assert history(member) == [common, own]


def test_lists_make_as_many_queries_for_many_games_as_for_few(api):
    anna, *others = members(api, 4)
    paths = ("/lobby", "/me/games", f"/players/{anna.id}/stats", "/leaderboards/thousand", "/mood")

    def queries_after(rounds):
        for _ in range(rounds):
            play_out(start_thousand([anna, *others[:2]], events=9)[0])
            others[0].create()
            start_race(others)
            start_race([anna, others[2]])
        with CaptureQueriesContext(connection) as queries:
            for path in paths:
                ok(anna.get(path))
        return len(queries)

    assert queries_after(1) == queries_after(2) > 0


def test_the_export_has_games_afterwords_and_statistics(api):
    anna, boris, vera = api.guests(3)
    game_id = race([anna, boris, vera])
    for sender, receiver in ((anna, boris), (boris, anna), (boris, vera)):
        ok(thank(sender, game_id, receiver), 201)
    export = ok(anna.get("/me/export"))
    assert ids(export["games"]) == [game_id]
    assert [afterword["from"]["id"] for afterword in export["afterwords"]] == [anna.id, boris.id]
    assert export["statistics"]["forty_thieves"]["played"] == 1


def test_deletion_leaves_running_games_and_blanks_texts_and_links(
    api, django_capture_on_commit_callbacks
):
    anna, boris = api.guests(2)
    played, running = race([anna, boris], private=True), start_race([anna, boris])
    ok(anna.post(f"/games/{played}/afterwords", to=boris.id, text="my own words"), 201)
    key = ok(anna.post(f"/games/{played}/share"))["key"]
    ok(anna.post("/quick-match", kind="forty_thieves"))
    with django_capture_on_commit_callbacks(execute=True):
        ok(anna.post("/me/delete"), 204)
    assert {seat["presence"] for seat in boris.game(running)["seats"]} == {"here", "left"}
    card = ok(boris.get(f"/games/{played}/afterwords"))
    assert card["results"] == card["may_send_to"] == []
    assert "my own words" not in boris.get("/me/export").content.decode()
    refused(thank(boris, played, anna), 403)
    refused(api.stranger.get(f"/games/{played}?share={key}"), 403)
    assert ok(boris.post("/quick-match", kind="forty_thieves"))["status"] == "waiting"
    ok(boris.get(f"/games/{played}/replay"))


def test_afterwords_quick_match_links_and_rematches_are_rate_limited(api, settings):
    anna = api.guest()
    settings.CLUB_RATE_LIMITS = True
    for path, body, limit, allowed in (
        ("/games/none/afterwords", {"to": "nobody", "text": "hi"}, limits.AFTERWORDS, 30),
        ("/quick-match", {"kind": "thousand"}, limits.QUICK_MATCHES, 60),
        ("/games/none/share", {}, limits.CHANGES, 120),
        ("/games/none/rematch", {}, TABLES, 60),
    ):
        limit.spend(anna.id, allowed - 1)
        assert anna.post(path, **body).status_code in (200, 404)
        refused(anna.post(path, **body), 429)
