"""Whose talk a player does not get. The silenced are not told."""

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import blocks, directory, pairs
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from clubcore.schemas import TEXT, TIME, list_of, record
from games.company.talk.models import Silence
from games.engine.events import Json

MOST_SILENCED = 1_000

_NOT_ONESELF = Phrase("you cannot silence yourself", "себя заглушить нельзя")
_TOO_MANY = Phrase(
    "you have silenced {limit} players, which is the limit",
    "вы заглушили уже {limit} игроков, это предел",
)


def by(player: Player) -> QuerySet[Silence]:
    return Silence.objects.filter(player=player)


@transaction.atomic
def silence(player: Player, other_id: str) -> None:
    player, other = directory.lock(player.id), directory.find(other_id)
    if other == player:
        raise Invalid(_NOT_ONESELF)
    pairs.add(by(player), "silenced", player, other, MOST_SILENCED, _TOO_MANY)


def unsilence(player: Player, other_id: str) -> None:
    by(player).filter(silenced=directory.find(other_id)).delete()


def heard_by(reader: Player) -> Q:
    """Matches the lines that a reader takes. Their own are always among them."""
    own = Q(sender__in=reader.ids)
    if reader.talk == Player.Talk.NONE:
        return own
    silenced = by(reader).values("silenced")
    unwanted = Q(sender__in=silenced) | Q(sender__merged_into__in=silenced)
    unwanted |= Q(sender__in=blocks.blocked_with(reader))
    if reader.talk == Player.Talk.PHRASES:
        unwanted |= Q(phrase="")
    return own | ~unwanted


def hand_over(member: Player, guest: Player) -> None:
    pairs.hand_over(Silence.objects.all(), "silenced", guest, member)


EXPORTED = list_of(record(silenced=TEXT, at=TIME))


def export(player: Player) -> list[Json]:
    return [dict(row) for row in by(player).order_by("at").values("silenced", "at")]


def erase(player: Player) -> None:
    pairs.involving(Silence.objects.all(), "silenced", player).delete()
