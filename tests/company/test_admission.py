import pytest
from django.contrib.auth.models import Permission

from accounts import authority, sanctions
from accounts.models import Player
from clubcore.problems import Conflict, Unauthenticated
from games.company.lifecycle import departures
from games.company.matchmaking import waiting_seats
from games.engine.table.commands import Leave
from games.play import tables
from tests.support.callers import ok, refused
from tests.support.company import at_once, block, members, merge, race, row, start_race


def try_join(person, game):
    return person.post(f"/games/{game['id']}/join")


def test_the_blocked_are_not_seated_together_whoever_sat_down_first(api):
    host, anna, boris = api.guests(3)
    block(anna, boris)
    for first, second in ((anna, boris), (boris, anna)):
        game = host.create()
        first.join(game["id"])
        assert "block" not in refused(try_join(second, game), 403)["detail"]
        assert host.game(game["id"])["status"] == "waiting"


def test_a_block_frees_the_blockers_seat_only_where_the_two_wait_together(api):
    anna, boris, vera = api.guests(3)
    hers, his, apart = anna.create(), boris.create(), anna.create()
    for person, game in ((boris, hers), (anna, his), (vera, apart)):
        person.join(game["id"])
    running = start_race([anna, boris])
    ok(anna.request("PUT", f"/me/blocks/{boris.id}"), 204)
    for game in (hers, his):
        assert vera.join(game["id"])["status"] == "waiting"
        assert anna.game(game["id"])["you"] is None
        assert boris.game(game["id"])["you"] is not None
    assert anna.game(apart["id"])["you"] is not None
    assert {seat["presence"] for seat in anna.game(running)["seats"]} == {"here"}


def test_a_table_that_starts_just_as_a_block_is_made_is_not_left(api, monkeypatch):
    anna, boris, vera = api.guests(3)
    game = anna.create()
    boris.join(game["id"])

    def leave_too_late(ids):
        vera.join(game["id"])
        return Leave(ids)

    monkeypatch.setattr(waiting_seats, "Leave", leave_too_late)
    block(anna, boris)
    started = anna.game(game["id"])
    assert started["status"] == "playing"
    assert {seat["presence"] for seat in started["seats"]} == {"here"}


def test_a_block_that_comes_with_a_merged_guest_frees_the_members_seat(
    api, django_capture_on_commit_callbacks
):
    (member, boris), guest = members(api, 2), api.guest()
    game = boris.create()
    member.join(game["id"])
    block(boris, guest)
    with django_capture_on_commit_callbacks(execute=True):
        ok(merge(member, guest))
    assert member.game(game["id"])["you"] is None


def test_a_block_made_during_a_game_does_not_keep_anyone_from_their_seat(api):
    anna, boris = api.guests(2)
    game = anna.create(bots=["novice"])
    boris.join(game["id"])
    boris.leave(game["id"])
    block(anna, boris)
    assert {seat["presence"] for seat in boris.join(game["id"])["seats"]} == {"here"}


def test_a_table_asks_its_least_authority_of_those_who_join(api):
    host, anna = api.guests(2)
    game = host.create(min_authority=5)
    authority.grant(anna.id, 4, "stayed", key="four")
    assert "at least 5, and yours is 4" in refused(try_join(anna, game), 403)["detail"]
    authority.grant(anna.id, 1, "stayed", key="one")
    ok(try_join(anna, game))


def test_the_banned_leave_their_games_and_get_no_seat_until_it_is_lifted(api):
    anna, boris = api.guests(2)
    running, waiting = anna.create(bots=["novice"]), boris.create()
    boris.join(running["id"])
    anna.join(waiting["id"])
    ban = sanctions.impose(row(anna), "ban", "cheating")
    departures.leave_everything(row(anna))
    assert anna.game(waiting["id"])["you"] is None
    refused(try_join(anna, running), 403)
    refused(try_join(anna, waiting), 403)
    refused(anna.post("/games", kind="thousand"), 403)
    refused(anna.post("/quick-match", kind="thousand"), 403)
    sanctions.lift(ban)
    ok(try_join(anna, running))


def test_a_banned_guest_takes_the_member_out_of_their_games(
    api, django_capture_on_commit_callbacks
):
    (member,), guest = members(api, 1), api.guest()
    game_id = start_race([member])
    sanctions.impose(row(guest), "ban", "cheating")
    with django_capture_on_commit_callbacks(execute=True):
        ok(merge(member, guest))
    assert member.game(game_id)["status"] == "finished"


def test_a_merge_waits_until_the_two_share_no_unfinished_game(api):
    (member,), guest = members(api, 1), api.guest()
    game = member.create()
    guest.join(game["id"])
    refused(merge(member, guest), 409)
    guest.leave(game["id"])
    ok(merge(member, guest))


def test_a_request_that_a_merge_overtook_gets_no_second_seat(api):
    (member,), guest = members(api, 1), api.guest()
    guests_table, members_table = guest.create(), member.create()
    stale_member, stale_guest = row(member), row(guest)
    assert stale_member.ids == (member.id,)
    ok(merge(member, guest))
    with pytest.raises(Conflict):
        tables.join(stale_member, guests_table["id"])
    with pytest.raises(Unauthenticated):
        tables.join(stale_guest, members_table["id"])


@pytest.mark.django_db(transaction=True)
def test_of_two_who_block_each_other_and_join_at_once_one_is_seated(api):
    host, anna, boris = api.guests(3)
    block(anna, boris)
    game = host.create()
    answers = at_once(lambda: try_join(anna, game), lambda: try_join(boris, game))
    assert sorted(answer.status_code for answer in answers) == [200, 403]


def test_a_share_link_opens_one_private_game_until_its_giver_revokes_it(api):
    anna, boris = api.guests(2)
    game_id, other_id = race([anna, boris], private=True), race([anna], private=True)
    share = f"/games/{game_id}/share"
    assert ok(anna.get(share))["key"] is None
    link, kept = ok(anna.post(share)), ok(boris.post(share))
    assert link == ok(anna.post(share)) == ok(anna.get(share))
    assert link["url"].endswith(f"/g/{game_id}?share={link['key']}")
    for path in ("", "/events", "/replay", "/record"):
        ok(api.stranger.get(f"/games/{game_id}{path}?share={link['key']}"))
    refused(api.stranger.get(f"/games/{other_id}?share={link['key']}"), 403)
    ok(anna.request("DELETE", share), 204)
    refused(api.stranger.get(f"/games/{game_id}?share={link['key']}"), 403)
    ok(api.stranger.get(f"/games/{game_id}?share={kept['key']}"))


def test_only_a_player_of_a_private_game_makes_a_share_link_and_it_gives_no_seat(api):
    anna, boris = api.guests(2)
    private, public = anna.create(private=True), anna.create()
    refused(boris.post(f"/games/{private['id']}/share"), 403)
    refused(anna.post(f"/games/{public['id']}/share"), 409)
    key = ok(anna.post(f"/games/{private['id']}/share"))["key"]
    assert ok(boris.get(f"/games/{private['id']}?share={key}"))["invite"] is None
    refused(boris.post(f"/games/{private['id']}/join?share={key}", invite=key), 403)


def test_a_moderator_watches_a_private_game_as_a_spectator(api):
    anna, moderator = members(api, 2)
    game_id = start_race([anna], private=True)
    Player.objects.filter(id=moderator.id).update(is_staff=True)
    refused(moderator.get(f"/games/{game_id}"), 403)
    row(moderator).user_permissions.add(Permission.objects.get(codename="view_game"))
    assert moderator.game(game_id)["you"] is None
