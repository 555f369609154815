from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubcore.ids import ID_LENGTH, new_id

KIND, SEATS = "thousand", 3
NAME_LENGTH = 60


class Tournament(models.Model):
    class Status(models.TextChoices):
        UPCOMING = "upcoming"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Scoring(models.TextChoices):
        PLACES = "places"
        DUPLICATE = "duplicate"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # Blank once erased.
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    starts_at = models.DateTimeField()
    tours = models.SmallIntegerField()
    rounds = models.SmallIntegerField()
    scoring = models.CharField(max_length=10, choices=Scoring)
    pace = models.CharField(max_length=8)
    move_ms = models.BigIntegerField()
    options = models.JSONField()  # Every option's value, so that all its games have the same.
    invite = models.CharField(max_length=ID_LENGTH, blank=True)  # Blank unless it is private.
    members_only = models.BooleanField()
    min_authority = models.IntegerField(null=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.UPCOMING)
    tour = models.SmallIntegerField(default=0)  # The last that has begun.
    next_tour_at = models.DateTimeField(null=True)  # During a break.
    due_at = models.DateTimeField(null=True)  # When the sweep is next to look at it.
    is_outdated = models.BooleanField(default=False)  # A game has ended since the last count.
    revision = models.IntegerField(default=0)  # Grows with each change to what its page shows.

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["due_at"], condition=Q(due_at__isnull=False), name="tournaments_due"
            ),
            models.Index(fields=["status", "starts_at"], name="tournaments_listed"),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_duplicate(self) -> bool:
        return self.scoring == self.Scoring.DUPLICATE

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CANCELLED)

    @property
    def page(self) -> str:
        return f"/t/{self.id}"

    def change(self, **fields: object) -> None:
        """Call it with the row locked."""
        vars(self).update(fields, revision=self.revision + 1)
        self.save(update_fields=[*fields, "revision"])


UNFINISHED = (Tournament.Status.UPCOMING, Tournament.Status.RUNNING)


class Entry(models.Model):
    """A player in a tournament. Its games name them by this id, even after a merge."""

    class Status(models.TextChoices):
        IN = "in"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.IN)
    joined_at = models.DateTimeField(default=timezone.now)
    # The rest is derived from the games.
    points = models.IntegerField(default=0)
    score = models.IntegerField(default=0)
    games = models.SmallIntegerField(default=0)
    medal = models.SmallIntegerField(null=True)  # A final place from 1 to 3.

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="entered_once")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.tournament_id}"


class Tour(models.Model):
    """Made with its tournament, so that a duplicate seed's hash is public beforehand."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="plan", db_index=False)
    number = models.SmallIntegerField()
    seed = models.CharField(max_length=64, blank=True)
    # The players' ids by game's id, stored before any is dealt. A yardstick's table has none.
    tables = models.JSONField(default=dict)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="tour_numbers")
        ]

    def __str__(self) -> str:
        return f"tour {self.number} of {self.tournament_id}"


class Sheet(models.Model):
    """What one game gives its tournament. Derived from its log."""

    game = models.OneToOneField("games.Game", models.CASCADE, primary_key=True, related_name="+")
    tournament = models.ForeignKey(
        Tournament, models.DO_NOTHING, related_name="sheets", db_constraint=False
    )
    tour = models.SmallIntegerField()
    is_finished = models.BooleanField()
    is_void = models.BooleanField()
    seats = models.JSONField()  # `{player, bot, counts, is_gone, results}`, by seat.
    rounds = models.JSONField()  # `{seq, declarer, contract, made, conceded}`, once it is finished.

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id
