"""Share links, by which a player lets others watch and replay a private game."""

from collections.abc import Collection

from django.db.models import QuerySet

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from clubcore.pubsub import pubsub
from games.company.models import ShareLink
from games.play import access, own_games

_PUBLIC = Phrase(
    "this game is public: anyone may watch it without a share link",
    "это открытая игра: её можно смотреть и без особой ссылки",
)


def games_opened_by(keys: Collection[str]) -> dict[str, str]:
    links = ShareLink.objects.filter(key__in=[key for key in keys if key.isalnum()])
    return dict(links.values_list("key", "game"))


def opens(key: str, game_id: str) -> bool:
    return games_opened_by([key]).get(key) == game_id


def current(player: Player, game_id: str) -> ShareLink | None:
    own_games.load(player, game_id)
    return given_by(player).filter(game=game_id).first()


def give(player: Player, game_id: str) -> ShareLink:
    """Makes the player's link, or gives the same one again until it is revoked."""
    if not own_games.load(player, game_id).terms.private:
        raise Conflict(_PUBLIC)
    link = given_by(player).filter(game=game_id).first()
    return link or ShareLink.objects.get_or_create(game_id=game_id, giver=player)[0]


def revoke(links: QuerySet[ShareLink]) -> None:
    keys = list(links.values_list("key", flat=True))
    ShareLink.objects.filter(key__in=keys).delete()
    for key in keys:
        pubsub.publish(access.share_topic(key), {"type": "changed"})


def given_by(player: Player) -> QuerySet[ShareLink]:
    return ShareLink.objects.filter(giver__in=player.ids)
