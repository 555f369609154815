import pytest

from games.engine.table import deadlines
from games.engine.table.commands import Disconnect
from games.log import write
from tests.support.callers import ok, refused, seated
from tests.support.company import block, members, merge, notices, race


def prefer(person, **preferences):
    ok(person.request("PATCH", "/me", preferences))


def challenge(host, *people, **body):
    return host.post("/games", kind="thousand", invited=[one.id for one in people], **body)


def test_a_seat_is_kept_and_taken_with_no_code_while_the_others_are_open(api):
    host, friend, first, second = api.guests(4)
    game = ok(challenge(host, friend, move_seconds=90), 201)
    assert [seat["invited"] and seat["invited"]["id"] for seat in game["seats"]] == [
        None,
        friend.id,
        None,
    ]
    assert [notice["link"] for notice in notices(friend, "challenge")] == [f"/g/{game['id']}"]
    lobby = ok(friend.get("/lobby"))
    assert ([row["move_seconds"] for row in lobby["invited"]], lobby["open"]) == ([90], [])
    first.join(game["id"])
    assert refused(second.post(f"/games/{game['id']}/join"), 403)["rule"] == "seats_are_kept"
    assert ok(second.get("/lobby"))["open"] == []
    assert friend.join(game["id"])["status"] == "playing"
    assert (ok(friend.get("/me"))["unread"], ok(friend.get("/lobby"))["invited"]) == (0, [])


def test_a_private_challenge_is_seen_by_the_invited_also_after_a_merge(api):
    (host, guest, stranger), [member] = api.guests(3), members(api, 1)
    game_id = ok(challenge(host, guest, private=True, bots=["club"]), 201)["id"]
    refused(stranger.get(f"/games/{game_id}"), 403)
    ok(merge(member, guest))
    assert member.game(game_id)["you"] is None
    assert member.join(game_id)["you"] is not None


def test_declining_twice_frees_the_seat_and_tells_the_host_once(api):
    host, friend, other = api.guests(3)
    game_id = ok(challenge(host, friend, bots=["club"]), 201)["id"]
    refused(other.post(f"/games/{game_id}/decline"), 403)
    for _ in range(2):
        ok(friend.post(f"/games/{game_id}/decline"), 204)
    assert len(notices(host, "challenge_declined")) == 1
    assert other.join(game_id)["status"] == "playing"


def test_a_block_gets_the_same_refusal_as_a_player_who_takes_no_challenges(api):
    host, other = api.guests(2)
    prefer(other, challenges_from="nobody")
    taking_none = refused(challenge(host, other), 403)
    prefer(other, challenges_from="friends")
    ok(host.request("PUT", f"/me/friends/{other.id}"), 204)
    assert refused(challenge(host, other), 403) == taking_none
    ok(other.request("PUT", f"/me/friends/{host.id}"), 204)
    game_id = ok(challenge(host, other), 201)["id"]
    prefer(other, challenges_from="everyone")
    block(other, host)
    assert not any(seat["invited"] for seat in host.game(game_id)["seats"])
    assert refused(challenge(host, other), 403) == taking_none


def test_ten_may_be_unanswered_and_one_to_each(api):
    host, *people = api.guests(12)
    first = ok(challenge(host, people[0]), 201)["id"]
    assert refused(challenge(host, people[0]), 409)["game"] == first
    for person in people[1:10]:
        ok(challenge(host, person), 201)
    assert refused(challenge(host, people[10]), 409)["rule"] == "too_many_challenges"
    host.leave(first)
    assert ok(people[0].get("/me"))["unread"] == 0
    ok(challenge(host, people[10]), 201)


def test_a_rematch_keeps_its_seats_even_for_who_takes_no_challenges(api):
    anna, boris = api.guests(2)
    prefer(boris, challenges_from="nobody")
    played = race([anna, boris], move_seconds=120)
    offer = ok(anna.post(f"/games/{played}/rematch"))
    assert [row["id"] for row in ok(boris.get("/lobby"))["invited"]] == [offer["id"]]
    assert boris.join(offer["id"])["move_seconds"] == 120


@pytest.mark.parametrize(
    ("terms", "status"),
    [
        ({"move_seconds": 9}, 400),
        ({"move_seconds": 300}, 201),
        ({"move_seconds": 301}, 400),
        ({"move_seconds": 3599, "pace": "async"}, 400),
        ({"move_seconds": 7 * 86_400, "pace": "async"}, 201),
        ({"move_seconds": 30, "bots": ["club", "club"]}, 400),
        ({"invited": ["nobody"]}, 404),
        ({"members_only": True}, 403),
    ],
)
def test_a_tables_terms_are_checked(api, terms, status):
    ok(api.guest().post("/games", kind="thousand", **terms), status)


def test_a_table_for_members_says_so_and_takes_no_guest(api):
    (host, member), guest = members(api, 2), api.guest()
    refused(challenge(host, guest, members_only=True), 400)
    game_id = host.create(members_only=True)["id"]
    assert ok(guest.get("/lobby"))["open"][0]["members_only"]
    assert refused(guest.post(f"/games/{game_id}/join"), 403)["rule"] == "members_only"
    member.join(game_id)


def test_the_host_removes_a_player_for_good_until_the_start(api):
    host, pest, other = api.guests(3)
    game = host.create(private=True)
    path, invite = f"/games/{game['id']}", game["invite"]
    pest.join(game["id"], invite=invite)
    refused(pest.request("DELETE", f"{path}/players/{host.id}"), 403)
    for _ in range(2):
        ok(host.request("DELETE", f"{path}/players/{pest.id}"), 204)
    assert len(notices(pest, "removed")) == 1
    for attempt in (pest.post(f"{path}/join", invite=invite), pest.get(f"{path}?invite={invite}")):
        assert refused(attempt, 403)["rule"] == "removed_by_host"
    other.join(game["id"], invite=invite)
    ok(host.post(f"{path}/bots"))
    refused(host.request("DELETE", f"{path}/players/{other.id}"), 409)


def test_closing_the_page_does_not_turn_a_clock_of_an_hour_into_a_day(api):
    game_id, seats = seated(api.guests(3), pace="async", move_seconds=3_600)
    table = write.execute(game_id, Disconnect((seats[0].id,))).table
    assert deadlines.of_seats(table) == {0: table.at + 3_600_000}
