"""Named tokens, pages on other origins, and parameters that a route does not know."""

import re

import pytest
from django.test import Client
from websockets.exceptions import InvalidStatus

from accounts import notices
from clubcore.phrases import Phrase
from clubcore.sockets import Socket
from clubsite.routing import sockets
from games.log import read
from games.play import tables
from tests.support import contract
from tests.support.callers import Caller, ok, refused
from tests.support.company import members, race, row
from tests.support.members import Browser, named_token

ELSEWHERE = {"Origin": "https://elsewhere.example"}

# A route that is in neither list must be closed to a named token.
READ = """club me me/(blocks|friends|games|holiday|partners) notices lobby options online mood bots
    players players/ID players/ID/(authority|games|presence|records|stats|versus/ID)
    leaderboards/\\w+ daily daily/(games/ID|games/ID/rounds|leaderboard)
    school/pages/ID (afterword|talk)-phrases
    tournaments tournaments/ID tournaments/ID/(standings.csv|tours/1/deals/1) players/ID/medals
    quick-match games/ID games/ID/(afterwords|events|hint|record|rematch|replay|review|talk)"""
PLAY = """games games/ID/(afterwords|bots|decline|join|leave|moves|players/ID|rematch|review|talk)
    quick-match quick-match/bots notices/read tournaments/ID/(join|leave)"""


def scope_of(method, path):
    scope, routes = ("read", READ) if method == "get" else ("play", PLAY)
    return scope if any(re.fullmatch(f"/{route}", path) for route in routes.split()) else None


@pytest.mark.parametrize("scope", ["read", "play"])
def test_each_route_is_open_to_just_the_scope_that_it_should_be(api, scope):
    program, walked = named_token(members(api, 1)[0], scope), 0
    for route, operations in contract.openapi()["paths"].items():
        path = re.sub(r"{\w+}", "ID", re.sub("{tour}|{round}", "1", route)).removeprefix("/api/v1")
        for method, operation in operations.items():
            needed = scope_of(method, path)
            assert operation["x-token-scope"] == needed, (method, path)
            answer = program.request(method.upper(), path)
            is_refused = answer.status_code == 403 and answer.json().get("rule") == "scope_needed"
            assert is_refused == (needed not in ("read", scope)), (method, path)
            walked += 1
    assert walked > 100


def test_a_named_token_is_shown_once_listed_exported_and_revoked(api):
    anna = api.guest()
    made = ok(anna.post("/named-tokens", name="  my \n bot ", scopes=["read", "play", "read"]), 201)
    assert (made["name"], made["scopes"], made["kind"]) == ("my bot", ["play", "read"], "named")
    secret = made.pop("token")
    assert made in ok(anna.get("/tokens"))["results"]
    exported = anna.get("/me/export")
    assert "my bot" in exported.text
    assert secret not in exported.text
    assert Caller(api, secret).create("freecell")["you"] == 0
    ok(anna.request("DELETE", f"/tokens/{made['id']}"), 204)
    refused(Caller(api, secret).get("/me"), 401)


def test_bad_named_tokens_are_refused_by_name(api):
    anna = api.guest()
    for field, value in [("name", " "), ("name", "x" * 61), ("scopes", []), ("scopes", ["admin"])]:
        body = {"name": "bot", "scopes": ["read"], field: value}
        assert refused(anna.post("/named-tokens", **body), 400)["detail"].startswith(field)
    for _ in range(20):
        named_token(anna, "read")
    assert (
        "20" in refused(anna.post("/named-tokens", name="one more", scopes=["read"]), 409)["detail"]
    )


def test_a_named_token_gives_no_guest_away_and_no_moderators_sight(api):
    (member, senior), guest = members(api, 2), api.guest()
    refused(member.post("/me/merge", guest_token=named_token(guest, "play").token), 400)
    type(row(senior)).objects.filter(id=senior.id).update(is_staff=True, is_superuser=True)
    private = member.create("freecell", private=True)["id"]
    ok(senior.get(f"/games/{private}"))
    refused(named_token(senior, "read").get(f"/games/{private}"), 403)


def test_a_named_token_reads_no_notice_of_a_complaint(api):
    anna = api.guest()
    for kind in ("complaint_answered", "your_turn"):
        notices.notify(anna.id, kind, Phrase("text", "текст"))
    program = named_token(anna, "play")
    assert [one["kind"] for one in ok(program.get("/notices"))["results"]] == ["your_turn"]
    assert ok(program.post("/notices/read")) == {"unread": 0}
    assert ok(anna.get("/me"))["unread"] == 1


def test_a_token_that_only_reads_is_not_its_player_coming(api):
    anna, boris = api.guests(2)
    game_id = anna.create(seats=2)["id"]
    tables.join(row(boris), game_id, away=True)
    seq = read.load(game_id).seq
    assert named_token(boris, "read").game(game_id)["seq"] == seq
    assert named_token(boris, "play").game(game_id)["seq"] == seq + 1


def test_each_socket_with_each_scope(club):
    opened = {route.callback.consumer_class.token_scope for route in sockets.routes[:-1]}
    assert (len(sockets.routes), opened, Socket.token_scope) == (3, {"read"}, None)
    anna = club.guest()
    path = f"/games/{anna.create('forty_thieves')['id']}"
    for scope, answer in [("read", "error"), ("play", "ack")]:
        program = named_token(anna, scope)
        with program.socket("/me") as mine, program.socket(path) as game:
            assert mine.receive()["type"] == game.receive()["type"] == "hello"
            assert game.move("draw")["type"] == answer
            assert ok(anna.get(f"/players/{anna.id}/presence"))["online"] == (scope == "play")
    ok(anna.request("DELETE", f"/tokens/{ok(anna.get('/tokens'))['results'][0]['id']}"), 204)
    with pytest.raises(InvalidStatus, match="401"):
        program.socket(path)


def test_any_origin_may_call_the_api_but_not_the_pages(api):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    preflight = Client().options("/api/v1/games", headers=ELSEWHERE | asking)
    assert preflight.status_code == 200
    assert "authorization" in preflight["Access-Control-Allow-Headers"]
    for answer in (
        preflight,
        api.guest().get("/me", ELSEWHERE),
        api.stranger.get("/me", ELSEWHERE),
    ):
        assert answer["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in answer
    assert "Access-Control-Allow-Origin" not in Client().get("/", headers=ELSEWHERE)


def test_cookies_never_count_across_origins(api):
    anna = Browser().enter(api.guest())
    ok(anna.get("/me", {"Origin": "http://testserver", "Host": "testserver"}))
    refused(anna.get("/me", ELSEWHERE), 401)
    refused(anna.post("/games", ELSEWHERE, kind="freecell"), 403)
    assert not anna.get("/session", ELSEWHERE).cookies
    ok(anna.get("/me"))


def test_a_parameter_that_a_route_does_not_know_is_named(api):
    (anna, boris), header = api.guests(2), "X-Unknown-Parameters"
    game_id = race([anna, boris])
    for path, named in {
        f"/games/{game_id}/events?after=1&afetr=2&seat=0": "afetr",
        "/me/games?kind=freecell&limit=5&%D1%8F%0D%0A=1": "limit, %D1%8F%0D%0A",
        "/me?x": "x",
        f"/players/{anna.id}/games?with={boris.id}&kind=thousand": None,
    }.items():
        answer = anna.get(path)
        assert (answer.status_code, answer.headers.get(header)) == (200, named)


def test_a_refusal_names_the_unknown_parameter_that_may_have_caused_it(api):
    private, header = api.guest().create(private=True), "X-Unknown-Parameters"
    for method, path, outcome in [
        ("GET", f"/games/{private['id']}?invit={private['invite']}", (403, "invit")),
        ("GET", "/players?nmae=Anna", (400, "nmae")),
        ("GET", "/players?name=A", (400, None)),
        ("GET", "/me?token=x", (401, "token")),
        ("GET", "/nowhere?x=1", (404, None)),
        ("PUT", "/players?name=Anna", (405, None)),
    ]:
        answer = api.stranger.request(method, path)
        assert (answer.status_code, answer.headers.get(header)) == outcome
