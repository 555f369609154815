import csv
import io
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import sanctions
from clubcore.phrases import Phrase
from games.clocks import bot_turns
from games.company.fairness import voiding
from games.engine import record
from games.engine.table.commands import Expire, SetHoliday
from games.log import read, upkeep, write
from games.now import now
from games.play import tables
from games.tournaments import running
from games.tournaments.models import Entry, Tour
from tests.support.callers import ok, refused
from tests.support.company import authority, block, faults, members, merge, notices, play_out, row
from tests.support.members import become_bot
from tests.support.tournaments import Evening


def expire(game_id):
    return write.execute(game_id, Expire(bot_turns.stand_in)).table


def test_an_evening_with_one_who_never_comes_and_one_who_is_late(api):
    evening = Evening(api, 4, tours=3)
    assert evening.after(minutes=59)["status"] == "upcoming"
    started = evening.after(minutes=1)
    assert (started["status"], started["tour"], len(started["games"])) == ("running", 1, 2)
    absent = evening.people.pop()
    missed = evening.seen(absent)["my_game"]
    assert notices(absent, "game_started")[0]["link"] == f"/g/{missed}"
    evening.come()
    evening.people.append(late := evening.enter())
    assert evening.seen(late)["my_game"] is None
    api.move_time(timedelta(seconds=61))
    for _ in ("a turn of the one who came", "the seat of the one who did not"):
        expire(missed)
    evening.play_tour()
    assert evening.seen(absent)["you"] == "withdrawn"
    assert len(notices(absent, "tournament_withdrawn")) == 1
    ended = Tour.objects.get(number=1).finished_at
    with time_machine.travel(ended + timedelta(seconds=59), tick=False):
        running.sweep()
    assert evening.seen()["tour"] == 1
    for tour in (2, 3):
        assert evening.after(seconds=61)["tour"] == tour
        seated = [one["id"] for table in evening.tables() for one in table["players"]]
        assert sorted(seated) == sorted(one.id for one in evening.people)
        evening.play_tour()
        assert refused(api.guest().post(f"{evening.path}/join"), 409)

    over, expected = evening.seen(), dict.fromkeys(evening.points(), 0)
    for table in over["games"]:
        game = late.game(table["id"])
        scores = game["result"]["scores"]
        for seat, own in zip(game["seats"], scores, strict=True):
            if seat["player"] and seat["player"]["id"] != absent.id:
                expected[seat["player"]["id"]] += sum((own > o) + (own >= o) for o in scores) - 1
        assert list(record.read(late.get(f"/games/{table['id']}/record").content))
    assert (over["status"], evening.points()) == ("finished", expected)
    assert over["standings"][-1]["player"]["id"] == absent.id
    assert authority(absent) == [0]
    [medal] = ok(late.get(f"/players/{over['standings'][0]['player']['id']}/medals"))["results"]
    assert (medal["place"], medal["tournament"]["id"]) == (1, evening.id)
    assert evening.after(hours=1) == over
    assert len(notices(late, "tournament_finished")) == 1
    assert faults() == []


def test_with_fewer_than_two_it_is_cancelled(api):
    evening = Evening(api, 1)
    refused(evening.organiser.post(f"{evening.path}/start"), 409)
    assert evening.after(hours=1)["status"] == "cancelled"
    for person in (evening.organiser, *evening.people):
        assert len(notices(person, "tournament_cancelled")) == 1
    assert ok(api.stranger.get("/tournaments"))["results"] == []


def test_a_dealer_that_dies_leaves_the_rest_to_the_next(api, monkeypatch):
    evening, deal, dealt = Evening(api, 9), tables.deal, []

    def dying(terms, people):
        dealt.append(terms.id)
        assert len(dealt) != 2
        deal(terms, people)

    monkeypatch.setattr(tables, "deal", dying)
    assert len(evening.after(hours=1)["games"]) == 1
    assert len(evening.after(seconds=16)["games"]) == 3
    assert evening.start() == evening.after(seconds=16)
    assert len(set(dealt)) == 3


def test_in_overtime_bots_finish_every_deal_at_nobodys_cost(api):
    evening = Evening(api, 2, pace="async", tours=1)
    [table], anna = evening.start()["games"], evening.people[0]
    evening.come()
    assert not write.execute(table["id"], SetHoliday((anna.id,), now() + 10**9)).events
    api.move_time(timedelta(days=9))
    assert not any(seat.presence == "left" for seat in expire(table["id"]).seats)
    assert refused(anna.try_move(table["id"], "pass"), 409)["rule"] == "overtime"
    assert len(play_out(table["id"]).game.match.sheet) == 3
    assert [one["games"] for one in evening.after(seconds=1)["standings"]] == [1, 1]
    assert list(record.read(anna.get(f"/games/{table['id']}/record").content))


def test_a_table_that_everybody_leaves_is_played_out_and_scores_nothing(api):
    evening = Evening(api, 2)
    [table] = evening.start()["games"]
    evening.come()
    for person in evening.people:
        assert person.leave(table["id"])["status"] == "playing"
    assert play_out(table["id"]).result["reason"] == "rounds"
    running.sweep()
    assert evening.after(minutes=2)["status"] == "finished"
    assert set(evening.points().values()) == {0}
    assert not Entry.objects.exclude(medal=None).exists()


def test_verify_rebuild_voiding_and_the_spreadsheet(api):
    evening = Evening(api, 6, tours=1)
    type(row(evening.people[0])).objects.filter(id=evening.people[0].id).update(name="=1+1")
    evening.start()
    evening.play_tour()
    points = evening.points()
    assert sum(points.values()) == 12
    Entry.objects.update(points=9)
    assert faults() == [f"tournament {evening.id}: the standings differ from the logs"]
    assert list(upkeep.rebuild(upkeep.game_ids())) == []
    assert (evening.points(), faults()) == (points, [])
    text = api.stranger.get(f"{evening.path}/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {one["id"]: int(one["points"]) for one in rows} == points
    assert "'=1+1" in [one["name"] for one in rows]
    assert sum(int(one["score"]) for one in rows) == sum(
        s["score"] for s in evening.seen()["standings"]
    )

    voiding.void(void := evening.tables()[0]["id"])
    assert (sum(evening.points().values()), faults()) == (6, [])
    assert {entry.games for entry in Entry.objects.exclude(medal=None)} == {1}
    voiding.reinstate(void)
    assert evening.points() == points


def test_a_block_a_ban_a_merge_and_a_deletion(api):
    evening = Evening(api, 6, tours=2)
    anna, boris, vera, gleb, banned, deleted = evening.people
    for other in (boris, vera, gleb):
        block(anna, other)
    sanctions.impose(row(banned), "ban", Phrase("rude", "груб"), None)
    assert ok(deleted.get("/me/export"))["tournaments"]["entered"][0]["tournament"] == evening.id
    ok(deleted.post("/me/delete"), 204)
    [member] = members(api, 1)
    ok(merge(member, gleb))
    refused(merge(member, vera), 409)
    evening.start()
    assert sorted(len(table["players"]) for table in evening.tables()) == [1, 3]
    assert evening.points().keys() == {anna.id, boris.id, vera.id, member.id}
    evening.people = [anna, boris, vera, member]
    alone = read.load(evening.seen(anna)["my_game"])
    assert (alone.players, alone.waits_for_its_player) == ([anna.id], False)
    evening.play_tour()
    assert {one["games"] for one in evening.seen()["standings"]} == {1}


def test_deleting_an_organiser_erases_the_name_and_calls_off_what_has_not_begun(api):
    evening = Evening(api, 2)
    assert (
        ok(evening.organiser.get("/me/export"))["tournaments"]["organised"][0]["name"] == "Friday"
    )
    type(row(evening.organiser)).objects.filter(id=evening.organiser.id).update(guest=True)
    ok(evening.organiser.post("/me/delete"), 204)
    shown = evening.seen(evening.people[0])
    assert (shown["name"], shown["status"]) == ("", "cancelled")


def test_the_door_of_a_tournament(api, monkeypatch):
    monkeypatch.setattr("games.tournaments.entering.MOST_PEOPLE", 3)
    evening, outsider = Evening(api, 3, private=True), api.guest()
    (anna, boris, vera), join = evening.people, f"{evening.path}/join"
    for answer in (
        outsider.get(evening.path),
        outsider.post(join),
        outsider.post(join, invite="x"),
    ):
        refused(answer, 403)
    assert ok(outsider.get("/tournaments"))["results"] == []
    assert ok(outsider.get(f"{evening.path}?invite={evening.invite}"))["may_join"] is False
    assert refused(outsider.post(join, invite=evening.invite), 409)["rule"] == "tournament_full"
    assert ok(anna.post(join))["players"] == 3
    for action in ("start", "cancel"):
        refused(anna.post(f"{evening.path}/{action}"), 403)
    refused(anna.request("DELETE", f"{evening.path}/players/{vera.id}"), 403)
    ok(evening.organiser.request("DELETE", f"{evening.path}/players/{vera.id}"), 204)
    refused(vera.post(join, invite=evening.invite), 403)
    assert ok(boris.post(f"{evening.path}/leave"))["players"] == 1
    ok(boris.post(join, invite=evening.invite))
    [table] = evening.start()["games"]
    evening.organiser.game(table["id"])
    refused(outsider.get(f"/games/{table['id']}"), 403)
    assert ok(evening.organiser.post(f"{evening.path}/cancel"))["status"] == "cancelled"
    play_out(table["id"])
    assert len(evening.after(hours=1)["games"]) == 1


def test_who_may_not_join(api):
    bot, [member] = become_bot(members(api, 1)[0]), members(api, 1)
    strict, choosy = Evening(api, 0, members_only=True), Evening(api, 0, min_authority=5)
    assert refused(api.guest().post(f"{strict.path}/join"), 403)["rule"] == "members_only"
    assert refused(bot.post(f"{strict.path}/join"), 403)["rule"] == "not_for_bots"
    assert "Authority" in refused(member.post(f"{choosy.path}/join"), 403)["detail"]
    refused(api.guest().post("/tournaments", name="x", starts_at=timezone.now().isoformat()), 403)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"name": " \u200b "}, "name"),
        ({"starts_at": "2020-01-01T00:00:00Z"}, "starts_at: it must be from now"),
        ({"starts_at": "2030-01-01T19:00"}, "time zone"),
        ({"tours": 10}, "tours"),
        ({"rounds": 4}, "rounds"),
        ({"move_seconds": 1}, "move_seconds"),
        ({"options": {"deal": "daily"}}, "deal"),
        ({"scoring": "duplicate", "options": {"concede": "free"}}, "concession"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(api, wish, cause):
    plan = {"name": "Friday", "starts_at": timezone.now().isoformat()} | wish
    assert cause in refused(members(api, 1)[0].post("/tournaments", **plan), 400)["detail"]
