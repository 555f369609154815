from datetime import timedelta

import pytest

from accounts import calm, sanctions
from games.company.talk import tasks
from games.company.talk.models import Line
from tests.support.callers import ok, refused, seated
from tests.support.company import block, members, race, row, start_race
from tests.support.members import register
from tests.support.waiting import free_port

RUSSIAN = {"Accept-Language": "ru"}
MARKUP = '<img src=x onerror="alert(1)"> {0} %s'


def say(person, game_id, **words):
    return person.post(f"/games/{game_id}/talk", **words)


def heard(person, game_id, headers=None):
    return [line["text"] for line in ok(person.get(f"/games/{game_id}/talk", headers))["results"]]


def test_the_players_alone_talk_from_the_waiting_table_until_an_hour_after(api):
    host, friend, stranger = members(api, 3)
    game_id = host.create("forty_thieves", seats=2)["id"]
    ok(say(host, game_id, phrase="hello"), 201)
    refused(say(stranger, game_id, phrase="hello"), 403)
    refused(stranger.get(f"/games/{game_id}/talk"), 403)
    seq = friend.join(game_id)["seq"]
    ok(say(friend, game_id, text=f" {MARKUP}\r\n"), 201)
    assert (heard(friend, game_id, RUSSIAN), host.game(game_id)["seq"]) == (
        ["Привет!", MARKUP],
        seq,
    )
    for person in (host, friend):
        person.move(game_id, "resign")
    api.move_time(timedelta(minutes=59))
    ok(say(host, game_id, phrase="thanks"), 201)
    api.move_time(timedelta(minutes=2))
    assert refused(say(host, game_id, phrase="thanks"), 409)["rule"] == "talk_closed"
    refused(host.get(f"/games/{game_id}/talk"), 409)


@pytest.mark.parametrize(
    "words",
    [
        {},
        {"text": "hi", "phrase": "hello"},
        {"text": "я" * 201},
        {"text": "a\u202eb"},
        {"phrase": "boo"},
    ],
)
def test_what_is_no_line_is_refused(api, words):
    people = members(api, 2)
    refused(say(people[0], start_race(people), **words), 400)


def test_a_guest_has_phrases_alone_in_public_and_a_mute_has_nothing(api):
    people = api.guests(2)
    public, private = start_race(people), start_race(people, private=True)
    assert refused(say(people[0], public, text="hi"), 403)["rule"] == "phrases_only"
    ok(say(people[0], public, phrase="hello"), 201)
    ok(say(people[0], private, text="hi"), 201)
    sanctions.impose(row(people[0]), "mute", "Rude.")
    assert refused(say(people[0], private, phrase="hello"), 403)["sanction"] == "mute"


def test_a_line_sent_again_is_said_once_and_a_flood_is_stopped(api, settings):
    people = members(api, 2)
    game_id = start_race(people)
    first = ok(say(people[0], game_id, text="hi", key="1"), 201)
    assert ok(say(people[0], game_id, text="hi", key="1"), 201) == first
    refused(say(people[0], game_id, text="bye", key="1"), 409)
    settings.CLUB_RATE_LIMITS = True
    assert any(say(people[1], game_id, phrase="oops").status_code == 429 for _ in range(45))


def test_one_person_all_talk_or_all_but_phrases_can_be_silenced(api):
    game_id, (me, loud, other) = seated(members(api, 3))
    for person, words in (
        (me, {"text": "mine"}),
        (loud, {"text": "loud"}),
        (other, {"phrase": "oops"}),
    ):
        ok(say(person, game_id, **words), 201)
    ok(me.request("PUT", f"/me/silenced/{other.id}"), 204)
    assert (heard(me, game_id), len(heard(loud, game_id))) == (["mine", "loud"], 3)
    ok(me.request("DELETE", f"/me/silenced/{other.id}"), 204)
    for talk, expected in (
        ("phrases", ["mine", "Oops!"]),
        ("none", ["mine"]),
        ("all", ["mine", "loud", "Oops!"]),
    ):
        ok(me.request("PATCH", "/me", {"talk": talk}))
        assert heard(me, game_id) == expected
    block(loud, me)
    assert (heard(me, game_id), heard(loud, game_id)) == (["mine", "Oops!"], ["loud", "Oops!"])


def test_talk_is_exported_erased_with_the_account_and_dropped_after_30_days(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris], private=True)
    for person in (anna, boris):
        ok(say(person, game_id, text=person.id), 201)
    assert [(line["game"], line["text"]) for line in ok(anna.get("/me/export"))["talk"]] == [
        (game_id, anna.id)
    ]
    ok(anna.post("/me/delete"), 204)
    assert heard(boris, game_id) == [boris.id]
    for days, left in ((29, 1), (2, 0)):
        api.move_time(timedelta(days=days))
        tasks.drop_old()
        assert Line.objects.count() == left


def test_a_socket_that_asks_gets_every_line_once_and_no_other_gets_any(club):
    anna, boris, spectator = register(club.guest(), f"Talker {free_port()}"), *club.guests(2)
    game_id = start_race([anna, boris], pace="async")
    path = f"/games/{game_id}"
    with boris.socket(path) as plain, spectator.socket(f"{path}?talk=1") as watching:
        with boris.socket(f"{path}?talk=1&lang=ru") as socket:
            ok(say(anna, game_id, phrase="hello"), 201)
            first = socket.until("talk")
        assert (first["text"], first["from"]["id"]) == ("Привет!", anna.id)
        missed = [ok(say(anna, game_id, text=str(number)), 201)["text"] for number in range(270)]
        with boris.socket(f"{path}?talk=1&talk_after={first['id']}") as socket:
            assert [socket.until("talk")["text"] for _ in missed] == missed
        anna.move(game_id, "resign")
        for other in (plain, watching):
            while not any(event["type"] == "board_ended" for event in other.events):
                assert other.receive()["type"] != "talk"


def test_calm_mode_leaves_newcomers_the_ready_phrases_even_at_a_private_table(api):
    regular = register(api.stranger, "Анна")
    api.move_time(timedelta(hours=25))
    people = [regular, register(api.stranger, "Борис"), api.guest()]
    game_id, _ = seated(people, "forty_thieves", seats=3, private=True)
    calm.switch(True)
    may_type = [ok(person.get(f"/games/{game_id}/talk"))["may_type"] for person in people]
    assert may_type == [True, False, False]
    ok(say(regular, game_id, text="Тише"), 201)
    for person in people[1:]:
        assert refused(say(person, game_id, text="Нет"), 403)["rule"] == "calm_mode"
        ok(say(person, game_id, phrase="hello"), 201)
    calm.switch(False)
    ok(say(people[2], game_id, text="Да"), 201)
