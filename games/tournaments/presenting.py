"""Tournaments as the API gives them."""

import threading
from collections.abc import Sequence

from cachetools import TTLCache
from django.db.models import Count

from accounts import sanctions
from accounts.directory import name_tags
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, NotFound
from games.engine.events import Json
from games.engine.options import departures
from games.engine.shuffle import commitment
from games.kinds.registry import KINDS
from games.log import read
from games.tournaments import entering, scoring, standings
from games.tournaments.models import KIND, Entry, Tour, Tournament

_COPIED = (
    *("id", "name", "status", "starts_at", "tour", "tours", "rounds", "scoring", "pace"),
    *("members_only", "min_authority", "next_tour_at"),
)
_CROWD = 30  # From so many people, all the pages that follow a tournament share one reading.

_NO_DEAL = Phrase("this tournament has no such deal", "в этом турнире нет такой сдачи")
_SEALED = Phrase(
    "a deal is shown once its tour is over", "сдачу можно посмотреть, когда закончится её тур"
)

# A change of name or a ban makes no new revision, and so shows within this time.
_shared: TTLCache[tuple[str, int], Json] = TTLCache(50, ttl=10)
_shared_lock = threading.Lock()


def listed(tournaments: Sequence[Tournament], viewer: Player | None) -> list[Json]:
    entries = Entry.objects.filter(tournament__in=tournaments)
    counted = entries.exclude(status=Entry.Status.REMOVED).values_list("tournament")
    counts = dict(counted.annotate(Count("id")))
    own = {
        one.tournament_id: one for one in entries.filter(player__in=viewer.ids if viewer else ())
    }
    is_bot = viewer is not None and viewer.is_bot
    names = name_tags(one.organiser_id for one in tournaments)
    return [
        {
            **{field: getattr(one, field) for field in _COPIED},
            "organiser": names[one.organiser_id],
            "private": bool(one.invite),
            "move_seconds": one.move_ms / 1000,
            "house_rules": departures(KINDS[KIND].rules.options, one.options),
            "players": counts.get(one.id, 0),
            "you": own[one.id].status if one.id in own else None,
            "may_join": not is_bot and _may_join(one, own.get(one.id), counts.get(one.id, 0)),
        }
        for one in tournaments
    ]


def medals(entries: Sequence[Entry], viewer: Player | None) -> list[Json]:
    """A banned organiser's tournament goes unnamed, since its name may be the offence."""
    shown = listed([entry.tournament for entry in entries], viewer)
    banned = set(sanctions.banned_ids().filter(player__in=[t["organiser"]["id"] for t in shown]))
    for one in shown:
        if one["organiser"]["id"] in banned:
            one["name"] = ""
    pairs = zip(entries, shown, strict=True)
    return [{"place": entry.medal, "tournament": one} for entry, one in pairs]


def whole(tournament: Tournament, viewer: Player | None) -> Json:
    [summary] = listed([tournament], viewer)
    common, ids = _common(tournament), viewer.ids if viewer else ()
    own = (
        game["id"]
        for game in common["games"]
        if game["tour"] == tournament.tour and any(one["id"] in ids for one in game["players"])
    )
    is_inside = summary["you"] in ("in", "withdrawn") or tournament.organiser_id in ids
    return (
        summary
        | common
        | {
            "invite": (tournament.invite or None) if is_inside else None,
            "my_game": next(own, None) if tournament.status == Tournament.Status.RUNNING else None,
        }
    )


def table_of_standings(tournament: Tournament) -> list[Json]:
    """A banned player is left out while the ban lasts, as on every board."""
    entries = list(standings.entries_of(tournament))
    names = name_tags(entry.player_id for entry in entries)
    banned = set(sanctions.banned_ids().filter(player__in=[tag["id"] for tag in names.values()]))
    return [
        {
            "place": place,
            "player": names[entry.player_id],
            "points": entry.points,
            "score": entry.score,
            "games": entry.games,
            "withdrawn": entry.status == Entry.Status.WITHDRAWN,
        }
        for place, entry in standings.in_order(entries)
        if names[entry.player_id]["id"] not in banned
    ]


def deal(tournament: Tournament, number: int, round: int) -> Json:
    """One duplicate deal: its cards, and what each table made of them."""
    if not (
        tournament.is_duplicate
        and 0 < number <= tournament.tours
        and 0 < round <= tournament.rounds
    ):
        raise NotFound(_NO_DEAL)
    if not tournament.plan.get(number=number).finished_at:
        raise Conflict(_SEALED, rule="deal_is_shared")
    if not (sheets := list(standings.counted_sheets(tournament).filter(tour=number))):
        raise NotFound(_NO_DEAL)
    seq = sheets[0].rounds[round - 1]["seq"]
    [dealt] = read.events(sheets[0].game_id, seq - 1, seq)
    names = name_tags(seat["player"] for one in sheets for seat in one.seats if seat["player"])
    points = scoring.by_duplicate(
        [[[seat["results"][round - 1]] for seat in one.seats] for one in sheets]
    )
    tables = [
        {
            "game": sheet.game_id,
            **sheet.rounds[round - 1],
            "seats": [
                {
                    "player": seat["player"] and names[seat["player"]],
                    "bot": seat["bot"],
                    "counts": bool(seat["player"] and seat["counts"]),
                    "result": seat["results"][round - 1],
                    "points": own,
                }
                for seat, own in zip(sheet.seats, won, strict=True)
            ],
        }
        for sheet, won in zip(sheets, points, strict=True)
    ]
    cards = {key: dealt.data[key] for key in ("round", "opener", "hands", "talon")}
    return {"tour": number, **cards, "tables": tables}


def _may_join(tournament: Tournament, entry: Entry | None, players: int) -> bool:
    if entry is None:
        return entering.takes_players(tournament) and players < entering.MOST_PEOPLE
    is_out = entry.status == Entry.Status.WITHDRAWN
    return is_out and entering.takes_players(tournament, is_returning=True)


def _common(tournament: Tournament) -> Json:
    key = tournament.id, tournament.revision
    with _shared_lock:
        known = _shared.get(key)
    if known is not None:
        return known
    plan = list(tournament.plan.all())
    common = {
        "standings": table_of_standings(tournament),
        "games": _games(tournament, plan),
        "plan": [_tour(tour) for tour in plan],
    }
    if len(common["standings"]) >= _CROWD:
        with _shared_lock:
            _shared[key] = common
    return common


def _games(tournament: Tournament, plan: list[Tour]) -> list[Json]:
    rows = tournament.sheets.values_list("game", "game__status", "is_void")
    dealt = {id: {"finished": status == "finished", "voided": void} for id, status, void in rows}
    names = name_tags({id for tour in plan for people in tour.tables.values() for id in people})
    return [
        {"id": id, "tour": tour.number, "players": [names[one] for one in people], **dealt[id]}
        for tour in plan
        for id, people in sorted(tour.tables.items())
        if people and id in dealt
    ]


def _tour(tour: Tour) -> Json:
    return {
        "tour": tour.number,
        "finished": tour.finished_at is not None,
        "seed_hash": commitment(tour.seed) if tour.seed else None,
        "seed": tour.seed if tour.seed and tour.finished_at else None,
    }
