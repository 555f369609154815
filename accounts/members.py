"""Becoming a member, and changing a profile."""

from collections.abc import Callable, Collection

from django.db import transaction

from accounts import club, directory, names, naming, passwords, sanctions, traces
from accounts.models import Player
from clubcore.phrases import Language, Phrase
from clubcore.problems import Conflict, sign_in_needed

# Each gets the player and the names of the fields that were sent, once a profile is changed.
AFTER_UPDATE: list[Callable[[Player, Collection[str]], None]] = []
# Each may refuse a member, who is locked, to become a bot account.
BOT_CHECKS: list[Callable[[Player], None]] = []
# Each gets a guest who has just become a member, inside that transaction.
AFTER_REGISTER: list[Callable[[Player], None]] = []

_A_MEMBER_ALREADY = Phrase(
    "you are a member already; sign out to register another",
    "вы уже зарегистрированы; чтобы завести другой аккаунт, сначала выйдите",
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

    `invitation` is None for whoever runs the server, who needs none, and may give any name.
    """
    member = Player(guest=False, email=email, language=language)
    is_invited = invitation is None or club.current().admission == club.Admission.INVITED
    if invitation is not None:
        club.ensure_invited(invitation)  # First, or a stranger could learn which names are taken.
        traces.ensure_address_free(email, guest)
        if guest is None:
            names.ensure_may_choose(member, naming.clean(name), is_invited=is_invited)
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
        names.rename(player, name, is_invited=is_invited)
        if email:
            _give_up_address(player)
        player.guest, player.password = False, member.password
        player.email = email or player.email
        player.save(update_fields=["guest", "password", "email"])
        for step in AFTER_REGISTER:
            step(player)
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
        if (email := str(fields.get("email", locked.email))) != locked.email:
            traces.ensure_address_free(email, locked)
            _give_up_address(locked)
        for field, value in fields.items():
            setattr(locked, field, value)
        locked.save(update_fields=fields)
    for step in AFTER_UPDATE:
        step(locked, fields)
    return locked


def _give_up_address(player: Player) -> None:
    """Or a banned player would clear the address first, and delete the account after."""
    if sanctions.is_banned(player):
        traces.note(player, traces.Kind.ADDRESS, player.email)
