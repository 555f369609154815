from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Player
from clubcore.ids import ID_LENGTH, new_id
from games.models import Game

AFTERWORD_LENGTH = 280


def _game(**options: Any) -> "models.ForeignKey[Game, Game]":
    """For rows that no log could make again: they must outlive a game's row, which is derived."""
    options.setdefault("related_name", "+")
    return models.ForeignKey(Game, models.DO_NOTHING, db_constraint=False, **options)


def _player(**options: Any) -> "models.ForeignKey[Player, Player]":
    return models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", **options)


class Afterword(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    game = _game(related_name="afterwords", db_index=False)
    sender = _player()
    receiver = _player(db_index=False)
    text = models.CharField(max_length=AFTERWORD_LENGTH, blank=True)  # Blank once erased.
    phrase = models.CharField(max_length=20, blank=True)  # The ready phrase that `text` spells.
    sent_at = models.DateTimeField(default=timezone.now)
    hidden = models.BooleanField(default=False)  # By the receiver.
    removed = models.BooleanField(default=False)  # By a moderator.
    guest_points = models.IntegerField(default=0)  # What the receiver got, if a guest sent it.

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(fields=["game", "sender", "receiver"], name="one_afterword"),
            models.CheckConstraint(condition=~Q(sender=F("receiver")), name="afterword_to_another"),
        ]
        indexes = [models.Index(fields=["receiver", "sent_at"], name="afterwords_received")]

    def __str__(self) -> str:
        return self.id


class Quarrel(models.Model):
    """A complaint about this game was upheld, which is all that the club's mood needs to know."""

    key = models.CharField(primary_key=True, max_length=64)
    game = _game()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"in {self.game_id}"
