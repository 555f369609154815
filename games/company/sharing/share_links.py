"""Share links, by which a player lets others watch and replay a private game."""

from django.db.models import QuerySet

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from clubcore.pubsub import pubsub
from games.company.models import ShareLink
from games.play import own_games

_PUBLIC = Phrase(
    "this game is public: anyone may watch it without a share link",
    "это открытая игра: её можно смотреть и без особой ссылки",
)


def topic(key: str) -> str:
    """Rung when the key is revoked, so that the sockets which it let in check again."""
    return f"share:{key}"


def opens(key: str, game_id: str) -> bool:
    return key.isalnum() and ShareLink.objects.filter(key=key, game=game_id).exists()


def current(player: Player, game_id: str) -> ShareLink | None:
    own_games.load(player, game_id)
    return given_by(player).filter(game=game_id).first()


def give(player: Player, game_id: str) -> ShareLink:
    """The same link again, until it is revoked."""
    if not own_games.load(player, game_id).terms.private:
        raise Conflict(_PUBLIC)
    link = given_by(player).filter(game=game_id).first()
    return link or ShareLink.objects.get_or_create(game_id=game_id, giver=player)[0]


def revoke(links: QuerySet[ShareLink]) -> None:
    keys = list(links.values_list("key", flat=True))
    ShareLink.objects.filter(key__in=keys).delete()
    for key in keys:
        pubsub.publish(topic(key), {"type": "changed"})


def given_by(player: Player) -> QuerySet[ShareLink]:
    return ShareLink.objects.filter(giver__in=player.ids)
