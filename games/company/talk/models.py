from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubcore.ids import ID_LENGTH

LINE_LENGTH = 200


class Line(models.Model):
    """Something said at a table. Within a game, ids rise in the order of the commits."""

    game_id = models.CharField(max_length=ID_LENGTH)  # No foreign key: a `Game` is derived.
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LINE_LENGTH, blank=True)
    phrase = models.CharField(max_length=20, blank=True)
    key = models.CharField(max_length=64, blank=True)  # The sender's own, for sending again.
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["game_id", "id"], name="lines_of_game")]
        constraints = [
            models.UniqueConstraint(
                fields=["game_id", "sender", "key"], condition=~Q(key=""), name="line_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.sender_id} in {self.game_id}"


class Silence(models.Model):
    """A player does not want to read another's talk."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    silenced = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "silenced"], name="silence_once")]

    def __str__(self) -> str:
        return f"{self.player_id} silences {self.silenced_id}"
