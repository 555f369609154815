"""Statistics and ratings as the API gives them."""

from accounts.directory import name_tag
from accounts.models import Player
from games.company.models import Rating
from games.company.results import bot_games, ratings, statistics
from games.engine.events import Json
from games.kinds.kind import Kind
from games.kinds.registry import KINDS


def statistics_of(person: Player) -> Json:
    figures = statistics.of(person)
    rated = {rating.ladder: present(rating) for rating in Rating.objects.filter(player=person)}
    for kind in KINDS.values():
        for ladder, field in rating_fields(kind).items():
            figures[kind.name][field] = rated.get(ladder)
        if person.is_bot and kind.is_rated:
            figures[kind.name]["rating_among_bots"] = rated.get(bot_games.LADDER)
    return figures


def rating_fields(kind: Kind) -> dict[str, str]:
    """The field of the statistics that holds each of a kind's ratings."""
    others = {ladder: f"rating_{ladder}" for ladder in kind.ladders}
    return {"": "rating", **others} if kind.is_rated else {}


def leaderboard(ladder: str = "") -> list[Json]:
    """The best-rated members, with the provisional last. Equal ratings share a place."""
    places: dict[tuple[bool, int], int] = {}
    return [
        {
            "place": places.setdefault((rating.settled, rating.value), place),
            "player": name_tag(rating.player),
            "rating": present(rating),
        }
        for place, rating in enumerate(ratings.leaders(ladder), start=1)
    ]


def present(rating: Rating) -> Json:
    return {
        "value": rating.value,
        "deviation": rating.deviation,
        "games": rating.games,
        "opponents": rating.opponents,
        "provisional": not rating.settled,
    }
