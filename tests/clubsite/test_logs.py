import json
import logging
import secrets
import sys

import pytest
from django.db import IntegrityError, OperationalError

from clubsite.operations.logs import QUIET_SECONDS, JsonFormatter, OutageFilter, TextFormatter

HAND = " ".join(["TH", "AS", "QD"])
either_format = pytest.mark.parametrize("formatter", [JsonFormatter(), TextFormatter()])


def record(message, *args, raised=None, name="games"):
    exc_info = None
    if raised:
        try:
            raise raised
        except Exception:
            exc_info = sys.exc_info()
    return logging.LogRecord(name, logging.ERROR, __file__, 1, message, args, exc_info)


@either_format
def test_an_error_that_quotes_a_hand_is_told_by_its_type_and_place(formatter):
    error = KeyError(HAND)
    error.__cause__ = IntegrityError(f"Failing row contains ({HAND})")
    for told in (
        record("a search failed", raised=error),
        record("could not: %r", error),
        record(f"future: exception={error!r}", raised=error),
        record("%(exc)s", {"name": "t", "exc": HAND}, raised=error, name="celery.app.trace"),
        record("several failed", raised=ExceptionGroup("tasks", [error])),
    ):
        line = formatter.format(told)
        assert "KeyError" in line
        assert HAND not in line
    assert "test_logs.py" in formatter.format(record("failed", raised=error))


@either_format
def test_tokens_keys_and_passwords_are_cut_from_any_message(formatter):
    token = secrets.token_hex(32)
    message = f"bearer.{token} at /g/abc?invite=hunter1&share=hunter2 via redis://:hunter3@host"
    line = formatter.format(record(message))
    assert "/g/abc" in line
    assert token not in line
    assert "hunter" not in line


@either_format
def test_a_caller_cannot_forge_a_line(formatter):
    assert "\n" not in formatter.format(record("Forbidden: %s", "/a\nERROR \ud800"))


def test_an_outage_is_told_in_its_own_words_without_a_traceback():
    fields = json.loads(JsonFormatter().format(record("no", raised=OperationalError("refused"))))
    assert fields.keys() == {"time", "level", "logger", "process", "message", "error"}
    assert fields["error"] == "OperationalError: refused"


def test_an_outage_is_told_twice_a_minute_and_a_bug_every_time():
    passes = OutageFilter().filter
    first, second, later = (record("%s", OperationalError()) for _ in range(3))
    later.created += QUIET_SECONDS
    assert [passes(first), passes(second), passes(later)] == [True, False, True]
    assert all(passes(record("%s", KeyError())) for _ in range(2))


@either_format
def test_an_error_given_by_its_class_does_not_lose_the_line(formatter):
    told = record("the handshake failed")
    told.exc_info = (type, ConnectionResetError, None)
    assert "the handshake failed" in formatter.format(told)
