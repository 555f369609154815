"""The club's API in the test's own process, on the test database. Celery does not run."""

import time

import time_machine
from django.db.models import F
from django.test import Client

from games.models import Process, Uptime
from tests.support.callers import Caller


class Api:
    checks_contract = True

    def __init__(self):
        self._journeys = []

    def move_time(self, by):
        """Until `restore_time`. The heartbeats move along, so that it is no outage."""
        self._journeys.append(time_machine.travel(time.time() + by.total_seconds()))
        self._journeys[-1].start()
        for model in (Process, Uptime):
            model.objects.filter(beat__gt=0).update(beat=F("beat") + by.total_seconds() * 1000)

    def restore_time(self):
        while self._journeys:
            self._journeys.pop().stop()

    def send(self, method, path, body, headers):
        return Client().generic(method, path, body or b"", "application/json", headers=headers)

    @property
    def stranger(self):
        return Caller(self)

    def guest(self):
        return Caller.guest(self)

    def guests(self, count):
        return [self.guest() for _ in range(count)]
