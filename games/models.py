from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubcore.ids import ID_LENGTH


class LogEntry(models.Model):
    """One event. These rows are the truth, and triggers refuse to change or delete them."""

    pk = models.CompositePrimaryKey("game_id", "seq")
    game_id = models.CharField(max_length=ID_LENGTH)  # No foreign key: a `Game` is derived.
    seq = models.IntegerField()
    schema = models.SmallIntegerField()
    type = models.CharField(max_length=40)
    seat = models.SmallIntegerField(null=True)
    at = models.BigIntegerField()  # Milliseconds since the Unix epoch.
    data = models.TextField()  # JSON, kept to the byte, which `jsonb` would not do.
    move = models.CharField(max_length=40, null=True)  # noqa: DJ001
    mover = models.CharField(max_length=6, null=True)  # noqa: DJ001
    receipt = models.BigIntegerField(null=True)  # A hash of the seat and its id for the move.

    class Meta:
        db_table = "games_event"
        default_permissions = ("view",)
        indexes = [
            models.Index(
                fields=["game_id", "receipt"], condition=Q(receipt__isnull=False), name="receipts"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.seq} {self.type}"


class Game(models.Model):
    """What lists and clocks need to know of a game. Derived from its log."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    kind = models.CharField(max_length=20)
    pace = models.CharField(max_length=8)
    status = models.CharField(max_length=8)
    private = models.BooleanField()
    practice = models.BooleanField()
    house_rules = models.JSONField()
    min_authority = models.IntegerField(null=True)
    move_ms = models.BigIntegerField(null=True)
    members_only = models.BooleanField(default=False, db_default=False)
    tournament = models.CharField(max_length=ID_LENGTH, blank=True, db_default="")
    shares_deal = models.BooleanField(
        default=False, db_default=False
    )  # Listed to its players only.
    people = models.SmallIntegerField()
    result = models.JSONField(null=True)
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    # The head: all that an ordinary move changes.
    seq = models.IntegerField()
    due = models.BigIntegerField(null=True)  # The earliest deadline, in milliseconds.
    turns = models.JSONField()  # `{seat, deadline}` for each seat that is to act.

    class Meta:
        default_permissions = ("view",)
        indexes = [
            models.Index(fields=["due"], condition=Q(due__isnull=False), name="games_due"),
            models.Index(fields=["status", "private", "-created_at"], name="games_listed"),
            models.Index(fields=["finished_at"], name="games_finished"),
            models.Index(fields=["-created_at"], name="games_newest"),
        ]

    def __str__(self) -> str:
        return self.id


class Seat(models.Model):
    """Derived, and written anew when the seats change: refer to the game, never to these rows."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=8, blank=True)
    finished_at = models.DateTimeField(null=True)
    moves = models.IntegerField(default=0)  # Counted at the finish.
    left = models.BooleanField(default=False)  # From the finish on, whether it counts as left.
    away = models.BooleanField(default=False, db_default=False)  # Only while the table waits.
    invited = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )

    class Meta:
        default_permissions = ("view",)
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="seat_numbers")]
        indexes = [
            models.Index(fields=["player", "finished_at"], name="seats_of_player"),
            models.Index(fields=["invited"], condition=Q(invited__isnull=False), name="kept_seats"),
        ]

    def __str__(self) -> str:
        return f"{self.game_id} seat {self.number}"


class DamagedGame(models.Model):
    """A game whose log cannot be read."""

    game_id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    cause = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.game_id}: {self.cause}"


class VoidedGame(models.Model):
    """A finished game that a moderator has struck out of all results. No log says this."""

    game_id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id


class OutdatedGame(models.Model):
    """A game whose derived rows a migration has outdated. `migrate` ends by rebuilding them."""

    game_id = models.CharField(primary_key=True, max_length=ID_LENGTH)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id


class Process(models.Model):
    """A web process's heartbeat."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    beat = models.BigIntegerField()

    def __str__(self) -> str:
        return self.id


class OpenSocket(models.Model):
    """A player's socket. It counts as open for as long as its process lives."""

    process_id = models.CharField(max_length=ID_LENGTH, db_index=True)
    game_id = models.CharField(max_length=ID_LENGTH, db_index=True)  # Empty unless to a game.
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The path of the page that has it open, or empty while that page is hidden.
    page = models.CharField(max_length=100, blank=True, db_default="")

    def __str__(self) -> str:
        return f"{self.player_id} at {self.game_id}"


class Uptime(models.Model):
    """One row: the sweep's heartbeat, and when the last outage ended. In milliseconds."""

    beat = models.BigIntegerField()
    up_since = models.BigIntegerField()

    def __str__(self) -> str:
        return f"up since {self.up_since}"


class Review(models.Model):
    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    status = models.CharField(max_length=7, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)
    notes = models.JSONField(default=list)
    findings = models.JSONField(default=dict)
    touched_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"review of {self.game_id}"
