"""Calm mode, for a bad evening: newcomers get ready phrases only, and no new names."""

from datetime import timedelta

from django.utils import timezone

from accounts import club
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden

NEW_FOR = timedelta(days=1)

_PHRASES_ONLY = Phrase(
    "the club is in calm mode: guests and accounts under a day old have the ready phrases alone",
    "в клубе спокойный режим: гостям и тем, кто с нами меньше суток, доступны только готовые фразы",
)
_NO_NEW_NAME = Phrase(
    "the club is in calm mode: guests and accounts under a day old keep their present names",
    "в клубе спокойный режим: гости и те, кто с нами меньше суток, остаются под нынешними именами",
)
_NO_NEW_MEMBER = Phrase(
    "the club is in calm mode, and takes no new names for now; register later",
    "в клубе спокойный режим, и новые имена пока не принимаются; зарегистрируйтесь позже",
)


def switch(on: bool) -> None:
    club.change(calm=on)


def holds(player: Player) -> bool:
    is_new = player.guest or timezone.now() - player.joined_at < NEW_FOR
    return is_new and not player.is_staff and club.current().calm


def ensure_may_type(player: Player) -> None:
    if holds(player):
        raise Forbidden(_PHRASES_ONLY, rule="calm_mode")


def ensure_may_choose_name(player: Player) -> None:
    if holds(player):
        raise Forbidden(_NO_NEW_MEMBER if player._state.adding else _NO_NEW_NAME, rule="calm_mode")
