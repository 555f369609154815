from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubcore.ids import ID_LENGTH, new_id

MAX_TEXT = 1_000


class Reason(models.TextChoices):
    RUDENESS = "rudeness"
    MOCKERY = "mockery"
    STALLING = "stalling"
    CHEATING = "cheating"
    NAME = "name"
    OTHER = "other"


class Case(models.Model):
    """The complaints about one player in one game, which are decided together."""

    class Status(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        UPHELD = "upheld"
        APPEALED = "appealed"
        CONFIRMED = "confirmed"
        OVERTURNED = "overturned"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    game_id = models.CharField(max_length=ID_LENGTH, db_index=True)  # A `Game` row is derived.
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
                fields=["game_id", "accused"], condition=Q(status="open"), name="one_open_case"
            ),
            models.CheckConstraint(
                condition=Q(status__in=["open", "appealed"], due_at__isnull=False)
                | Q(~Q(status__in=["open", "appealed"]), due_at__isnull=True),
                name="waiting_cases_are_due",
            ),
        ]
        indexes = [
            models.Index(fields=["due_at", "id"], condition=Q(due_at__isnull=False), name="queue")
        ]

    def __str__(self) -> str:
        return self.id[:6]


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
    evidence = models.JSONField()
    fingerprint = models.CharField(max_length=64)  # Equal for one that is sent twice at once.
    reporter_is_erased = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        ordering = ["filed_at"]
        constraints = [
            models.UniqueConstraint(fields=["reporter", "fingerprint"], name="complaints_once")
        ]


class Verdict(models.Model):
    case = models.OneToOneField(Case, models.PROTECT, primary_key=True, related_name="verdict")
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    explanation = models.TextField(blank=True)  # For the accused, who never gets the answer.
    points = models.IntegerField(default=0)
    hidden_afterwords = models.JSONField(default=list)  # Their ids.
    ledger_keys = models.JSONField(default=list)  # Of the entries that a won appeal reverses.
    former_name = models.CharField(max_length=30, blank=True)
    reset_name = models.BooleanField(default=False)
    sanctions = models.ManyToManyField("accounts.Sanction", related_name="verdicts")
    seats_to_free = models.BooleanField(default=False)  # The banned player has yet to leave.

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["at"], condition=Q(seats_to_free=True), name="evictions")]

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

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M} {self.step}"
