"""Moderators' private notes. No player gets them, in an export either: one may name a reporter."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from accounts import directory, writing
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid
from moderation.models import MAX_TEXT, AuditEntry, Case, Note

_BAD_LENGTH = Phrase(
    "a note is 1 to {most} characters long", "в заметке должно быть от 1 до {most} знаков"
).fill(most=MAX_TEXT)
_DELETED = Phrase(
    "this player has deleted their account, so nothing more is kept about them",
    "игрок удалил аккаунт, и записей о нём больше не ведут",
)


@transaction.atomic
def add(author: Player, player: Player, text: str, now: datetime, case: Case | None = None) -> bool:
    """Adds a note for an author who may write it. False if it only repeats the last one."""
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MAX_TEXT:
        raise Invalid(_BAD_LENGTH)
    writing.check(text)
    person = directory.lock(player.id)
    if person.deleted_at and not (case and case.due_at):
        raise Conflict(_DELETED)
    last = about(person, case).first()
    if last is not None and (last.author, last.text) == (author, text):
        return False
    Note.objects.create(player=person, case=case, author=author, text=text, at=now)
    AuditEntry.objects.create(
        at=now, step=AuditEntry.Step.NOTED, moderator=author, case=case, subject=person
    )
    return True


def about(player: Player, case: Case | None = None) -> QuerySet[Note]:
    """Gives the notes on this case, or without one those on the player, the newest first."""
    found = Note.objects.filter(player__in=player.ids, case=case)
    return found.select_related("author").order_by("-id")
