"""Sends the pushes that are due."""

from datetime import timedelta
from http import HTTPStatus

import orjson
from django.conf import settings

from accounts import club, notices
from accounts.models import Notice, Push, PushSubscription
from accounts.outbox import Outbox, Undelivered
from accounts.push import keys, subscriptions

PATIENCE = timedelta(days=1)
_TIMEOUT_SECONDS = 5
_LONGEST_TEXT = 500  # A push holds 4 KB.


def _send(push: Push) -> None:
    unread = Notice.objects.filter(id=push.notice_id, read=False).select_related("player")
    if (notice := unread.first()) is None or notices.is_looking(notice.player, notice.link):
        return
    subscription = subscriptions.of(notice.player).filter(id=push.subscription_id).first()
    if subscription is None or not subscriptions.is_known(subscription.endpoint):
        return
    status = _post(subscription, notice)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        subscription.delete()
    elif status >= HTTPStatus.MULTIPLE_CHOICES:
        may_pass = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
        raise Undelivered(f"the service answered {status}", is_hopeless=not may_pass)


def _post(subscription: PushSubscription, notice: Notice) -> int:
    # Here, since the library loads aiohttp, which no other process needs.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    message = {
        "title": club.current().name,
        "text": notice.text.say(notice.player.preferred_language)[:_LONGEST_TEXT],
        "kind": notice.kind,
        "link": notice.link,
    }
    secrets = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0  # A service must not be able to send the club elsewhere.
        try:
            answer = webpush(
                {"endpoint": subscription.endpoint, "keys": secrets},
                orjson.dumps(message),
                vapid_private_key=Vapid(keys.private()),
                vapid_claims={"sub": _contact()},
                timeout=_TIMEOUT_SECONDS,
                ttl=round(PATIENCE.total_seconds()),
                headers={"Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as refusal:
            answer = refusal.response
        except requests.RequestException as error:
            # Its text has the endpoint, which is a secret.
            is_redirect = isinstance(error, requests.TooManyRedirects)
            raise Undelivered(type(error).__name__, is_hopeless=is_redirect) from error
    return int(getattr(answer, "status_code", HTTPStatus.BAD_REQUEST))


def _contact() -> str:
    """Whom a service may write to about this sender."""
    host = settings.CLUB_PUBLIC_URL.partition("://")[2].partition(":")[0]
    return f"https://{host}" if "." in host else "mailto:club@localhost"


send_due = Outbox(Push, _send, PATIENCE).send_due
