from celery import shared_task

from games.company.matchmaking import quick_match, tickets
from games.company.notifications import turns


@shared_task
def sweep() -> None:
    turns.send_reminders()
    tickets.carry_out_due()
    quick_match.match_all()
