"""Lists of games, from the derived rows alone and in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence, Set
from typing import NamedTuple

from django.db.models import Exists, QuerySet, Value

from accounts import blocks
from accounts.directory import name_tags
from accounts.models import Player
from games.engine.events import Json
from games.kinds.registry import KINDS
from games.models import Game, Seat

OPEN_TABLES = 50
GAMES_TO_WATCH = 12
_SPARE = 10  # For those that a viewer's own games and blocks take out of the public lists.
_COPIED = (
    *("id", "kind", "pace", "status", "practice", "private", "house_rules", "min_authority"),
    *("created_at", "finished_at"),
)

# Each gives a condition on `Game`: the waiting tables that meet it are not offered to everybody.
UNLISTED: list[Callable[[], Exists]] = []


class Listing(NamedTuple):
    """A game in a list, before anyone in particular looks at it."""

    game: Game
    seats: list[Json]
    players: list[str | None]  # By seat, as the log names them.
    result: Json | None = None


class Public(NamedTuple):
    open: list[Listing]
    watch: list[Listing]

    def without(self, mine: Iterable[Listing], shunned: Set[str]) -> "Public":
        """Less a player's own games, and the open tables of those whom a block keeps apart."""
        own = {listing.game.id for listing in mine}
        open, watch = ([one for one in part if one.game.id not in own] for part in self)
        return Public(
            [one for one in open if shunned.isdisjoint(one.players)][:OPEN_TABLES],
            watch[:GAMES_TO_WATCH],
        )


def lobby(player: Player | None) -> Json:
    ids = player.ids if player else ()
    mine = unfinished(ids)
    others = public().without(mine, blocks.blocked_with(player) if player else set())
    return {
        "mine": by_urgency(mine, ids),
        "open": [seen_by(listing, ()) for listing in others.open],
        "watch": [seen_by(listing, ()) for listing in others.watch],
    }


def public() -> Public:
    # `private=False` would be spelled `NOT private`, for which SQLite uses no index.
    newest = Game.objects.filter(private=Value(False)).order_by("-created_at")
    offered = [~condition() for condition in UNLISTED]
    waiting = list(newest.filter(*offered, status="waiting")[: OPEN_TABLES + _SPARE])
    playing = list(newest.filter(status="playing")[: GAMES_TO_WATCH + _SPARE])
    both = listed([*waiting, *playing])
    return Public(both[: len(waiting)], both[len(waiting) :])


def unfinished(ids: Collection[str]) -> list[Listing]:
    return listed(list(Game.objects.filter(seats__player__in=ids, seats__finished_at=None)))


def history(player: Player, kind: str | None = None) -> QuerySet[Seat]:
    """The player's seats in the games that were played and are over."""
    seats = Seat.objects.filter(
        player__in=player.ids, finished_at__isnull=False, game__started_at__isnull=False
    )
    return (seats.filter(game__kind=kind) if kind else seats).select_related("game")


def listed(games: Sequence[Game]) -> list[Listing]:
    rows = Seat.objects.filter(game__in=[game.id for game in games])
    seated: dict[str, list[tuple[str | None, str]]] = defaultdict(list)
    gone: dict[str, list[int]] = defaultdict(list)
    for game_id, player_id, bot, left in rows.values_list("game", "player", "bot", "left"):
        seated[game_id].append((player_id, bot))
        if left:
            gone[game_id].append(len(seated[game_id]) - 1)
    names = name_tags(id for seats in seated.values() for id, _ in seats if id)
    return [
        Listing(
            game,
            [{"player": id and names[id], "bot": bot or None} for id, bot in seated[game.id]],
            [id for id, _ in seated[game.id]],
            KINDS[game.kind].result(game.result, gone[game.id])
            if game.kind in KINDS
            else game.result,
        )
        for game in games
    ]


def seen_by(listing: Listing, ids: Collection[str]) -> Json:
    game, seats, players, result = listing
    you = next((number for number, id in enumerate(players) if id in ids), None)
    deadlines = {turn["seat"]: turn["deadline"] for turn in game.turns}
    return {
        **{field: getattr(game, field) for field in _COPIED},
        "seats": [seat | {"deadline": deadlines.get(n)} for n, seat in enumerate(seats)],
        "result": result,
        "you": you,
        "to_act": list(deadlines),
        "your_turn": you in deadlines,
        "deadline": deadlines.get(you),
    }


def by_urgency(listings: Iterable[Listing], ids: Collection[str]) -> list[Json]:
    """Those waiting for me first, by deadline; then the newest."""

    def urgency(item: Json) -> tuple[bool, bool, str, float]:
        deadline, age = item["deadline"], -item["created_at"].timestamp()
        return not item["your_turn"], deadline is None, deadline or "", age

    return sorted((seen_by(listing, ids) for listing in listings), key=urgency)
