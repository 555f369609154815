"""Guests, who need no form."""

import secrets

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts.models import Player
from clubcore.phrases import Language, Phrase

_NAME = Phrase("Guest {number}", "Гость {number}")


def create_guest(language: Language) -> Player:
    digits = 4
    while True:
        name = _NAME.fill(number=secrets.randbelow(10**digits)).say(language)
        try:
            with transaction.atomic():
                return Player.objects.create(
                    name=name,
                    name_key=name.casefold(),
                    language=language,
                    password=make_password(None),
                )
        except IntegrityError:
            digits += 1  # The name is taken; a longer number seldom is.
