"""Reviews of finished games, made on the searches' queue."""

import time
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.utils import timezone

from clubcore import queues
from clubcore.threads import BatchSender
from games.bots.registry import BOTS
from games.engine.table.evolve import is_table_event
from games.engine.table.state import Table
from games.log import read
from games.models import Review
from games.play import access, advice

STALLED = timedelta(seconds=90)
_REPORT_SECONDS = 0.3
_TASK = "games.tasks.review"
Status = Review.Status


def request(table: Table) -> Review:
    """Starts the review of a game, which has one, whoever asks for it and however often."""
    access.ensure_open(table)
    advice.bots_of(table.terms.kind)
    fresh = {"status": Status.QUEUED, "progress": 0, "touched_at": timezone.now()}
    review, is_new = Review.objects.get_or_create(game_id=table.id, defaults=fresh)
    if is_new or Review.objects.filter(game=table.id, status=Status.FAILED).update(**fresh):
        transaction.on_commit(lambda: _sender.send(table.id))
        review.refresh_from_db()
    return review


def make(game_id: str) -> None:
    review = Review.objects.filter(game=game_id)
    if not review.filter(status=Status.QUEUED).update(
        status=Status.RUNNING, touched_at=timezone.now()
    ):
        return
    reported = time.monotonic()

    def report(progress: float) -> None:
        nonlocal reported
        queues.give_way()
        if time.monotonic() - reported >= _REPORT_SECONDS:
            reported = time.monotonic()
            review.filter(status=Status.RUNNING).update(
                progress=progress, touched_at=timezone.now()
            )

    table, events = read.load_with_events(game_id, 0)
    played = [event for event in events if not is_table_event(event)]
    try:
        notes, findings = (
            BOTS[table.terms.kind].review(table.terms.config, played, report)
            if played
            else ([], {})
        )
    except Exception:
        review.update(status=Status.FAILED)
        raise
    stored = [note._asdict() | {"why": note.why._asdict()} for note in notes]
    review.update(status=Status.DONE, progress=1, notes=stored, findings=findings)


def resume_stalled() -> None:
    """Queues again those whose worker died, or whose task the broker lost."""
    unfinished = Review.objects.filter(status__in=[Status.QUEUED, Status.RUNNING])
    # This runs in the worker that holds them, which so tells any other that they are not lost.
    if held := queues.held_arguments(_TASK):
        unfinished.filter(game__in=held).update(touched_at=timezone.now())
    stalled = unfinished.filter(touched_at__lt=timezone.now() - STALLED)
    game_ids = list(stalled.values_list("game", flat=True))
    stalled.filter(game__in=game_ids).update(status=Status.QUEUED, touched_at=timezone.now())
    _enqueue(game_ids)


def _enqueue(game_ids: list[str]) -> None:
    for game_id in game_ids:
        current_app.send_task(_TASK, [game_id], queue="searches")


_sender = BatchSender("reviews", _enqueue)
