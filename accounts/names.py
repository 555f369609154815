"""Giving players their names, each to one player only."""

import secrets
from collections.abc import Iterator
from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import Q

from accounts import (
    calm,
    directory,
    former_names,
    naming,
    official_names,
    sanctions,
    traces,
    updates,
)
from accounts.models import Player, StruckName
from clubcore import locks
from clubcore.phrases import Phrase
from clubcore.problems import Conflict

GUEST, MEMBER, DELETED = official_names.GUEST, official_names.MEMBER, official_names.DELETED

_TAKEN = Phrase(
    "this name is taken, or one that looks like it", "это имя уже занято, или занято очень похожее"
)


def rename(player: Player, text: str, *, is_invited: bool = False) -> None:
    """The player's own choice, which a mute forbids, and so may calm mode."""
    name = naming.clean(text)
    if name == player.name:
        return
    sanctions.ensure_may_speak(player)
    ensure_may_choose(player, name, is_invited=is_invited)
    if not _take(player, name):
        raise Conflict(_TAKEN)


def ensure_may_choose(player: Player, name: str, *, is_invited: bool = False) -> None:
    if not is_invited:
        calm.ensure_may_choose_name(player)
    if not player.is_staff and naming.key_of(name) != player.name_key:
        official_names.ensure_unofficial(name)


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
def reset(player_id: str, name: str = "") -> str:
    """A moderator strikes a name: nobody may take it, though it still signs its owner in.

    A player who has since chosen an unlike name keeps that. Without `name` it is the present one,
    or the one struck earlier if the player has chosen none since. Returns the struck name.
    """
    person = directory.lock(player_id)
    if person.deleted_at:
        return ""
    name = name or person.name
    if earlier := person.struck_names.filter(replacement=name).first():
        return earlier.name
    look = naming.look_of(name)
    struck = {"name": name, "look": look, "player": person, "replacement": ""}
    if look != naming.look_of(person.name):
        if earlier := person.struck_names.filter(look=look).first():
            return earlier.name
        return StruckName.objects.get_or_create(struck, key=naming.key_of(name))[0].name
    # What they will type to sign in is the name that they have now.
    key, struck["name"] = person.name_key, person.name
    give_numbered(person, GUEST if person.guest else MEMBER)
    struck["replacement"] = person.name
    return StruckName.objects.update_or_create(struck, key=key)[0].name


@transaction.atomic
def restore(player_id: str, name: str) -> None:
    """Undoes `reset`, after an appeal. A name that the player has chosen since stays."""
    person = directory.lock(player_id)
    if struck := StruckName.objects.filter(player__in=person.ids, name=name).first():
        struck.delete()
        if person.name == struck.replacement:
            _save(person, name)


def mend_looks() -> None:
    """For players made by a process of the release before, while two ran side by side."""
    for id, name in Player.objects.filter(name_look="").values_list("id", "name")[:1_000]:
        Player.objects.filter(id=id, name=name).update(name_look=naming.look_of(name))


@transaction.atomic
def _take(player: Player, name: str) -> bool:
    key, look = naming.key_of(name), naming.look_of(name)
    locks.acquire(f"name:{look}")  # The index cannot keep looks unique, because of old twins.
    is_respelling = key == player.name_key
    is_held = not is_respelling and (
        Player.objects.filter(name_look=look).exclude(id=player.id).exists()
        or StruckName.objects.filter(Q(key=key) | Q(look=look)).exists()
        or traces.is_banned(traces.Kind.NAME, name)
    )
    return not is_held and _save(player, name)


def _save(player: Player, name: str) -> bool:
    before, is_new = player.name, player._state.adding
    try:
        with transaction.atomic():
            if not is_new:
                former_names.keep(player)
            player.set_name(name)
            player.save(update_fields=None if is_new else ["name", "name_key", "name_look"])
    except IntegrityError:
        player.set_name(before)
        return False
    if not is_new:
        updates.publish_change(player.id)
    return True


def _ever_longer_numbers() -> Iterator[int]:
    for digits in count(4):
        yield secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
