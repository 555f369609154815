"""Calling moderators to a case: by notice, mail and push, and by the club's webhook."""

from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.urls import reverse

from accounts import club, notices
from accounts.models import Player
from accounts.outbox import Outbox, Undelivered
from clubcore.phrases import Phrase
from moderation import moderators
from moderation.models import Alert, Case

KINDS = ("case_filed", "case_reminder", "case_overdue", "case_handed", "senior_asked")
PATIENCE = timedelta(days=1)
_TIMEOUT_SECONDS = 5


def call(people: list[Player], kind: str, text: Phrase, case: Case, *, push: bool = True) -> None:
    for moderator in people:
        notices.notify(moderator.id, kind, text, link=page_of(case), mail=True, push=push)


def post(kind: str, text: Phrase, case: Case) -> None:
    """Queues an alert for the webhook, if the club has one."""
    if settings.CLUB_ALERT_WEBHOOK_URL:
        Alert.objects.create(case=case, kind=kind, text=text.say(club.language()))


def page_of(case: Case) -> str:
    return reverse("admin:moderation_case_change", args=[case.id])


def _send(alert: Alert) -> None:
    case = alert.case
    # Every moderator may read the channel, so a case that is hidden from one is kept out of it.
    is_for_all = len(moderators.told_of(case)) == len(moderators.holders(moderators.DECIDE))
    if not (settings.CLUB_ALERT_WEBHOOK_URL and case.due_at and is_for_all):
        return
    link = f"{settings.CLUB_PUBLIC_URL}{page_of(case)}"
    message = {"kind": alert.kind, "case": case.id, "link": link, "text": f"{alert.text} {link}"}
    status = _post(message | {"due_at": case.due_at.isoformat().replace("+00:00", "Z")})
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        may_pass = status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
        is_hopeless = not may_pass and status < HTTPStatus.INTERNAL_SERVER_ERROR
        raise Undelivered(f"the webhook answered {status}", is_hopeless=is_hopeless)


def _post(message: dict[str, str]) -> int:
    import requests  # Here, since no web process needs it.

    try:
        with requests.post(
            settings.CLUB_ALERT_WEBHOOK_URL,
            json=message,
            timeout=_TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,  # The answer's body is never read.
        ) as answer:
            return answer.status_code
    except requests.RequestException as error:
        raise Undelivered(
            type(error).__name__
        ) from None  # Its text has the URL, which is a secret.


send_due = Outbox(Alert, _send, PATIENCE).send_due
