from django.conf import settings
from django.db import models
from django.utils import timezone


class Friend(models.Model):
    """A name on a player's own list. It is one-sided, and the friend is not told."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    friend = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "friend"], name="friend_once")]

    def __str__(self) -> str:
        return f"{self.player_id} lists {self.friend_id}"
