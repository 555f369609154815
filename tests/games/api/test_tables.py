import pytest

from tests.support.callers import ok, refused, seated


@pytest.mark.parametrize(
    ("wish", "pace", "status", "seats"),
    [
        ({"kind": "thousand"}, "live", "waiting", 3),
        ({"kind": "thousand", "bots": ["club"]}, "live", "waiting", 3),
        ({"kind": "thousand", "bots": ["club"] * 2}, "relaxed", "playing", 3),
        ({"kind": "thousand", "bots": ["club"] * 3, "pace": "live"}, "live", "playing", 4),
        ({"kind": "forty_thieves", "pace": None}, "relaxed", "playing", 1),
        ({"kind": "forty_thieves", "seats": 2, "pace": "async"}, "async", "waiting", 2),
    ],
)
def test_a_table_takes_the_defaults_that_suit_it(api, wish, pace, status, seats):
    game = api.guest().create(**wish)
    assert (game["pace"], game["status"], len(game["seats"])) == (pace, status, seats)
    assert game["you"] is not None


@pytest.mark.parametrize(
    ("wish", "named"),
    [
        ({"kind": "poker"}, "kind: it can be: thousand, forty_thieves"),
        ({"seats": 5}, "seats cannot be 5; it can be: 3, 4, 2"),
        ({"pace": "relaxed"}, "relaxed is only"),
        ({"bots": ["club"] * 3, "seats": 3}, "room for 2"),
        ({"bots": ["wizard"]}, "bots.0: it can be: novice, club, master"),
        ({"bot": ["club"]}, "no field 'bot'"),
        ({"entropy": "xyz"}, "entropy is up to 64 hex digits"),
        ({"entropy": "a" * 65}, "entropy"),
        ({"options": {"jokers": True}}, 'no option "jokers"; the options are: talon,'),
        ({"options": {"talon": "eat"}}, 'talon cannot be "eat"; it can be: "discard", "give"'),
        ({"options": {"ace_marriage": 1}}, "ace_marriage cannot be 1"),
        ({"options": {"preset": []}}, "preset cannot be"),
        ({"setup": {"scores": [1, 2, 3]}}, "scores"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause_and_nothing_is_made(api, wish, named):
    host = api.guest()
    assert (
        named
        in refused(host.post("/games", **{"kind": "thousand"} | wish), 400, "invalid")["detail"]
    )
    assert ok(host.get("/lobby"))["mine"] == []


def test_a_game_keeps_the_limits_that_it_was_created_with(api, settings):
    host = api.guest()
    game_id = host.create()["id"]
    settings.CLUB_LIVE_MOVE_SECONDS = 5
    assert (host.game(game_id)["move_seconds"], host.create()["move_seconds"]) == (30, 5)


def test_the_lobby_puts_the_games_that_wait_for_me_first(api):
    waiting_for_me, people = seated(api.guests(3))
    me, other, _ = people
    later = me.create()["id"]
    public, private = other.create(options={"preset": "classic"}), other.create(private=True)
    lobby = ok(me.get("/lobby"))
    assert [game["id"] for game in lobby["mine"]] == [waiting_for_me, later]
    assert lobby["mine"][0]["deadline"] == me.game(waiting_for_me)["seats"][0]["deadline"]
    assert [game["id"] for game in lobby["open"]] == [public["id"]]
    assert lobby["open"][0]["house_rules"]["talon"] == "give"
    assert private["id"] not in api.stranger.get("/lobby").content.decode()


def test_a_private_game_is_reached_only_by_its_invitation(api):
    host, friend, stranger = api.guests(3)
    game = host.create(private=True, bots=["club"])
    path, invite = f"/games/{game['id']}", game["invite"]
    refused(stranger.post(f"{path}/join"), 403)
    refused(stranger.post(f"{path}/join", invite="guess"), 403)
    assert ok(friend.get(f"{path}?invite={invite}"))["invite"] is None
    assert friend.join(game["id"], invite=invite)["invite"] == invite
    host.leave(game["id"])
    friend.leave(game["id"])
    for route in ("", "/events", "/replay", "/record", "/review"):
        refused(stranger.get(f"{path}{route}?invite={invite}"), 403, "forbidden")


def test_the_host_fills_the_free_seats_with_bots(api):
    host = api.guest()
    game = ok(host.post(f"/games/{host.create()['id']}/bots", level="novice"))
    assert game["status"] == "playing"
    assert [seat["bot"] for seat in game["seats"]].count("novice") == 2


def test_a_player_has_a_limit_of_unfinished_games(api, settings):
    settings.CLUB_MAX_UNFINISHED_GAMES = 2
    player, other = api.guests(2)
    first, _ = player.create(), player.create()
    elsewhere = other.create()["id"]
    assert "2 unfinished" in refused(player.post("/games", kind="thousand"), 409)["detail"]
    refused(player.post(f"/games/{elsewhere}/join"), 409)
    assert player.game(elsewhere)["you"] is None
    player.leave(first["id"])
    assert player.join(elsewhere)["you"] == 1


def test_every_option_that_the_form_offers_makes_a_table(api):
    host = api.guest()
    thousand = ok(api.stranger.get("/options"))["results"][0]
    assert len(thousand["options"]) == 22
    for option in thousand["options"][:-1]:  # The deal is not for the form to choose.
        chosen = {option["name"]: option["values"][-1]["value"]}
        assert host.create(options=chosen)["house_rules"] == chosen
