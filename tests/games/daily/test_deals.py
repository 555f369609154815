import json
import re

import pytest

from games.daily.models import WinnableDeal
from tests.support.callers import ok, refused

DAILY = {"kind": "forty_thieves", "options": {"deal": "daily"}}

pytestmark = pytest.mark.usefixtures("lines", "set_moscow_time")


def everything_shown(caller, game_id):
    last = caller.game(game_id)["seq"]
    paths = ["", "/events?after=0", *(f"/replay?seq={seq}" for seq in range(1, last + 1))]
    shown = [ok(caller.get(f"/games/{game_id}{path}")) for path in paths]
    return json.dumps([*shown, *(ok(caller.get(path)) for path in ("/lobby", "/daily"))])


def cards_in(text):
    return set(re.findall(r'"([A2-9TJQK][SCDH])"', text))


def test_everybody_gets_one_deal_until_midnight_in_moscow(api, set_moscow_time):
    def tableau(when):
        set_moscow_time(when)
        return api.guest().create(**DAILY, entropy=when[-2:])["state"]["tableau"]

    assert tableau("2030-05-01 00:00") == tableau("2030-05-01 23:59") != tableau("2030-05-02 00:00")


@pytest.mark.parametrize(
    ("extra", "named"),
    [
        ({"hints": True}, "hints"),
        ({"bots": ["club"]}, "bots"),
        ({"seats": 2}, "seats"),
        ({"setup": {"pysol": "1"}}, "setup"),
    ],
)
def test_the_daily_deal_is_played_alone_and_unaided(api, extra, named):
    problem = refused(api.guest().post("/games", **DAILY, **extra), 400, "invalid")
    assert problem["detail"].startswith(named)


def test_a_finished_daily_game_keeps_its_secrets_until_its_day_is_over(api, set_moscow_time):
    player, other = api.guests(2)
    game_id = player.create(**DAILY)["id"]
    state = player.move(game_id, "draw")["game"]["state"]
    player.move(game_id, "resign")
    seed = WinnableDeal.objects.get(day="2030-05-01").seed

    set_moscow_time("2030-05-01 23:59")
    own = everything_shown(player, game_id)
    assert cards_in(own) == cards_in(json.dumps(state))
    assert not any(secret in own for secret in (seed, "stock_cards"))
    for outsider in (other, api.stranger):
        shown = everything_shown(outsider, game_id)
        assert not cards_in(shown)
        assert seed not in shown
        refused(outsider.get(f"/games/{game_id}/replay?seat=0"), 409)
    for caller in (player, other):
        refused(caller.get(f"/games/{game_id}/record"), 409)
        refused(caller.post(f"/games/{game_id}/review"), 409)

    set_moscow_time("2030-05-02 00:00")
    assert len(cards_in(everything_shown(other, game_id))) == 52
    assert seed in json.dumps(ok(other.get(f"/games/{game_id}/record")))
