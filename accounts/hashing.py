"""Argon2, for a few callers at a time: each hash takes 100 MB, and requests have a thread each."""

import threading

from django.contrib.auth import hashers

_turns = threading.BoundedSemaphore(2)


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    def encode(self, password: str, salt: str) -> str:
        with _turns:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _turns:
            return super().verify(password, encoded)
