"""Lists of games, from the derived rows alone and in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.lookups import IsNull
from django.utils import timezone

from accounts import blocks
from accounts.directory import NameTags, name_tags
from accounts.models import Player
from clubcore import sql
from games.engine.events import Json
from games.kinds.registry import KINDS
from games.models import Game, LogEntry, Seat, VoidedGame
from games.now import now

OPEN_TABLES = 50
GAMES_TO_WATCH = 12
ROWS_A_HOST = 3
IDLE_ALONE, IDLE_IN_COMPANY = timedelta(minutes=5), timedelta(days=2)
_LOOKED_AT = 500  # The newest games, of which a list is chosen.
_SPARE = 10  # For those that a viewer's own games and blocks take out of the public lists.
_COPIED = (
    *("id", "kind", "pace", "status", "practice", "private", "house_rules", "min_authority"),
    *("members_only", "created_at", "finished_at"),
)
_GAMES = "SELECT * FROM games_game WHERE id IN ({})"
_OWN_SEATS = """
    SELECT game_id, player_id, 0 FROM games_seat WHERE player_id IN ({}) AND finished_at IS NULL
    UNION ALL SELECT game_id, invited_id, 1 FROM games_seat WHERE invited_id IN ({})
"""

# Each gives a condition on `Game`: the waiting tables that meet it are not offered to everybody.
UNLISTED: list[Callable[[], Exists]] = []


class Listing(NamedTuple):
    """A game in a list, before anyone in particular looks at it."""

    game: Game
    seats: list[Json]
    players: list[str | None]  # By seat, as the log names them.
    result: Json | None = None
    voided: bool = False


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
    mine, offers = unfinished(ids), offered_to(ids)
    others = public().without([*mine, *offers], blocks.blocked_with(player) if player else set())
    return {
        "invited": [seen_by(listing, ids) for listing in offers],
        "mine": by_urgency(mine, ids),
        "open": [seen_by(listing, ()) for listing in others.open],
        "watch": [seen_by(listing, ()) for listing in others.watch],
    }


def public() -> Public:
    # `private=False` would be spelled `NOT private`, for which SQLite uses no index.
    newest = Game.objects.filter(private=Value(False)).order_by("-created_at")
    waiting = _a_few_a_host(_open(newest.filter(status="waiting")), OPEN_TABLES + _SPARE)
    playing = _a_few_a_host(
        _lively(newest.filter(status="playing", shares_deal=False)), GAMES_TO_WATCH + _SPARE
    )
    games = Game.objects.in_bulk([*waiting, *playing])
    both = listed([games[id] for id in dict.fromkeys([*waiting, *playing]) if id in games])
    return Public(*([one for one in both if one.game.status == s] for s in ("waiting", "playing")))


def _open(waiting: QuerySet[Game]) -> list[tuple[str, str]]:
    """Tables with a seat for anybody, less the live ones where nobody is present."""
    seats = Seat.objects.filter(game=OuterRef("id"))
    # Of an EXISTS, PostgreSQL would make a join, and read every waiting table before it sorts.
    open_seat = Subquery(seats.filter(player=None, invited=None, bot="").values("number")[:1])
    has_open_seat = IsNull(open_seat, False)
    is_attended = ~Q(pace="live") | Exists(seats.filter(player__isnull=False, away=False))
    offered = waiting.filter(has_open_seat, is_attended, *(~hidden() for hidden in UNLISTED))
    return list(_with_host(offered).values_list("id", "host")[:_LOOKED_AT])


def _lively(playing: QuerySet[Game]) -> list[tuple[str, str]]:
    """Games where something has happened of late: people's live ones, then by days, then solo."""
    last_event = LogEntry.objects.filter(game_id=OuterRef("id"), seq=OuterRef("seq"))
    games = _with_host(playing).alias(last_at=Subquery(last_event.values("at")))

    def stirred(within: timedelta) -> Any:
        return games.filter(last_at__gte=now() - within.total_seconds() * 1000)

    in_company = stirred(IDLE_IN_COMPANY).filter(people__gt=1).values_list("id", "host", "pace")
    alone = stirred(IDLE_ALONE).filter(people=1, created_at__gt=timezone.now() - IDLE_IN_COMPANY)
    live_first = sorted(in_company[: _LOOKED_AT // 5], key=lambda game: game[2] != "live")
    return [*(game[:2] for game in live_first), *alone.values_list("id", "host")[: _LOOKED_AT // 5]]


def _with_host(games: QuerySet[Game]) -> Any:
    people = Seat.objects.filter(game=OuterRef("id"), player__isnull=False)
    return games.annotate(host=Subquery(people.values("player")[:1]))


def _a_few_a_host(games: Iterable[tuple[str, str]], most: int) -> list[str]:
    chosen: list[str] = []
    rows: Counter[str] = Counter()
    for game_id, host in games:
        rows[host] += 1
        if rows[host] <= ROWS_A_HOST:
            chosen.append(game_id)
    return chosen[:most]


def offered_to(ids: Collection[str]) -> list[Listing]:
    """The tables that keep a seat for this player, the newest first."""
    return listed(list(Game.objects.filter(seats__invited__in=ids).order_by("-created_at")))


def unfinished(ids: Collection[str]) -> list[Listing]:
    return listed(list(Game.objects.filter(seats__player__in=ids, seats__finished_at=None)))


def own_lists(
    people: Mapping[str, Collection[str]],
) -> dict[str, tuple[list[Listing], list[Listing]]]:
    """Gives `unfinished` and `offered_to` for many people, each with all their ids."""
    owners = {id: person for person, ids in people.items() for id in ids}
    seats = sql.select(_OWN_SEATS, list(owners), list(owners))
    games = sql.instances(Game, _GAMES, {game_id for game_id, _, _ in seats}) if seats else []
    listings = {listing.game.id: listing for listing in listed(games)} if games else {}
    lists: dict[str, tuple[list[Listing], list[Listing]]] = {person: ([], []) for person in people}
    for game_id, player_id, is_offer in seats:
        if game_id in listings:
            lists[owners[player_id]][is_offer].append(listings[game_id])
    for _, offers in lists.values():
        offers.sort(key=lambda listing: listing.game.created_at, reverse=True)
    return lists


def history(player: Player, kind: str | None = None) -> QuerySet[Seat]:
    """The player's seats in the games that were played and are over."""
    seats = Seat.objects.filter(
        player__in=player.ids, finished_at__isnull=False, game__started_at__isnull=False
    )
    return (seats.filter(game__kind=kind) if kind else seats).select_related("game")


def listed(games: Sequence[Game]) -> list[Listing]:
    rows = Seat.objects.filter(game__in=[game.id for game in games])
    seated: dict[str, list[Any]] = defaultdict(list)
    for seat in rows.values_list("game", "player", "bot", "left", "invited", named=True):
        seated[seat.game].append(seat)
    everybody = (id for seats in seated.values() for s in seats for id in (s.player, s.invited))
    names = name_tags(filter(None, everybody))
    over = [game.id for game in games if game.finished_at]  # With none, nothing is asked.
    voided = set(VoidedGame.objects.filter(game_id__in=over).values_list("game_id", flat=True))
    return [_listing(game, seated[game.id], names, game.id in voided) for game in games]


def _listing(game: Game, seats: Sequence[Any], names: NameTags, voided: bool) -> Listing:
    shown = [
        {
            "player": seat.player and names[seat.player],
            "bot": seat.bot or None,
            "left": seat.left,
            "invited": seat.invited and names[seat.invited],
        }
        for seat in seats
    ]
    left = [number for number, seat in enumerate(seats) if seat.left]
    result = KINDS[game.kind].result(game.result, left) if game.kind in KINDS else game.result
    return Listing(game, shown, [s.player for s in seats], result, voided)


def seen_by(listing: Listing, ids: Collection[str]) -> Json:
    game, seats, players, result, voided = listing
    you = next((number for number, id in enumerate(players) if id in ids), None)
    deadlines = {turn["seat"]: turn["deadline"] for turn in game.turns}
    return {
        **{field: getattr(game, field) for field in _COPIED},
        "seats": [seat | {"deadline": deadlines.get(n)} for n, seat in enumerate(seats)],
        "move_seconds": game.move_ms and game.move_ms / 1000,
        "result": result,
        "voided": voided,
        **({"tournament": game.tournament} if game.tournament else {}),
        "you": you,
        "to_act": list(deadlines),
        "your_turn": you is not None and you in deadlines and not seats[you]["left"],
        "deadline": deadlines.get(you),
    }


def by_urgency(listings: Iterable[Listing], ids: Collection[str]) -> list[Json]:
    return sorted((seen_by(listing, ids) for listing in listings), key=urgency)


def urgency(seen: Json) -> tuple[bool, bool, str, float]:
    """Sorts what `seen_by` gives: those waiting for me first, by deadline; then the newest."""
    deadline, age = seen["deadline"], -seen["created_at"].timestamp()
    return not seen["your_turn"], deadline is None, deadline or "", age
