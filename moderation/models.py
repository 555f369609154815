from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Outgoing
from clubcore.ids import ID_LENGTH, new_id

MAX_TEXT = 1_000


class Reason(models.TextChoices):
    RUDENESS = "rudeness"
    MOCKERY = "mockery"
    STALLING = "stalling"
    CHEATING = "cheating"
    NAME = "name"
    OTHER = "other"


# The other reasons are about what happened at a table.
WITHOUT_A_GAME = (Reason.NAME, Reason.CHEATING, Reason.OTHER)


class Case(models.Model):
    """A matter against one player: as a rule, the complaints about them in one game."""

    class Origin(models.TextChoices):
        COMPLAINT = "complaint"
        MODERATOR = "moderator"
        COLLUSION = "collusion"

    class Status(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        UPHELD = "upheld"
        APPEALED = "appealed"
        CONFIRMED = "confirmed"
        OVERTURNED = "overturned"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    # Empty if there is no game. No foreign key: a `Game` row is derived.
    game_id = models.CharField(max_length=ID_LENGTH, db_index=True)
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="cases")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    opened_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField(null=True)  # Null while nobody waits for an answer.
    taken_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    taken_at = models.DateTimeField(null=True)
    recused = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    accused_is_erased = models.BooleanField(default=False)
    origin = models.CharField(
        max_length=10, choices=Origin, default="complaint", db_default="complaint"
    )
    ring = models.JSONField(null=True)  # Of likely collusion: `players`, `games` and `pairs`.
    # The case whose verdict answered this one too.
    joined_to = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="joined", db_index=False
    )
    # Who else has a part in it: through a joined case, or in the games of a ring.
    parties = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    needs_senior = models.BooleanField(default=False, db_default=False)

    class Meta:
        default_permissions = ("view",)
        permissions = [
            ("decide_case", "Can decide cases and appeals"),
            ("oversee_case", "Gets overdue cases, lifts sanctions and exports cases"),
            ("reveal_reporter", "Can see who complained"),
            ("appoint_moderator", "Can appoint and dismiss moderators"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["game_id", "accused", "origin"],
                condition=Q(status="open"),
                name="one_open_case",
            ),
            models.CheckConstraint(
                condition=Q(status__in=["open", "appealed"], due_at__isnull=False)
                | Q(~Q(status__in=["open", "appealed"]), due_at__isnull=True),
                name="waiting_cases_are_due",
            ),
        ]
        indexes = [
            models.Index(fields=["due_at", "id"], condition=Q(due_at__isnull=False), name="queue"),
            models.Index(
                fields=["accused", "due_at", "id"],
                condition=Q(due_at__isnull=False),
                name="queue_of_player",
            ),
            models.Index(
                fields=["joined_to"], condition=Q(joined_to__isnull=False), name="joined_cases"
            ),
        ]

    def __str__(self) -> str:
        return self.id[:6]

    @property
    def game_ids(self) -> list[str]:
        return list(self.ring["games"]) if self.ring else [self.game_id] if self.game_id else []

    def with_joined(self) -> list["Case"]:
        """Lists the cases that this one's verdict answers, itself first."""
        return [self, *self.joined.order_by("opened_at")]


# The verdict against the accused is in force.
STANDING = (Case.Status.UPHELD, Case.Status.APPEALED, Case.Status.CONFIRMED)


class Plea(models.Model):
    """What a player wrote to the moderators, and the clock that runs until it is answered."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    text = models.TextField(blank=True)
    filed_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField()
    alarm_at = models.DateTimeField(null=True, db_index=True)  # The reminder, then `due_at`.
    overdue = models.BooleanField(default=False)
    answer = models.TextField(blank=True)
    answered_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id


class Complaint(Plea):
    case = models.ForeignKey(Case, models.PROTECT, related_name="complaints")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", db_index=False
    )
    reason = models.CharField(max_length=10, choices=Reason)
    afterword_id = models.CharField(max_length=ID_LENGTH, blank=True)
    line_id = models.BigIntegerField(null=True)  # Of table talk.
    evidence = models.JSONField()
    fingerprint = models.CharField(max_length=64)  # Equal for one that is sent twice at once.
    reporter_is_erased = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        ordering = ["filed_at"]
        constraints = [
            models.UniqueConstraint(fields=["reporter", "fingerprint"], name="complaints_once")
        ]
        indexes = [models.Index(fields=["answered_at"], name="complaints_answered")]


class Verdict(models.Model):
    case = models.OneToOneField(Case, models.PROTECT, primary_key=True, related_name="verdict")
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    explanation = models.TextField(blank=True)  # For the accused, who never gets the answer.
    points = models.IntegerField(default=0)
    hidden_afterwords = models.JSONField(default=list)  # Their ids.
    voided_games = models.JSONField(null=True)  # Their ids.
    ledger_keys = models.JSONField(default=list)  # Of the entries that a won appeal reverses.
    former_name = models.CharField(max_length=30, blank=True)
    reset_name = models.BooleanField(default=False)
    sanctions = models.ManyToManyField("accounts.Sanction", related_name="verdicts")
    seats_to_free = models.BooleanField(default=False)  # The banned player has yet to leave.

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["at"], condition=Q(seats_to_free=True), name="evictions"),
            models.Index(fields=["at"], name="verdicts_by_time"),
        ]

    def __str__(self) -> str:
        return f"verdict in {self.case_id}"


class Appeal(Plea):
    case = models.OneToOneField(Case, models.PROTECT, related_name="appeal")
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                condition=Q(moderator__isnull=True, answered_at__isnull=True)
                | Q(moderator__isnull=False, answered_at__isnull=False),
                name="appeals_are_answered_by_a_person",
            )
        ]
        indexes = [models.Index(fields=["answered_at"], name="appeals_answered")]


class Note(models.Model):
    """What moderators tell each other about a player, or about one of that player's cases."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    case = models.ForeignKey(Case, models.PROTECT, null=True, related_name="notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"on {self.case_id or self.player_id}"


class Alert(Outgoing):
    """An alert on its way to the webhook."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=40)
    text = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.text


class CollusionSearch(models.Model):
    """One row: when the games were last searched for collusion."""

    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"at {self.at}"


class AuditEntry(models.Model):
    """Triggers refuse to change or delete these rows, so they hold no text and no reporter."""

    class Step(models.TextChoices):
        FILED = "filed"
        TAKEN = "taken"
        RELEASED = "released"
        RECUSED = "recused"
        REMINDED = "reminded"
        ESCALATED = "escalated"
        REVEALED = "revealed"
        DISMISSED = "dismissed"
        UPHELD = "upheld"
        APPEALED = "appealed"
        CONFIRMED = "confirmed"
        OVERTURNED = "overturned"
        LIFTED = "lifted"
        APPOINTED = "appointed"
        EXPORTED = "exported"
        CLUB_CHANGED = "club_changed"
        INVITED = "invited"
        SANCTIONED = "sanctioned"
        SUSPECTED = "suspected"
        NOTED = "noted"
        HANDED = "handed"
        SENIOR_ASKED = "senior_asked"
        VOIDED = "voided"
        REINSTATED = "reinstated"
        CALM_ON = "calm_on"
        CALM_OFF = "calm_off"

    at = models.DateTimeField(default=timezone.now)
    step = models.CharField(max_length=12, choices=Step)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    case = models.ForeignKey(Case, models.PROTECT, null=True, related_name="trail")
    subject = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    facts = models.JSONField(default=dict)

    class Meta:
        db_table = "moderation_audit"
        default_permissions = ("view",)
        indexes = [models.Index(fields=["step", "at"], name="audit_by_step")]

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M} {self.step}"
