import pytest
from django.utils import timezone

from accounts.models import Player
from games.daily.models import Entry
from games.log import upkeep
from games.play import tables
from tests.support.callers import ok, refused

DAILY = {"kind": "forty_thieves", "options": {"deal": "daily"}}

pytestmark = pytest.mark.usefixtures("lines", "set_moscow_time")


def member(api):
    caller = api.guest()
    Player.objects.filter(id=caller.id).update(guest=False)
    return caller


def play(caller, *moves):
    game_id, player = caller.create(**DAILY)["id"], Player.objects.get(id=caller.id)
    for move in moves:
        tables.move(player, game_id, move)
    return game_id


def leaderboard(api, query=""):
    rows = ok(api.stranger.get(f"/daily/leaderboard{query}"))["results"]
    return [(row["place"], row["player"]["id"], row["cards"], row["moves"]) for row in rows]


def streaks(caller):
    daily = ok(caller.get("/daily"))
    return daily["streak"], daily["best_streak"], daily["win_streak"]


def test_most_cards_come_first_then_fewest_moves_and_equals_share_a_place(api, lines):
    slow, quick, equal, winner = (member(api) for _ in range(4))
    play(slow, "draw", "resign"), play(quick, "resign"), play(equal, "resign")
    play(winner, *lines[0])
    assert leaderboard(api) == [
        (1, winner.id, 104, len(lines[0])),
        (2, quick.id, 0, 0),
        (2, equal.id, 0, 0),
        (4, slow.id, 0, 1),
    ]
    assert ok(slow.get("/daily"))["game"]["place"] == 4


def test_places_run_on_across_pages(api, monkeypatch):
    monkeypatch.setattr("clubcore.rest.paging.PAGE_SIZE", 2)
    for draws in (0, 1, 1, 2):
        play(member(api), *["draw"] * draws, "resign")
    following = ok(api.stranger.get("/daily/leaderboard"))["next"].partition("leaderboard")[2]
    assert [row[0] for row in leaderboard(api) + leaderboard(api, following)] == [1, 2, 2, 4]


def test_only_the_first_game_counts_even_while_it_is_unfinished(api):
    player = member(api)
    first = play(player, "draw")
    play(player, "resign")
    assert leaderboard(api) == []
    unfinished = {"id": first, "finished": False, "cards": None, "moves": None, "place": None}
    assert ok(player.get("/daily"))["game"] == unfinished
    player.move(first, "resign")
    assert leaderboard(api) == [(1, player.id, 0, 1)]


def test_a_guest_has_a_streak_but_no_place_until_merged_into_a_member(api):
    guest, account = api.guest(), member(api)
    play(guest, "draw", "resign"), play(account, "resign")
    assert leaderboard(api) == [(1, account.id, 0, 0)]
    assert (streaks(guest), ok(guest.get("/daily"))["game"]["place"]) == ((1, 1, 0), None)
    Player.objects.filter(id=guest.id).update(merged_into=account.id)
    assert leaderboard(api) == [(1, account.id, 0, 1)]


def test_a_deleted_member_leaves_the_leaderboard(api):
    player = member(api)
    play(player, "resign")
    Player.objects.filter(id=player.id).update(deleted_at=timezone.now())
    assert leaderboard(api) == []


def test_a_past_day_lists_only_the_games_that_finished_within_it(api, set_moscow_time):
    prompt, late = member(api), member(api)
    play(prompt, "resign")
    unfinished = play(late)
    set_moscow_time("2030-05-02 00:00")
    late.move(unfinished, "resign")
    assert leaderboard(api) == []
    assert leaderboard(api, "?day=2030-05-01") == [(1, prompt.id, 0, 0)]


def test_a_streak_lasts_through_the_next_day_and_then_breaks(api, lines, set_moscow_time):
    player = api.guest()
    play(player, "resign")
    set_moscow_time("2030-05-02 23:00")
    play(player, *lines[1])
    set_moscow_time("2030-05-03 23:59")
    assert streaks(player) == (2, 2, 1)
    set_moscow_time("2030-05-04 00:00")
    assert streaks(player) == (0, 2, 0)
    play(player, "resign")
    assert streaks(player) == (1, 2, 0)


def test_the_leaderboard_says_when_the_day_ends_and_that_it_runs_on_trust(api):
    board = ok(api.stranger.get("/daily/leaderboard", {"Accept-Language": "ru"}))
    assert (board["day"], board["ends_at"]) == ("2030-05-01", "2030-05-01T21:00:00.000Z")
    assert "на доверии" in board["note"]


def test_a_day_that_is_no_date_or_has_not_begun_is_refused(api):
    for query, status in (("day=soon", 400), ("day=9999-12-31", 404), ("cursor=cD14", 400)):
        refused(api.stranger.get(f"/daily/leaderboard?{query}"), status)
    assert leaderboard(api, "?day=0001-01-01") == []


def test_verify_finds_a_changed_entry_and_rebuild_mends_it(api):
    game_id = play(member(api), "resign")
    before = leaderboard(api)
    Entry.objects.update(cards=104)
    assert "entry rows differ" in next(upkeep.faults([game_id]))
    assert list(upkeep.rebuild([game_id])) == list(upkeep.faults([game_id])) == []
    assert leaderboard(api) == before
