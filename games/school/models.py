from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubcore.ids import ID_LENGTH, new_id


class Reading(models.Model):
    """A section of a page that a player has read."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    page = models.CharField(max_length=20)
    section = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "page", "section"], name="read_once")
        ]

    def __str__(self) -> str:
        return f"{self.page}#{self.section}"


class Drill(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    level = models.SmallIntegerField()
    cards = models.JSONField()
    marriages = models.JSONField()  # Their suits.
    answer = models.IntegerField(null=True)
    correct = models.BooleanField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                condition=Q(answer__isnull=True, correct__isnull=True)
                | Q(answer__isnull=False, correct__isnull=False),
                name="drill_judged_when_answered",
            )
        ]

    def __str__(self) -> str:
        return self.id


class Quiz(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    questions = models.JSONField()  # In both languages, with the right choices.
    length = models.SmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id


class QuizAnswer(models.Model):
    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="answers", db_index=False)
    question = models.SmallIntegerField()
    choice = models.SmallIntegerField()
    correct = models.BooleanField()

    class Meta:
        default_permissions = ()
        ordering = ["question"]
        constraints = [models.UniqueConstraint(fields=["quiz", "question"], name="answered_once")]

    def __str__(self) -> str:
        return f"{self.quiz_id} question {self.question}"
