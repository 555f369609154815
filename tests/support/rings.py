"""Games that friends throw to one of them."""

from django.test import override_settings

from games.bots.protocol import Sight
from games.bots.registry import BOTS
from tests.support.callers import seated


def throw(by_seat, game_id, winner):
    """The others take each contract and concede it, until the winner needs one of their own."""
    game = winner.game(game_id)
    own, barrel = game["you"], game["options"]["barrel_at"]
    while game["status"] == "playing":
        mover = by_seat[game["to_act"][0]]
        game = mover.game(game_id)
        if game["state"]["scores"][own] < barrel:
            wishes = ["pass"] if game["you"] == own else ["concede", "bid 100", "bid 105", "pass"]
        elif game["you"] == own:
            sight = Sight(own, game["options"], game["state"], game["legal"])
            wishes = [BOTS["thousand"].move(sight, "club")]
        else:
            wishes = ["concede", "pass"]
        move = next((wish for wish in wishes if wish in game["legal"]), game["legal"][0])
        game = mover.move(game_id, move)["game"]
    return game_id


def thrown(people, games=10, events=40):
    """The ids of so many short rated games, each thrown to the first of the people."""
    with override_settings(CLUB_MAX_EVENTS=events):
        tables = (seated(people) for _ in range(games))
        return [throw(by_seat, game_id, people[0]) for game_id, by_seat in tables]
