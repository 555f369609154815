from urllib.parse import quote

import pytest

from accounts.models import Player
from games.company.friends import online
from games.models import Process
from games.sockets import presence
from tests.support.callers import ok, refused
from tests.support.company import block, members, merge, race, row, start_race


def befriend(person, friend):
    return person.request("PUT", f"/me/friends/{friend.id}")


def come(person, game_id=presence.NO_GAME):
    presence.beat()
    return presence.opened(game_id, row(person))


def ids(page):
    return [one["player"]["id"] for one in ok(page)["results"]]


@pytest.fixture(autouse=True)
def keep_the_connection(monkeypatch):
    monkeypatch.setattr(presence, "close_old_connections", lambda: None)


@pytest.mark.parametrize("typed", ["ан", " АН", "Анна  к", "анн"])
def test_members_are_found_by_the_beginning_of_their_name_however_it_is_typed(api, typed):
    for name in ("Анна К", "Иван", "Жанна"):
        Player.objects.create_user(name)
    ok(api.guest().request("PATCH", "/me", {"name": "Анна Каренина"}))
    found = ok(api.stranger.get(f"/players?name={quote(typed)}"))["results"]
    assert [player["name"] for player in found] == ["Анна К"]


def test_a_whole_name_finds_its_look_alikes_too(api):
    for name in ("Пётр", "Петров", "Пётр I"):
        Player.objects.create_user(name)
    found = ok(api.stranger.get(f"/players?name={quote('петр')}"))["results"]
    assert [player["name"] for player in found] == ["Петров", "Пётр"]


def test_a_search_takes_two_characters_pages_and_has_no_wildcards(api):
    for number in range(60):
        Player.objects.create_user(f"Player {number:02}")
    refused(api.stranger.get("/players?name=p"), 400)
    assert ok(api.stranger.get("/players?name=p%25"))["results"] == []
    first = ok(api.stranger.get("/players?name=pl"))
    second = ok(api.stranger.get(first["next"].partition("/api/v1")[2]))
    names = [player["name"] for player in first["results"] + second["results"]]
    assert names == [f"Player {number:02}" for number in range(60)]


def test_a_crowds_roll_is_read_once_for_all_yet_never_shows_one_who_has_hidden(api, monkeypatch):
    monkeypatch.setattr(online, "_ALWAYS_FRESH", -(10**6))
    monkeypatch.setattr(online, "_roll", online._roll)
    me, shy, rude, late = members(api, 4)
    come(shy), come(rude)
    assert set(ids(me.get("/online"))) == {shy.id, rude.id}
    come(late)
    ok(shy.request("PATCH", "/me", {"show_online": False}))
    block(me, rude)
    assert (ids(me.get("/online")), ids(late.get("/online"))) == ([], [rude.id])


def test_online_lists_members_with_friends_first_and_counts_guests(api):
    (me, other, friend, hidden), guest = members(api, 4), api.guest()
    Player.objects.filter(id=friend.id).update(name_key="яя")
    ok(hidden.request("PATCH", "/me", {"show_online": False}))
    for person in (friend, hidden, guest):
        ok(befriend(me, person), 204)
    for person in (other, other, hidden, guest):
        come(person)
    come(friend, start_race([friend, other]))
    assert (ids(me.get("/online")), ok(me.get("/online"))["count"]) == ([friend.id, other.id], 3)
    mine = {
        one["player"]["id"]: (one["online"], one["playing"])
        for one in ok(me.get("/me/friends"))["results"]
    }
    assert mine == {friend.id: (True, True), guest.id: (True, False), hidden.id: (False, False)}
    assert ids(friend.get("/me/friends")) == []
    Process.objects.update(beat=0)
    assert ok(me.get("/online"))["count"] == 0


def test_a_block_stops_all_of_it_and_leaves_the_other_list_as_it_was(api):
    anna, boris = members(api, 2)
    race([anna, boris])
    for one, other in ((anna, boris), (boris, anna)):
        ok(befriend(one, other), 204)
        come(one)
    block(anna, boris)
    assert ids(anna.get("/me/friends")) == []
    assert [one["online"] for one in ok(boris.get("/me/friends"))["results"]] == [False]
    for one, other in ((anna, boris), (boris, anna)):
        refused(befriend(one, other), 403)
        assert ids(one.get("/online")) == [one.id]
        assert (
            ids(one.get("/me/partners"))
            == ok(one.get(f"/players/{other.id}/games"))["results"]
            == []
        )
        assert ok(one.get(f"/players?name={quote(other.player['name'])}"))["results"] == []


def test_friends_follow_a_merge_and_go_with_a_deletion(api):
    (member,), (guest, fan) = members(api, 1), api.guests(2)
    for one, other in ((guest, fan), (fan, guest), (guest, member)):
        ok(befriend(one, other), 204)
    ok(merge(member, guest))
    assert (ids(member.get("/me/friends")), ids(fan.get("/me/friends"))) == ([fan.id], [member.id])
    assert [one["friend"] for one in ok(member.get("/me/export"))["friends"]] == [fan.id]
    ok(fan.post("/me/delete"), 204)
    assert ids(member.get("/me/friends")) == []


def test_games_and_head_to_head_count_what_the_caller_may_see(api):
    anna, boris, vera = api.guests(3)
    drawn, apart = race([anna, boris]), race([anna, vera])
    won = start_race([anna, boris], private=True, setup={"pysol": "1"})
    while not (ups := [move for move in anna.game(won)["legal"] if move.endswith(">f")]):
        anna.move(won, "draw")
    anna.move(won, ups[0])
    for person in (anna, boris):
        person.move(won, "resign")

    def games(viewer, query=""):
        return {
            game["id"] for game in ok(viewer.get(f"/players/{anna.id}/games{query}"))["results"]
        }

    def versus(viewer, first, second):
        return ok(viewer.get(f"/players/{first.id}/versus/{second.id}"))["forty_thieves"]

    assert (games(vera), games(boris)) == ({drawn, apart}, {drawn, apart, won})
    assert (games(boris, f"?with={boris.id}"), games(boris, "?kind=thousand")) == (
        {drawn, won},
        set(),
    )
    assert versus(anna, anna, boris) == {"games": 2, "ahead": 1, "behind": 0}
    assert versus(anna, boris, anna) == {"games": 2, "ahead": 0, "behind": 1}
    assert versus(api.stranger, anna, boris) == {"games": 1, "ahead": 0, "behind": 0}
    assert ids(anna.get("/me/partners")) == [boris.id, vera.id]
