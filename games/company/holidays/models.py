from datetime import timedelta
from math import ceil

from django.conf import settings
from django.db import models
from django.db.models import Q


class Holiday(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    since = models.DateTimeField()
    until = models.DateTimeField()  # Brought forward if it ends early.
    unrecorded = models.IntegerField(default=0)  # Changes that some game's log may still lack.

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["id"], condition=Q(unrecorded__gt=0), name="holidays_to_record")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} until {self.until}"

    @property
    def days(self) -> int:
        """What it is charged as: each day that has begun counts whole."""
        return max(1, ceil((self.until - self.since) / timedelta(days=1)))
