"""Statistics and ratings as the API gives them."""

from accounts.models import Player
from games.company.models import Rating
from games.company.results import ratings, statistics
from games.company.results.skill import SETTLED_GAMES
from games.engine.events import Json
from games.kinds.registry import KINDS


def statistics_of(person: Player) -> Json:
    figures, rating = statistics.of(person), ratings.of(person)
    for kind in KINDS.values():
        if kind.is_rated:
            figures[kind.name]["rating"] = rating and _rating(rating)
    return figures


def leaderboard() -> list[Json]:
    """The best-rated members. Equal ratings share a place."""
    places: dict[int, int] = {}
    return [
        {
            "place": places.setdefault(rating.value, place),
            "player": {"id": rating.player.id, "name": rating.player.name},
            "rating": _rating(rating),
        }
        for place, rating in enumerate(ratings.leaders(), start=1)
    ]


def _rating(rating: Rating) -> Json:
    return {
        "value": rating.value,
        "deviation": rating.deviation,
        "games": rating.games,
        "provisional": rating.games < SETTLED_GAMES,
    }
