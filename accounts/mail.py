"""The outbox. A letter is a row until it is sent, so no crash or lost broker loses one."""

import logging
import re
import smtplib
import threading
from datetime import timedelta

from django.core.mail import EmailMessage
from django.core.mail.message import sanitize_address
from django.utils import timezone

from accounts.models import Letter

GIVE_UP_AFTER = timedelta(days=3)

_LEASE = timedelta(minutes=5)  # A sender that has been silent for so long has died.
_LONGEST_PAUSE_SECONDS = 900
_BATCH = 100
_ENHANCED_CODE = re.compile(rb"[45]\.\d+\.\d+")
# RFC 3463: no such mailbox or domain, a bad address, a mailbox that has moved or is shut, no MX.
_RECIPIENTS_FAULTS = (b"5.1.1", b"5.1.2", b"5.1.3", b"5.1.6", b"5.2.1", b"5.1.10")
_OF_THE_CLUB = re.compile(rb"sender|relay|authenticat", re.IGNORECASE)
_OF_THE_RECIPIENT = re.compile(rb"mailbox|user|recipient|unknown|unrout", re.IGNORECASE)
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
        if not _is_hopeless(letter, error) and timezone.now() < letter.created_at + GIVE_UP_AFTER:
            pause = min(2**attempt, _LONGEST_PAUSE_SECONDS)
            logger.warning("letter %s is tried again in %s s: %s", letter.id, pause, error)
            row.update(due_at=timezone.now() + timedelta(seconds=pause))
            return
        logger.error("letter %s cannot be delivered: %s", letter.id, error)
    row.delete()


def _is_hopeless(letter: Letter, error: Exception) -> bool:
    """Whether the address is at fault. Anything else, a wrong password too, may yet be mended."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(_blames_recipient(*reply) for reply in error.recipients.values())
    try:
        sanitize_address(letter.address, "utf-8")
    except ValueError:
        return True
    return False


def _blames_recipient(code: int, reply: bytes) -> bool:
    """Postfix puts off its refusal of a sender, or of relaying, until RCPT."""
    words = re.sub(rb"<[^>]*>", b"", reply)
    if code < 500 or b"sender" in words.lower():
        return False
    if enhanced := _ENHANCED_CODE.match(reply):
        return enhanced[0] in _RECIPIENTS_FAULTS
    return bool(_OF_THE_RECIPIENT.search(words)) and not _OF_THE_CLUB.search(words)
