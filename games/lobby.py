"""Lists of games, from the derived rows alone and in a fixed number of queries."""

from collections.abc import Sequence

from django.db.models import prefetch_related_objects

from accounts.directory import name_tags
from accounts.models import Player
from games.engine.events import Json
from games.models import Game

OPEN_TABLES = 50
GAMES_TO_WATCH = 12


def lobby(player: Player | None) -> Json:
    ids = player.ids if player else ()
    mine = list(Game.objects.filter(seats__player__in=ids, seats__finished_at=None))
    others = Game.objects.filter(private=False).exclude(id__in=[game.id for game in mine])
    newest = others.order_by("-created_at")
    waiting = list(newest.filter(status="waiting")[:OPEN_TABLES])
    playing = list(newest.filter(status="playing")[:GAMES_TO_WATCH])
    items = {item["id"]: item for item in summaries([*mine, *waiting, *playing], ids)}
    return {
        "mine": sorted((items[game.id] for game in mine), key=_urgency),
        "open": [items[game.id] for game in waiting],
        "watch": [items[game.id] for game in playing],
    }


def summaries(games: Sequence[Game], ids: tuple[str, ...]) -> list[Json]:
    prefetch_related_objects(games, "seats")
    names = name_tags(s.player_id for game in games for s in game.seats.all() if s.player_id)
    return [_summary(game, ids, names) for game in games]


def _summary(game: Game, ids: tuple[str, ...], names: Json) -> Json:
    seats = game.seats.all()
    you = next((seat.number for seat in seats if seat.player_id in ids), None)
    deadlines = {turn["seat"]: turn["deadline"] for turn in game.turns}
    return {
        "id": game.id,
        "kind": game.kind,
        "pace": game.pace,
        "status": game.status,
        "practice": game.practice,
        "private": game.private,
        "house_rules": game.house_rules,
        "min_authority": game.min_authority,
        "created_at": game.created_at,
        "finished_at": game.finished_at,
        "seats": [
            {
                "player": seat.player_id and names[seat.player_id],
                "bot": seat.bot or None,
                "deadline": deadlines.get(seat.number),
            }
            for seat in seats
        ],
        "you": you,
        "to_act": list(deadlines),
        "your_turn": you in deadlines,
        "deadline": deadlines.get(you),
        "result": game.result,
    }


def _urgency(item: Json) -> tuple[bool, bool, str, float]:
    """Those waiting for me first, by deadline; then the newest."""
    deadline = item["deadline"]
    return not item["your_turn"], deadline is None, deadline or "", -item["created_at"].timestamp()
