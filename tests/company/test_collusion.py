from datetime import timedelta

import pytest
from django.utils import timezone

from games.company.fairness import collusion, voiding
from games.company.fairness.signs import Showing
from tests.support.callers import ok
from tests.support.company import members, merge, thank
from tests.support.rings import thrown


def test_thrown_games_are_found_with_their_figures_until_they_are_old_or_void(api, monkeypatch):
    (anna, boris, vera), guest = members(api, 3), api.guest()
    played = thrown([anna, boris, guest], games=4) + thrown([anna, boris, vera], games=3)
    assert collusion.rings(timezone.now()) == []
    played += thrown([anna, boris, vera], games=3)
    ok(thank(guest, played[0], anna), 201)
    ok(merge(vera, guest))
    now = timezone.now()

    [ring] = collusion.rings(now)
    assert (ring.gainer, set(ring.givers)) == (anna.id, {boris.id, vera.id})
    assert list(ring.game_ids) == played[::-1]
    conceded = [e for id in played for e in anna.events(id) if e["type"] == "conceded"]
    assert sum(pair.conceded for pair in ring.pairs) == len(conceded) > 20
    for pair in ring.pairs:
        assert (pair.games, pair.ahead, pair.afterwords) == (10, 10, pair.giver == vera.id)
        assert pair.contracts == pair.conceded and pair.points < 0 and "concessions" in pair.signs
    assert {*collusion.FIGURES, "gainer", "giver", "signs"} == set(collusion.Pair._fields)

    assert collusion.rings(now + timedelta(days=31)) == []
    with monkeypatch.context() as patch:
        patch.setattr(collusion, "MOST_GAMES", 7)
        assert collusion.rings(now) == []
    voiding.void(*played[:3])
    assert collusion.rings(now) == []


def evenings(winner, loser, games=12, points=10, conceded=0, thanks=False, answers=False):
    at, contest = timezone.now(), ("thousand", "for_two", True)
    for game in (f"{winner} {loser} {number}" for number in range(games)):
        yield Showing(winner, game, at, contest, 1, False, 60, 6, 0, 1, (loser,) * answers)
        yield Showing(
            loser, game, at, contest, 2, False, points, 4, conceded, 1, (winner,) * thanks
        )


@pytest.mark.parametrize(
    ("together", "elsewhere", "signs"),
    [
        ({"points": -25}, None, []),
        ({"points": -70}, None, ["results"]),
        ({"points": -25}, {"points": -15}, []),
        ({"points": -25}, {"points": 50}, ["results"]),
        ({"conceded": 1}, None, []),
        ({"conceded": 3}, {"conceded": 2}, []),
        ({"conceded": 3}, {"conceded": 1}, ["concessions"]),
        ({"thanks": True}, None, []),
        ({"thanks": True}, {"thanks": True}, []),
        ({"thanks": True, "answers": True}, {}, []),
        ({"thanks": True}, {}, ["afterwords"]),
    ],
)
def test_always_losing_to_a_friend_is_no_sign_without_more(together, elsewhere, signs):
    showings = list(evenings("anna", "boris", **together))
    for stranger in "abc" if elsewhere is not None else "":
        showings += evenings(stranger, "boris", games=4, **elsewhere)
    found = collusion.among(showings)
    assert [sign for ring in found for pair in ring.pairs for sign in pair.signs] == signs
    assert set(signs) <= set(collusion.SIGNS)
