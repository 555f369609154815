"""Giving players their names, each to one player only."""

import secrets
from collections.abc import Iterator
from itertools import count

from django.db import IntegrityError, transaction

from accounts import directory, naming, news, sanctions
from accounts.models import Player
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
    news.announce_change(player.id)


def give_numbered(player: Player, pattern: Phrase) -> None:
    """Saves a player who is new."""
    for number in _ever_longer_numbers():
        if _take(player, pattern.fill(number=number).say(player.tongue)):
            return


def give_chosen(player: Player, text: str) -> None:
    """Saves a player who is new."""
    if not _take(player, naming.clean(text)):
        raise Conflict(_TAKEN)


@transaction.atomic
def reset(player: Player) -> None:
    """A moderator strikes the name: nobody may take it, though it still signs its owner in."""
    person = directory.lock(player.id)
    if person.deleted_at:
        return
    person.struck_name, person.struck_name_key = person.name, person.name_key
    person.save(update_fields=["struck_name", "struck_name_key"])
    give_numbered(person, GUEST if person.guest else MEMBER)
    news.announce_change(person.id)
    player.refresh_from_db()


@transaction.atomic
def restore(player: Player) -> None:
    """Undoes `reset`, after an appeal."""
    person = directory.lock(player.id)
    if name := person.struck_name:
        person.struck_name = person.struck_name_key = ""
        person.save(update_fields=["struck_name", "struck_name_key"])
        _take(person, name)
        news.announce_change(person.id)
        player.refresh_from_db()


def _take(player: Player, name: str) -> bool:
    key = naming.key_of(name)
    if Player.objects.filter(struck_name_key=key).exists():
        return False
    before = player.name, player.name_key
    player.name, player.name_key = name, key
    try:
        with transaction.atomic():
            player.save(update_fields=None if player._state.adding else ["name", "name_key"])
    except IntegrityError:
        player.name, player.name_key = before
        return False
    return True


def _ever_longer_numbers() -> Iterator[int]:
    for digits in count(4):
        yield secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
