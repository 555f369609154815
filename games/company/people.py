"""The people behind the ids in a log, and the locks that keep their affairs in order."""

import zlib
from collections.abc import Iterable

from django.db import connection

from accounts.models import Player


def behind(ids: Iterable[str]) -> dict[str, Player]:
    """The person that each id stands for now: a merged guest's is the member."""
    found = Player.objects.filter(id__in=set(ids)).select_related("merged_into")
    return {player.id: player.merged_into or player for player in found}


def locked(ids: Iterable[str]) -> dict[str, Player]:
    """As `behind`, and held until the transaction ends. Always after games, and in id order."""
    wanted = set(ids)
    while True:
        people = {id: person.id for id, person in behind(wanted).items()}
        rows = Player.objects.select_for_update(no_key=True).filter(id__in=people.values())
        held = {person.id: person for person in rows.order_by("id")}
        if not any(person.merged_into_id for person in held.values()):  # Else one just merged.
            return {id: held[person_id] for id, person_id in people.items()}


def take_turn(name: str) -> None:
    """One transaction at a time, of those that give this name. SQLite has but one in any case."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])
