"""Who is behind the ids in a log, and the locks that keep their affairs in order."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Length, Lower

from accounts.models import Player
from clubcore import sql
from clubcore.phrases import Phrase
from clubcore.problems import NotFound

NameTags = dict[str, dict[str, Any]]

# Nearly every answer asks this, and the ORM would spend several times as long on spelling it.
_NAMES = """
    SELECT own.id, person.id, person.name, person.is_bot
    FROM accounts_player own
    JOIN accounts_player person ON person.id = COALESCE(own.merged_into_id, own.id)
    WHERE own.id IN ({})
"""
_ADDRESSEES = """
    SELECT own.id, person.id, person.mail_turns AND person.email <> ''
    FROM accounts_player own
    JOIN accounts_player person ON person.id = COALESCE(own.merged_into_id, own.id)
    WHERE own.id IN ({}) AND person.deleted_at IS NULL
"""
_BEHIND = """
    SELECT person.*, own.id AS own_id FROM accounts_player own
    JOIN accounts_player person ON person.id = COALESCE(own.merged_into_id, own.id)
    WHERE own.id IN ({})
"""
_PLAYERS = "SELECT * FROM accounts_player WHERE id IN ({}) ORDER BY id"
_ALIASES = "SELECT merged_into_id, id FROM accounts_player WHERE merged_into_id IN ({})"

_NO_SUCH_PLAYER = Phrase("there is no such player", "такого игрока нет")


class Addressee(NamedTuple):
    id: str
    is_mailed_turns: bool


def addressees(ids: Iterable[str]) -> dict[str, Addressee]:
    """Whom to tell for each id: a merged guest's is the member, and the deleted are left out."""
    found = sql.select(_ADDRESSEES, wanted) if (wanted := set(ids)) else []
    return {own: Addressee(id, bool(is_mailed)) for own, id, is_mailed in found}


def name_tags(ids: Iterable[str]) -> NameTags:
    """`{id, name}` for each id. A merged guest shows as the member that it became."""
    found = sql.select(_NAMES, wanted) if (wanted := set(ids)) else []
    return {own: _tag(*person) for own, *person in found}


def name_tag(person: Player) -> dict[str, Any]:
    return _tag(person.id, person.name, person.is_bot)


def _tag(id: str, name: str, is_bot: bool) -> dict[str, Any]:
    return {"id": id, "name": name, "is_bot": True} if is_bot else {"id": id, "name": name}


def behind(ids: Iterable[str]) -> dict[str, Player]:
    """The person that each id stands for now: a merged guest's is the member."""
    found: Any = sql.instances(Player, _BEHIND, wanted) if (wanted := set(ids)) else ()
    return {person.own_id: person for person in found}


def ids_of(people: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Gives `Player.ids` for many people, by their own ids."""
    found: dict[str, tuple[str, ...]] = {id: (id,) for id in people}
    for member_id, guest_id in sql.select(_ALIASES, list(people)) if people else ():
        found[member_id] += (guest_id,)
    return found


def find(player_id: str) -> Player:
    if person := behind([player_id]).get(player_id):
        return person
    raise NotFound(_NO_SUCH_PLAYER)


def with_address(email: str) -> QuerySet[Player]:
    """Finds the players who have this mail address, in whatever letter case."""
    if email.isascii():
        return Player.objects.alias(mailbox=Lower("email")).filter(mailbox=email.lower())
    # SQLite knows the cases of ASCII alone.
    as_long = Player.objects.alias(length=Length("email")).filter(length=len(email))
    same = [id for id, own in as_long.values_list("id", "email") if own.lower() == email.lower()]
    return Player.objects.filter(id__in=same)


def lock(player_id: str) -> Player:
    """Finds a person, and holds off their merge, deletion and points until the commit."""
    if (player := _locked([player_id]).get(player_id)) is None:
        raise Player.DoesNotExist
    return lock(player.merged_into_id) if player.merged_into_id else player


def lock_all(ids: Iterable[str]) -> dict[str, Player]:
    """Locks the people behind these ids: after games and in id order, so that none deadlock."""
    wanted = set(ids)
    while True:
        people = {id: person.id for id, person in behind(wanted).items()}
        held = _locked(set(people.values()))
        if not any(person.merged_into_id for person in held.values()):  # Else one just merged.
            return {id: held[person_id] for id, person_id in people.items()}


def _locked(ids: Collection[str]) -> dict[str, Player]:
    found = sql.instances(Player, _PLAYERS + sql.for_update(), list(ids)) if ids else ()
    return {player.id: player for player in found}
