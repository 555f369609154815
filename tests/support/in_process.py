"""The club's API in the test's own process, on the test database. Celery does not run."""

from django.test import Client

from tests.support.callers import Caller


class Api:
    checks_contract = True

    def send(self, method, path, body, headers):
        return Client().generic(method, path, body or b"", "application/json", headers=headers)

    @property
    def stranger(self):
        return Caller(self)

    def guest(self):
        return Caller.guest(self)

    def guests(self, count):
        return [self.guest() for _ in range(count)]
