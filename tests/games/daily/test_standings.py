import pytest
from django.utils import timezone

from accounts import sanctions
from accounts.models import Player
from games.company.fairness import voiding
from games.daily.models import Entry
from games.log import upkeep
from games.play import tables
from tests.support.callers import ok, refused
from tests.support.company import faults, merge, row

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


def ranking(caller, game_id):
    found = ok(caller.get(f"/daily/games/{game_id}"))
    return found["unranked"], found["place"]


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


def test_each_row_comes_once_though_an_equal_finishes_and_the_day_ends_between_pages(
    api, monkeypatch, set_moscow_time
):
    monkeypatch.setattr("clubcore.rest.paging.PAGE_SIZE", 2)
    slow, *equals = (member(api) for _ in range(6))
    unfinished = play(slow)
    for equal in equals:
        play(equal, "resign")
    page = ok(equals[-1].get("/daily/leaderboard"))
    assert (page["own"]["player"]["id"], page["own"]["place"]) == (equals[-1].id, 1)

    slow.move(unfinished, "resign")
    set_moscow_time("2030-05-02 00:00")
    rows = page["results"]
    while page["next"]:
        page = ok(api.stranger.get(page["next"].partition("/api/v1")[2]))
        rows += page["results"]
    assert [row["player"]["id"] for row in rows] == [equal.id for equal in equals]
    assert page["own"] is None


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
    play(guest, "draw", "resign")
    assert leaderboard(api) == []
    assert (streaks(guest), ok(guest.get("/daily"))["game"]["place"]) == ((1, 1, 0), None)
    ok(merge(account, guest))
    play(account, "resign")
    assert leaderboard(api) == [(1, account.id, 0, 1)]


def test_a_merge_never_replaces_a_members_result(api):
    looked, finished, account = api.guest(), api.guest(), member(api)
    opened, _ = play(looked), play(finished, "resign")
    posted = play(account, "draw", "draw", "resign")
    for guest in (looked, finished):
        ok(merge(account, guest))
        assert leaderboard(api) == [(1, account.id, 0, 2)]
    account.move(opened, "resign")
    assert list(upkeep.rebuild(upkeep.game_ids())) == []
    assert leaderboard(api) == [(1, account.id, 0, 2)]
    assert ok(account.get("/daily"))["game"]["id"] == posted
    assert ranking(account, opened) == ("another_counts", None)


def test_a_result_that_a_guest_brought_outlasts_unfinished_games_and_later_merges(api):
    account, early, guest = member(api), api.guest(), api.guest()
    opened = play(account)
    play(early, "resign"), play(guest, "draw", "resign")
    ok(merge(account, guest)), ok(merge(account, early))
    account.move(opened, "resign")
    assert leaderboard(api) == [(1, account.id, 0, 1)]


def test_of_two_unfinished_games_the_earlier_counts_after_a_merge(api):
    guest, account = api.guest(), member(api)
    first, _ = play(guest), play(account)
    ok(merge(account, guest))
    assert ok(account.get("/daily"))["game"]["id"] == first


def test_a_game_says_why_it_will_not_be_ranked(api, set_moscow_time):
    prompt, slow, guest = member(api), member(api), api.guest()
    first, second, unfinished = play(prompt, "resign"), play(prompt), play(slow)
    assert ranking(prompt, second) == ("another_counts", None)
    assert ok(prompt.get(f"/daily/games/{second}"))["counted_game"] == first
    assert ranking(slow, unfinished) == (None, None)
    assert ranking(guest, play(guest, "resign")) == ("guest", None)
    refused(slow.get(f"/daily/games/{first}"), 404)

    set_moscow_time("2030-05-02 00:00")
    assert ranking(slow, unfinished) == ("late", None)
    slow.move(unfinished, "resign")
    assert (ranking(slow, unfinished), ranking(prompt, first)) == (("late", None), (None, 1))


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


def test_a_ban_keeps_a_player_off_the_board_while_it_lasts_and_a_void_for_good(api):
    anna, boris = member(api), member(api)
    best, second = play(anna, "resign"), play(boris, "draw", "resign")
    ban = sanctions.impose(row(anna), "ban", "cheating")
    assert (leaderboard(api), ranking(anna, best)) == ([(1, boris.id, 0, 1)], ("banned", None))
    sanctions.lift(ban)
    assert (ranking(anna, best), ranking(boris, second)) == ((None, 1), (None, 2))
    voiding.void(best)
    play(anna, "resign")
    assert (leaderboard(api), ranking(anna, best)) == ([(1, boris.id, 0, 1)], ("voided", None))
    assert faults() == []
