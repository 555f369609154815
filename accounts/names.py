"""Giving players their names, each to one player only."""

import secrets
from collections.abc import Iterator
from itertools import count

from django.db import IntegrityError, transaction

from accounts import directory, naming, sanctions, updates
from accounts.models import Player, StruckName
from clubcore.phrases import Phrase
from clubcore.problems import Conflict

GUEST = Phrase("Guest {number}", "Гость {number}")
MEMBER = Phrase("Player {number}", "Игрок {number}")
DELETED = Phrase("Former player {number}", "Бывший игрок {number}")

_TAKEN = Phrase("this name is taken", "это имя уже занято")


def rename(player: Player, text: str) -> None:
    """The player's own choice, which a mute forbids."""
    name = naming.clean(text)
    if name == player.name:
        return
    sanctions.ensure_may_speak(player)
    if not _take(player, name):
        raise Conflict(_TAKEN)


def give_numbered(player: Player, pattern: Phrase) -> None:
    """Saves a player who is new. Never the name that they have."""
    for number in _ever_longer_numbers():
        name = pattern.fill(number=number).say(player.preferred_language)
        if naming.key_of(name) != player.name_key and _take(player, name):
            return


def give_chosen(player: Player, text: str) -> None:
    """Saves a player who is new."""
    if not _take(player, naming.clean(text)):
        raise Conflict(_TAKEN)


@transaction.atomic
def reset(player_id: str) -> str:
    """A moderator strikes the name: nobody may take it, though it still signs its owner in.

    Returns the struck name, which is the earlier one if the player has chosen none since.
    """
    person = directory.lock(player_id)
    if person.deleted_at:
        return ""
    if earlier := person.struck_names.filter(replacement=person.name).first():
        return earlier.name
    name, key = person.name, person.name_key
    give_numbered(person, GUEST if person.guest else MEMBER)
    person.struck_names.create(key=key, name=name, replacement=person.name)
    return name


@transaction.atomic
def restore(player_id: str, name: str) -> None:
    """Undoes `reset`, after an appeal. A name that the player has chosen since stays."""
    person = directory.lock(player_id)
    if struck := StruckName.objects.filter(player__in=person.ids, name=name).first():
        struck.delete()
        if person.name == struck.replacement:
            _take(person, name)


def _take(player: Player, name: str) -> bool:
    key = naming.key_of(name)
    if StruckName.objects.filter(key=key).exists():
        return False
    before, is_new = (player.name, player.name_key), player._state.adding
    player.name, player.name_key = name, key
    try:
        with transaction.atomic():
            player.save(update_fields=None if is_new else ["name", "name_key"])
    except IntegrityError:
        player.name, player.name_key = before
        return False
    if not is_new:
        updates.publish_change(player.id)
    return True


def _ever_longer_numbers() -> Iterator[int]:
    for digits in count(4):
        yield secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
