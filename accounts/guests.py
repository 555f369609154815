"""Guests, who need no form."""

from accounts import names
from accounts.models import Player
from clubcore.phrases import Language


def create_guest(language: Language) -> Player:
    guest = Player(language=language)
    guest.set_unusable_password()
    names.give_numbered(guest, names.GUEST)
    return guest
