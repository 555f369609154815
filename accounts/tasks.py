from celery import shared_task

from accounts import mail, sanctions


@shared_task
def sweep() -> None:
    sanctions.lift_expired()
    mail.send_due()
