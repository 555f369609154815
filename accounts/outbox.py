"""Sends mail and pushes. Each is a row until it is sent, so no crash or lost broker loses one."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta
from typing import Generic, TypeVar

from django.utils import timezone

from accounts.models import Outgoing

Row = TypeVar("Row", bound=Outgoing)

_LEASE = timedelta(minutes=5)  # A sender that has been silent for so long has died.
_LONGEST_PAUSE_SECONDS = 900
_BATCH = 100

logger = logging.getLogger(__name__)


class Undelivered(Exception):
    def __init__(self, cause: object, *, is_hopeless: bool = False) -> None:
        super().__init__(cause)
        self.is_hopeless = is_hopeless


class Outbox(Generic[Row]):
    """`send` raises `Undelivered`, and the row is then tried again, ever less often."""

    def __init__(self, model: type[Row], send: Callable[[Row], None], patience: timedelta) -> None:
        self._rows = model._default_manager
        self._name = model._meta.model_name
        self._send = send
        self._patience = patience
        self._sending = threading.Lock()

    def send_due(self) -> None:
        # One thread of a worker at most waits for a slow server; the rest do the other chores.
        if not self._sending.acquire(blocking=False):
            return
        try:
            for row in self._rows.filter(due_at__lte=timezone.now()).order_by("due_at")[:_BATCH]:
                self.deliver(row)
        finally:
            self._sending.release()

    def deliver(self, row: Row) -> None:
        """Sends a row, unless another worker that has read it came first."""
        stored, attempt = self._rows.filter(pk=row.pk), row.attempts + 1
        unclaimed = stored.filter(attempts=row.attempts, due_at=row.due_at)
        if not unclaimed.update(attempts=attempt, due_at=timezone.now() + _LEASE):
            return
        try:
            self._send(row)
        except Undelivered as error:
            if not error.is_hopeless and timezone.now() < row.created_at + self._patience:
                pause = min(2**attempt, _LONGEST_PAUSE_SECONDS)
                logger.warning("%s %s is tried again in %s s: %s", self._name, row.pk, pause, error)
                stored.update(due_at=timezone.now() + timedelta(seconds=pause))
                return
            logger.error("%s %s cannot be delivered: %s", self._name, row.pk, error)
        stored.delete()
