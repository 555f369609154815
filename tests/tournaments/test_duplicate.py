"""Games that share their deal: a duplicate tour, and the daily Thousand."""

import json
import re
from datetime import timedelta

from django.test import Client

from accounts.models import Player
from games.bots.registry import BOTS
from games.clocks import bot_turns
from games.daily.models import ThousandDeal
from games.engine import record
from games.engine.options import resolve
from games.engine.protocol import Config
from games.engine.registry import RULES
from games.engine.shuffle import Shuffler, commitment
from games.log import read
from games.play.sight import sight
from games.tournaments import running
from games.tournaments.models import Sheet
from tests.support.callers import ok, refused
from tests.support.company import faults, members, play_out, row, stats
from tests.support.tournaments import Evening

DAILY = {"options": {"deal": "daily"}}
A_SHOWN_CARD = re.compile(r"\w[♠♣♦♥]")
A_CARD = re.compile(r"""["' >][AKQJT9][SCDH]["' <]""")


def deals_of(game_id):
    return [event.data["hands"] for event in read.events(game_id, type="cards_dealt")]


def test_a_round_is_scored_by_itself_and_never_dealt_again():
    rules = RULES["thousand"]
    options = resolve(rules.options, {}, {"deal": "duplicate", "rounds": 12, "dark_play": True})
    for seed in range(6):
        shuffler = Shuffler(f"{seed:02}")
        state = rules.initial(Config(3, options, {"scores": [875, 550, -450]}))
        events, scores = rules.begin(state, shuffler), [875, 550, -450]
        while True:
            for event in events:
                state = rules.evolve(state, event)
                if event.type == "round_scored":
                    lines = event.data["seats"]
                    scores = [had + line["result"] for had, line in zip(scores, lines, strict=True)]
                    assert (event.data["scores"], [m for s in lines for m in s["marks"]]) == (
                        scores,
                        [],
                    )
            if rules.outcome(state):
                break
            legal = rules.legal(state, state.turn)
            assert not {"redeal", "dark"} & set(legal)
            events = rules.decide(state, state.turn, legal[0], shuffler)
        assert state.deal.number == 12


def test_nobody_learns_of_a_tours_cards_until_it_is_over(api):
    evening = Evening(api, 6, scoring="duplicate", tours=1)
    promised = evening.seen()["plan"][0]["seed_hash"]
    first, second = evening.start()["games"]
    game_id, path = first["id"], f"/games/{first['id']}"
    by_id = {person.id: person for person in evening.people}
    insider, rival = (by_id[table["players"][0]["id"]] for table in (first, second))
    Player.objects.filter(id=evening.organiser.id).update(
        is_staff=True, is_superuser=True, guest=False
    )
    console = Client()
    console.force_login(row(evening.organiser))
    evening.come()
    play_out(game_id)
    running.sweep()

    for outsider in (rival, evening.organiser, api.stranger):
        for part in ("", "/events", "/replay", "/record", "/review"):
            assert refused(outsider.get(path + part), 403)["rule"] == "deal_is_shared"
        for part in ("/hint", "/talk", "/afterwords", "/rematch"):
            assert outsider.get(path + part).status_code in (401, 403)
        assert outsider.post(f"{path}/join").status_code in (401, 403)
        for listing in ("games", "records"):
            assert ok(outsider.get(f"/players/{insider.id}/{listing}"))["results"] == []
        refused(outsider.get(f"{evening.path}/tours/1/deals/1"), 409)
    assert ok(api.stranger.get("/lobby"))["watch"] == []
    assert stats(insider, "thousand")["rounds"] == 0
    shown = evening.seen(rival)
    assert {(one["points"], one["score"]) for one in shown["standings"]} == {(0, 0)}
    assert shown["plan"][0]["seed"] is None
    pages = [f"/admin/games/game/{game_id}/{page}" for page in ("change/", "frame/?seq=30")]
    for text in (console.get(page).text for page in pages):
        assert not A_SHOWN_CARD.search(text)
        assert not A_CARD.search(text)
    own = insider.game(game_id)
    assert (own["fair_deal"]["seed"], own["state"]["hands"]) == (None, None)
    assert ok(insider.get(f"/players/{insider.id}/records"))["results"] == []
    for answer in (insider.get(f"{path}/record"), insider.post(f"{path}/review")):
        refused(answer, 409)

    play_out(second["id"])
    running.sweep()
    seed = evening.seen()["plan"][0]["seed"]
    assert commitment(seed) == promised
    assert deals_of(game_id) == deals_of(second["id"])
    assert rival.game(game_id)["fair_deal"]["seed"] == seed
    assert list(record.read(api.stranger.get(f"{path}/record").content))
    assert all(A_SHOWN_CARD.search(console.get(page).text) for page in pages)
    assert sum(evening.points().values()) == 2 * 3 * 3
    assert faults() == []


def test_a_single_table_is_compared_with_masters_deal_by_deal(api):
    evening = Evening(api, 2, scoring="duplicate", tours=1)
    [table] = evening.start()["games"]
    evening.play_tour()
    assert evening.seen()["status"] == "running"
    masters = play_out(Sheet.objects.get(is_finished=False).game_id)
    assert [seat.bot for seat in masters.seats] == ["master"] * 3
    assert evening.after(seconds=1)["status"] == "finished"
    assert list(record.read(api.stranger.get(f"/games/{masters.id}/record").content))
    won = dict.fromkeys(evening.points(), 0)
    for round, hands in enumerate(deals_of(table["id"]), start=1):
        deal = ok(api.stranger.get(f"{evening.path}/tours/1/deals/{round}"))
        assert deal["hands"] == hands
        ours, theirs = sorted(deal["tables"], key=lambda one: one["game"] != table["id"])
        assert api.guest().events(ours["game"])[ours["seq"] - 1]["data"]["round"] == round
        for own, master in zip(ours["seats"], theirs["seats"], strict=True):
            assert own["points"] == (own["result"] > master["result"]) + (
                own["result"] >= master["result"]
            )
            if own["player"]:
                won[own["player"]["id"]] += own["points"]
    assert won == evening.points()
    refused(api.stranger.get(f"{evening.path}/tours/1/deals/4"), 404)


def test_the_daily_thousand(api):
    anna, boris, quitter = members(api, 3)
    games = {person: person.create(**DAILY) for person in (anna, boris, quitter)}
    own = games[anna]
    assert [seat["bot"] for seat in own["seats"]].count("master") == 2
    assert own["state"]["hand"] == games[boris]["state"]["hand"]
    assert refused(boris.get(f"/games/{own['id']}"), 403)["rule"] == "deal_is_shared"
    refused(anna.get(f"/daily/games/{own['id']}/rounds"), 409)
    quitter.leave(games[quitter]["id"])
    assert ok(quitter.get(f"/daily/games/{games[quitter]['id']}"))["unranked"] == "left"
    play_out(games[boris]["id"], until=lambda table: table.to_act == (own["you"],))
    boris.move(
        games[boris]["id"], [m for m in boris.game(games[boris]["id"])["legal"] if "bid" in m][-1]
    )
    scores = [play_out(games[one]["id"]).result["scores"][own["you"]] for one in (anna, boris)]
    play_out(anna.create(**DAILY)["id"])
    board = ok(anna.get("/daily/leaderboard?kind=thousand"))["results"]
    assert [one["score"] for one in board] == sorted(scores, reverse=True)
    today = ok(anna.get("/daily?kind=thousand"))
    assert (today["game"]["id"], today["game"]["score"], today["streak"]) == (
        own["id"],
        scores[0],
        1,
    )
    assert (ok(anna.get("/daily"))["game"], ok(anna.get("/daily/leaderboard"))["results"]) == (
        None,
        [],
    )

    masters = play_out(ThousandDeal.objects.get().yardstick_id)
    rounds = ok(anna.get(f"/daily/games/{own['id']}/rounds"))["results"]
    totals = [sum(one[column] for one in rounds) for column in ("yours", "best", "master")]
    assert totals == [*scores, masters.result["scores"][own["you"]]]
    assert not A_CARD.search(json.dumps(rounds))
    refused(anna.get(f"/games/{masters.id}"), 403)
    assert faults() == []
    api.move_time(timedelta(days=1))
    assert list(record.read(boris.get(f"/games/{own['id']}/record").content))
    assert anna.create(**DAILY)["fair_deal"]["seed_hash"] != own["fair_deal"]["seed_hash"]


def test_nothing_of_the_daily_thousand_can_be_chosen(api):
    anna = api.guest()
    for field, value in {"hints": True, "bots": ["novice"] * 2, "seats": 2, "setup": {}}.items():
        assert (
            field
            in refused(anna.post("/games", kind="thousand", **DAILY, **{field: value}), 400)[
                "detail"
            ]
        )
    refused(anna.post("/games", kind="thousand", options={"deal": "daily", "rounds": 3}), 400)
    assert refused(anna.post("/games", kind="thousand", options={"deal": "duplicate"}), 400)["rule"]
    assert not ThousandDeal.objects.exists()


def test_everybody_meets_the_same_master_however_late_it_is_and_whatever_the_score(
    api, monkeypatch
):
    game, sent = api.guest().create(**DAILY), []
    monkeypatch.setattr(bot_turns.queues, "send_once", lambda *task, **_: sent.append(task))
    table = play_out(game["id"], until=lambda table: table.seats[table.to_act[0]].bot)
    bot_turns.take(table, table.to_act[0], late=60_000)
    assert (len(sent), read.load(table.id).seq) == (1, table.seq)

    def plays_alike(table):
        seen = sight(table, table.to_act[0])
        other = seen._replace(view=seen.view | {"scores": [600, -300, 520]})
        assert BOTS["thousand"].move(seen, "master") == BOTS["thousand"].move(other, "master")
        return table.game.deal.number > 1

    play_out(table.id, until=plays_alike)
