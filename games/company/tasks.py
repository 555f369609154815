from celery import shared_task

from games.company.matchmaking import quick_match, tickets
from games.company.notifications import digests, turns
from games.company.results import ratings


@shared_task
def sweep() -> None:
    turns.send_reminders()
    digests.send_due()
    tickets.carry_out_due()
    quick_match.match_all()
    ratings.catch_up()
