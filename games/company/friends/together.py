"""The games that people have played, and played together, as far as a viewer may see them."""

from collections import defaultdict

from django.db.models import Q, QuerySet

from accounts import blocks, directory
from accounts.models import Player
from games.engine.events import Json
from games.kinds.registry import KINDS
from games.models import Seat, VoidedGame
from games.play import lobby

RECENT_PARTNERS = 8
_RECENT_GAMES = 30
_COUNTED = ("game", "game__kind", "game__result", "number", "left")


def games_of(
    player: Player, viewer: Player | None, other: Player | None = None, kind: str | None = None
) -> QuerySet[Seat]:
    """Finds a player's seats in finished games: the public ones, and those with the viewer."""
    seats = lobby.history(player, kind)
    if viewer and blocks.between(viewer, (player.id, (other or player).id)):
        return seats.none()
    is_public = Q(game__private=False, game__shares_deal=False)
    seats = seats.filter(is_public | _seats(viewer) if viewer else is_public)
    return seats.filter(_seats(other)) if other else seats


def versus(first: Player, second: Player, viewer: Player | None) -> dict[str, Json]:
    """Counts, for each kind, how often the first finished above or below the second."""
    counts = {kind: {"games": 0, "ahead": 0, "behind": 0} for kind in KINDS}
    # Joined here: asked for each game's other seat, SQLite walks that player's whole history.
    seats = Seat.objects.filter(player__in=second.ids).values_list("game", "number", "left")
    theirs = {game_id: (number, left) for game_id, number, left in seats}
    own = games_of(first, viewer, second).exclude(game__in=VoidedGame.objects.values("game_id"))
    for game_id, kind, result, number, has_left in own.values_list(*_COUNTED):
        other, other_has_left = theirs.get(game_id, (number, False))
        if number == other or kind not in counts:
            continue
        counts[kind]["games"] += 1
        if result["reason"] != "abandoned":
            mark = KINDS[kind].mark
            ours, rivals = mark(result, number, has_left), mark(result, other, other_has_left)
            counts[kind]["ahead"] += ours > rivals
            counts[kind]["behind"] += ours < rivals
    return counts


def recent_partners(player: Player) -> list[Player]:
    latest = lobby.history(player).filter(game__people__gt=1).order_by("-finished_at")
    games = list(latest.values_list("game", flat=True)[:_RECENT_GAMES])
    by_game: dict[str, list[str]] = defaultdict(list)
    for game_id, id in Seat.objects.filter(game__in=games).values_list("game", "player"):
        by_game[game_id] += [id] if id else []
    ids = [id for game_id in games for id in by_game[game_id]]
    people, shunned = directory.behind(ids), {player.id, *blocks.blocked_with(player)}
    partners = dict.fromkeys(people[id] for id in ids if people[id].id not in shunned)
    return [partner for partner in partners if partner.is_active][:RECENT_PARTNERS]


def _seats(player: Player) -> Q:
    return Q(game__in=Seat.objects.filter(player__in=player.ids).values("game"))
