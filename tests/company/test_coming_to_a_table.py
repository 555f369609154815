"""Nobody is seated unawares, left outside without a reason, or crowded out of the lobby."""

from datetime import timedelta

import pytest

from games.clocks.bot_turns import stand_in
from games.company.matchmaking import quick_match, tickets
from games.engine.table.commands import Expire, Reconnect
from games.log import read, write
from games.play import attendance
from tests.support.at_table import finished_thousand
from tests.support.callers import ok, refused, seated
from tests.support.company import authority, notices, play_out, start_race, stats


def ask(person, kind="thousand"):
    return ok(person.post("/quick-match", kind=kind))


def listed(api, part):
    return [game["id"] for game in ok(api.stranger.get("/lobby"))[part]]


def test_a_live_table_is_listed_only_while_somebody_is_at_it(api):
    host = api.guest()
    live, by_days = host.create()["id"], host.create(pace="async")["id"]
    for game_id in (live, by_days):
        attendance.note_going(game_id, (host.id,))
    assert listed(api, "open") == [by_days]
    write.execute(live, Reconnect((host.id,)))
    assert set(listed(api, "open")) == {by_days, live}


def test_a_good_invitation_is_told_the_true_reason(api):
    host, friend = api.guests(2)
    closed, begun = host.create(private=True), host.create(private=True)
    host.leave(closed["id"])
    ok(host.post(f"/games/{begun['id']}/bots"))
    for game, rule in ((closed, "table_closed"), (begun, "begun_without_you")):
        assert (
            refused(friend.get(f"/games/{game['id']}?invite={game['invite']}"), 403)["rule"] == rule
        )
        assert "rule" not in refused(friend.get(f"/games/{game['id']}?invite=wrong"), 403)


def test_who_never_comes_to_a_match_is_called_and_then_replaced_at_no_cost(api, settings):
    settings.CLUB_MAX_EVENTS, settings.CLUB_POINTS_MIN_MOVES = 80, 1
    absent, reader, last = api.guests(3)
    game_id = [ask(person) for person in (absent, reader, last)][-1]["game"]
    assert [len(notices(one, "quick_match")) for one in (absent, reader, last)] == [1, 1, 0]
    reader.events(game_id)
    assert ok(reader.get("/me"))["unread"] == 0
    presence = {seat["player"]["id"]: seat["presence"] for seat in last.game(game_id)["seats"]}
    assert presence == {absent.id: "disconnected", reader.id: "here", last.id: "here"}
    api.move_time(timedelta(seconds=61))
    while write.execute(game_id, Expire(stand_in)).events:
        pass
    assert len(notices(absent, "seat_lost")) == 1
    play_out(game_id)
    assert authority(absent, reader, last) == [0, 1, 1]
    assert (stats(absent, "thousand")["played"], stats(absent, "thousand")["rating"]) == (0, None)


@pytest.mark.parametrize("route", ["", "/events", "/replay"])
def test_reading_ones_cards_is_coming(api, route):
    first, second = api.guests(2)
    ask(first, "forty_thieves")
    game_id = ask(second, "forty_thieves")["game"]
    assert not all(seat.has_come for seat in read.load(game_id).seats)
    ok(first.get(f"/games/{game_id}{route}"))
    assert all(seat.has_come for seat in read.load(game_id).seats)


def test_a_browser_that_has_gone_is_not_matched_until_it_is_back(api):
    gone, other = api.guests(2)
    ask(gone, "forty_thieves")
    tickets.suspend(gone.id)
    assert (ask(other, "forty_thieves")["status"], ask(other, "forty_thieves")["waiting"]) == (
        "waiting",
        1,
    )
    tickets.renew(gone.id)
    quick_match.match_all()
    assert ok(other.get("/quick-match"))["status"] == "matched"


def test_sitting_down_at_a_live_table_ends_a_live_search(api):
    anna, host = api.guests(2)
    ask(anna)
    anna.join(host.create(pace="async")["id"])
    assert ok(anna.get("/quick-match"))["status"] == "waiting"
    anna.join(host.create()["id"])
    refused(anna.get("/quick-match"), 404)


def test_those_who_were_offered_bots_get_one_table(api):
    anna, boris = api.guests(2)
    assert [ask(person)["waiting"] for person in (anna, boris)] == [1, 2]
    api.move_time(timedelta(seconds=31))
    games = {ok(person.post("/quick-match/bots"))["game"] for person in (anna, boris)}
    assert len(games) == 1
    assert sum(bool(seat["bot"]) for seat in anna.game(games.pop())["seats"]) == 1


def test_no_host_fills_the_lobby_and_idle_solitaires_leave_it(api):
    flooder, *others = api.guests(3)
    table, race = others[0].create(pace="async")["id"], start_race(others)
    for _ in range(49):
        flooder.create(pace="async")
    assert (len(listed(api, "open")), listed(api, "open")[-1]) == (4, table)
    for person in api.guests(13):
        person.create("forty_thieves")
    assert (len(listed(api, "watch")), listed(api, "watch")[0]) == (12, race)
    api.move_time(timedelta(minutes=6))
    assert listed(api, "watch") == [race]


def test_a_restless_seat_cannot_grow_the_log_without_end(api, monkeypatch):
    monkeypatch.setattr(attendance, "MOST_ABSENCES", 3)
    game_id, (restless, *_) = seated(api.guests(3), pace="async")
    for _ in range(10):
        attendance.note_going(game_id, (restless.id,))
        write.execute(game_id, Reconnect((restless.id,)))
    assert read.load(game_id).comings == 6
    for _ in range(2):
        restless.leave(game_id), restless.join(game_id)
    restless.leave(game_id)
    refused(restless.post(f"/games/{game_id}/join"), 409)


def test_a_defenders_events_hold_no_discard(api):
    anna, *others = api.guests(3)
    path = f"/games/{finished_thousand([anna, *others])}/events"
    seen = [ok(anna.get(f"{path}?seat={seat}"))["results"] for seat in (0, 1)]
    discards = [next(e for e in events if e["type"] == "cards_discarded") for events in seen]
    assert ["cards" in event["data"] or "move" in event for event in discards] == [True, False]
