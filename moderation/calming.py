"""Switching calm mode, which any moderator may do."""

from django.db import transaction

from accounts import calm, club
from accounts.models import Player
from clubcore import locks
from moderation import docket, moderators
from moderation.models import AuditEntry


@transaction.atomic
def switch(moderator: Player, *, on: bool) -> None:
    docket.ensure_holds(moderator, moderators.DECIDE)
    locks.acquire("calm")
    club.forget()
    if club.current().calm != on:
        calm.switch(on)
        step = AuditEntry.Step.CALM_ON if on else AuditEntry.Step.CALM_OFF
        AuditEntry.objects.create(step=step, moderator=moderator)
