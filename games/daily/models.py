from django.conf import settings
from django.db import models
from django.db.models import Q

from clubcore.ids import ID_LENGTH, new_id

USUAL_KIND = "forty_thieves"
UNUSED = Q(day__isnull=True, game_id__isnull=True)


class WinnableDeal(models.Model):
    """A seed whose deal has been won. It goes to one day, or to one game, and stays secret."""

    seed = models.CharField(max_length=64, unique=True)
    line = models.TextField()  # The winning moves, with spaces between.
    day = models.DateField(null=True, unique=True)
    # No foreign key: a `Game` is derived.
    game_id = models.CharField(max_length=ID_LENGTH, null=True, unique=True)  # noqa: DJ001

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["id"], condition=UNUSED, name="daily_unused_deals")]
        constraints = [
            models.CheckConstraint(
                condition=Q(day__isnull=True) | Q(game_id__isnull=True), name="daily_deal_used_once"
            )
        ]

    def __str__(self) -> str:
        return f"winnable deal {self.pk}"


class ThousandDeal(models.Model):
    """A day's secret seed for Thousand, and the game in which three masters play it."""

    day = models.DateField(primary_key=True)
    seed = models.CharField(max_length=64)
    yardstick_id = models.CharField(max_length=ID_LENGTH, default=new_id)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Thousand of {self.day}"


class Entry(models.Model):
    """A game of a daily deal. Derived from its log."""

    game = models.OneToOneField("games.Game", models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=20, default=USUAL_KIND, db_default=USUAL_KIND)
    day = models.DateField()
    started_at = models.DateTimeField()
    # These two are null until the game finishes.
    cards = models.SmallIntegerField(null=True)
    moves = models.IntegerField(null=True)
    # These three are Thousand's, and null until its last round is scored.
    score = models.IntegerField(null=True)
    results = models.JSONField(null=True)  # Of each round.
    won = models.BooleanField(null=True)
    # The result as one number to page by, the best the lowest. Null unless the game finished
    # within its day, since afterwards anybody can read the stock. A voided game has none.
    mark = models.BigIntegerField(null=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["day", "mark"], name="daily_leaderboard"),
            models.Index(fields=["player", "day"], name="daily_of_player"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.day}"


class Superseded(models.Model):
    """A daily game that a merge set aside, so that a finished result stayed. No log says this."""

    # No foreign key: an `Entry` is derived.
    game_id = models.CharField(primary_key=True, max_length=ID_LENGTH)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id
