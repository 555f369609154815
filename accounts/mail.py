"""The outbox. A letter is a row until it is sent, so no crash or lost broker loses one."""

import logging
import smtplib
import threading
from datetime import timedelta

from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.models import Letter

GIVE_UP_AFTER = timedelta(days=3)

_LEASE = timedelta(minutes=5)  # A sender that has been silent for so long has died.
_LONGEST_PAUSE_SECONDS = 900
_BATCH = 100
_sending = threading.Lock()
logger = logging.getLogger(__name__)


def send(address: str, subject: str, body: str) -> None:
    """Goes out, as plain text, only if the caller's transaction commits."""
    Letter.objects.create(address=address, subject=" ".join(subject.split()), body=body)


def send_due() -> None:
    # One thread of a worker at most waits for a slow mail server; the rest do the other chores.
    if not _sending.acquire(blocking=False):
        return
    try:
        for letter in Letter.objects.filter(due_at__lte=timezone.now()).order_by("due_at")[:_BATCH]:
            deliver(letter)
    finally:
        _sending.release()


def deliver(letter: Letter) -> None:
    """Of several workers that have read the same letter, one sends it."""
    row, attempt = Letter.objects.filter(id=letter.id), letter.attempts + 1
    unclaimed = row.filter(attempts=letter.attempts, due_at=letter.due_at)
    if not unclaimed.update(attempts=attempt, due_at=timezone.now() + _LEASE):
        return
    try:
        headers = {"Auto-Submitted": "auto-generated"}
        EmailMessage(letter.subject, letter.body, to=[letter.address], headers=headers).send()
    except (OSError, ValueError) as error:
        if not _is_hopeless(error) and timezone.now() < letter.created_at + GIVE_UP_AFTER:
            pause = min(2**attempt, _LONGEST_PAUSE_SECONDS)
            logger.warning("letter %s is tried again in %s s: %s", letter.id, pause, error)
            row.update(due_at=timezone.now() + timedelta(seconds=pause))
            return
        logger.error("letter %s cannot be delivered: %s", letter.id, error)
    row.delete()


def _is_hopeless(error: Exception) -> bool:
    """The address is at fault. Anything else, a wrong SMTP password too, may yet be mended."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in error.recipients.values())
    return not isinstance(error, OSError)
