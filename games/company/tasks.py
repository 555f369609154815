from celery import shared_task

from games.company import quick_match, tickets, turns


@shared_task
def sweep() -> None:
    turns.send_reminders()
    tickets.carry_out_due()
    quick_match.match_all()
