from celery import shared_task

from accounts import mail, names, sanctions, traces
from accounts.push import sending
from accounts.sessions import SessionStore


@shared_task
def sweep() -> None:
    sanctions.lift_expired()
    SessionStore.clear_expired()
    mail.send_due()


@shared_task
def send_pushes() -> None:
    sending.send_due()


@shared_task
def tidy() -> None:
    traces.drop_old()
    names.mend_looks()
