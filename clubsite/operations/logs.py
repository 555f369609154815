"""Log lines: JSON for a collector, or text for a terminal. Neither holds a secret.

An error's own words may quote a hand or a row, so they are given only for the kinds of error that
are listed here. For any other, its type and its traceback must do.
"""

import logging
import re
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import orjson
import psycopg
import redis
from django.core.exceptions import DisallowedHost
from kombu.exceptions import OperationalError as BrokerError

from clubcore.problems import DATABASE_AWAY

QUIET_SECONDS = 30

_OUTAGES = (
    *DATABASE_AWAY,
    psycopg.OperationalError,
    redis.ConnectionError,
    redis.TimeoutError,
    BrokerError,
    ConnectionError,
)
_NO_BUGS = (*_OUTAGES, DisallowedHost)
_QUOTABLE = (*_NO_BUGS, OSError, redis.RedisError, AttributeError, ImportError, NameError)
_SECRETS = [
    (re.compile(r"(/[^\s?\"']*)\?[^\s\"']+"), r"\1"),  # A query may hold an invite or a share key.
    (re.compile(r"[0-9a-f]{64}"), "…"),  # A token, or a game's seed.
    (re.compile(r"(://[^\s:/@]*:)\S+@"), r"\1…@"),  # The password in a URL.
]


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return orjson.dumps(_fields(record)).decode()


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        message = " ".join(fields["message"].split())  # What a caller sent cannot forge a line.
        line = f"{fields['time']} {record.levelname} {record.name}: {message}"
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


class OutageFilter(logging.Filter):
    """An outage fails every sweep and request alike. Each place tells of it twice a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._told_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        is_unavailable = getattr(record, "status_code", None) == 503
        is_unavailable |= getattr(record, "is_outage", False)
        if not is_unavailable and not any(isinstance(e, _OUTAGES) for e in _errors(record)):
            return True
        place = (record.pathname, record.lineno)
        if abs(record.created - self._told_at.get(place, 0)) < QUIET_SECONDS:
            return False
        self._told_at[place] = record.created
        return True


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "process": record.process,
        "message": _message(record),
    }
    if record.name == "uvicorn.access" and isinstance(record.args, tuple):
        client, method, path, _, status = record.args
        fields |= {"client": client, "method": method, "path": _clean(str(path)), "status": status}
    # A library may give an error's class in the place of the error.
    if isinstance(error := record.exc_info and record.exc_info[1], BaseException):
        fields["error"] = _described(error)
        if not isinstance(error, _NO_BUGS):
            fields["traceback"] = "\nwhich led to:\n".join(map(_traceback, [*_chain(error)][::-1]))
    return fields


def _message(record: logging.LogRecord) -> str:
    if record.name == "celery.app.trace" and isinstance(record.args, dict):
        # Celery has made its own text of the error.
        error = record.exc_info and record.exc_info[1]
        return f"{record.args.get('name')} failed: {_described(error) if error else 'no result'}"
    message = record.getMessage()
    for error in _errors(record):
        if not isinstance(error, _QUOTABLE):
            for quoted in filter(None, (repr(error), str(error))):
                message = message.replace(quoted, type(error).__name__)
    return _clean(message)


def _errors(record: logging.LogRecord) -> Iterator[BaseException]:
    for given in (record.msg, *(record.args or ()), *(record.exc_info or ())):
        if isinstance(given, BaseException):
            yield given


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen: list[BaseException] = []
    while error is not None and error not in seen:
        yield error
        seen.append(error)
        error = error.__cause__ or error.__context__


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    own = f"Traceback (most recent call last):\n{frames}{_described(error)}"
    return "\n".join([own, *map(_traceback, members)])


def _described(error: BaseException) -> str:
    name = type(error).__name__
    return f"{name}: {_clean(str(error))}" if isinstance(error, _QUOTABLE) else name


def _clean(text: str) -> str:
    for secret, replacement in _SECRETS:
        text = secret.sub(replacement, text)
    return text.encode(errors="replace").decode()
