"""Becoming a member, and changing a profile."""

from collections.abc import Callable, Collection

from django.db import transaction

from accounts import club, directory, names, naming, passwords
from accounts.models import Player
from clubcore.phrases import Language, Phrase
from clubcore.problems import Conflict, sign_in_needed

# Each gets the player and the names of the fields that were sent, once a profile is changed.
AFTER_UPDATE: list[Callable[[Player, Collection[str]], None]] = []

_A_MEMBER_ALREADY = Phrase(
    "you are a member already; sign out to register another",
    "вы уже зарегистрированы; чтобы завести другую учётную запись, сначала выйдите",
)


def register(
    guest: Player | None,
    name: str,
    password: str,
    email: str,
    language: Language,
    *,
    invitation: str | None = None,
) -> Player:
    """Makes a member. A guest keeps their id, and so their games, Authority, tokens and sockets.

    `invitation` is None for whoever runs the server, who needs none.
    """
    if invitation is not None:
        club.ensure_invited(invitation)  # First, or a stranger could learn which names are taken.
    member = Player(guest=False, email=email, language=language)
    member.password = passwords.hashed(password, Player(name=naming.clean(name), email=email))
    with transaction.atomic():
        if invitation is not None:
            club.ensure_invited(invitation, use=True)
        if guest is None:
            names.give_chosen(member, name)
            return member
        player = directory.lock(guest.id)
        if not player.guest or not player.is_active:
            raise Conflict(_A_MEMBER_ALREADY)
        names.rename(player, name)
        player.guest, player.password = False, member.password
        player.email = email or player.email
        player.save(update_fields=["guest", "password", "email"])
    return player


def update(
    player: Player, *, name: str | None = None, password: str = "", **fields: object
) -> Player:
    """Changes a profile. `fields` are `email` and any of the player's preferences."""
    if fields.get("email", player.email) != player.email:
        passwords.confirm(player, password)  # Whoever sets the address can reset the password.
    with transaction.atomic():
        locked = directory.lock(player.id)
        if locked != player or not locked.is_active:
            raise sign_in_needed()
        if name is not None:
            names.rename(locked, name)
        for field, value in fields.items():
            setattr(locked, field, value)
        locked.save(update_fields=fields)
    for step in AFTER_UPDATE:
        step(locked, fields)
    return locked
