"""Mail, which goes through an outbox."""

import re
import smtplib
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.message import sanitize_address

from accounts import club
from accounts.models import Letter
from accounts.outbox import Outbox, Undelivered
from clubcore.phrases import Language, Phrase

GIVE_UP_AFTER = timedelta(days=3)
_WHERE = Phrase(
    "On the club's site, open the page {path}", "На сайте клуба откройте страницу {path}"
)
_ENHANCED_CODE = re.compile(rb"[45]\.\d+\.\d+")
# RFC 3463: no such mailbox or domain, a bad address, a mailbox that has moved or is shut, no MX.
_RECIPIENTS_FAULTS = (b"5.1.1", b"5.1.2", b"5.1.3", b"5.1.6", b"5.2.1", b"5.1.10")
_OF_THE_CLUB = re.compile(rb"sender|relay|authenticat", re.IGNORECASE)
_OF_THE_RECIPIENT = re.compile(rb"mailbox|user|recipient|unknown|unrout", re.IGNORECASE)


def send(address: str, subject: str, body: str, unsubscribe: str = "") -> None:
    """Queues plain text, which goes out only if the caller's transaction commits."""
    subject = " ".join(subject.split())
    Letter.objects.create(address=address, subject=subject, body=body, unsubscribe=unsubscribe)


def headed(subject: str) -> str:
    return f"{club.current().name}: {subject}"


def way_to(path: str, language: Language) -> str:
    """Spells a link. A worker has no request from which to learn the club's address."""
    if settings.CLUB_PUBLIC_URL:
        return f"{settings.CLUB_PUBLIC_URL}{path}"
    return _WHERE.fill(path=path).say(language)


def _post(letter: Letter) -> None:
    headers = {"Auto-Submitted": "auto-generated"}
    if letter.unsubscribe:
        headers["List-Unsubscribe"] = f"<{letter.unsubscribe}>"
    try:
        EmailMessage(letter.subject, letter.body, to=[letter.address], headers=headers).send()
    except (OSError, ValueError) as error:
        raise Undelivered(error, is_hopeless=_is_hopeless(letter, error)) from error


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


_outbox = Outbox(Letter, _post, GIVE_UP_AFTER)
send_due, deliver = _outbox.send_due, _outbox.deliver
