"""Errors as callers get them: a status, a stable code, and the cause in their language."""

import sqlite3
import sys
from http import HTTPStatus
from typing import Any

import orjson
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpResponse
from psycopg_pool import PoolTimeout

from clubcore.phrases import Language, Phrase

MEDIA_TYPE = "application/problem+json"
MAX_MESSAGE_BYTES = 64 * 1024
DATABASE_AWAY = (InterfaceError, InternalError, OperationalError)

_POSTGRESQL_DISK_FULL = "53100"


class Problem(Exception):
    """Raised by services. Keyword arguments become further members of the answer."""

    status: int
    code: str

    def __init__(self, detail: Phrase, **members: Any) -> None:
        super().__init__(detail.en)
        self.detail = detail
        self.members = members

    def body(self, language: Language) -> dict[str, Any]:
        return {
            "status": self.status,
            "title": HTTPStatus(self.status).phrase,
            "code": self.code,
            "detail": self.detail.say(language),
            **self.members,
        }

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": MEDIA_TYPE}
        if "retry_after" in self.members:
            headers["Retry-After"] = str(self.members["retry_after"])
        if self.status == HTTPStatus.UNAUTHORIZED:
            headers["WWW-Authenticate"] = "Bearer"
        return headers

    async def send(self, send: Any, language: Language, kind: str = "http.response") -> None:
        """The answer over bare ASGI, where Django is not there to give it."""
        headers = [(name.encode(), value.encode()) for name, value in self.headers().items()]
        headers.append((b"Access-Control-Allow-Origin", b"*"))
        headers.append((b"Access-Control-Expose-Headers", b"Retry-After"))
        await send({"type": f"{kind}.start", "status": self.status, "headers": headers})
        await send({"type": f"{kind}.body", "body": orjson.dumps(self.body(language))})

    def response(self, language: Language) -> HttpResponse:
        body = orjson.dumps(self.body(language))
        return HttpResponse(body, status=self.status, headers=self.headers())


class Invalid(Problem):
    status, code = 400, "invalid"


class Unauthenticated(Problem):
    status, code = 401, "unauthenticated"


class Forbidden(Problem):
    status, code = 403, "forbidden"


class NotFound(Problem):
    status, code = 404, "not_found"


class MethodNotAllowed(Problem):
    status, code = 405, "method_not_allowed"


class Conflict(Problem):
    status, code = 409, "conflict"


class TooLarge(Problem):
    status, code = 413, "too_large"


class RateLimited(Problem):
    """Give it `retry_after`, in whole seconds."""

    status, code = 429, "rate_limited"


class Unavailable(Problem):
    """Give it `retry_after`, in whole seconds."""

    status, code = 503, "unavailable"


class Internal(Problem):
    status, code = 500, "internal"


def of_status(status: int) -> Problem:
    """Stands in for an error page of Django's own."""
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Internal(
            Phrase(
                "the club has failed; the fault is in its log",
                "в клубе произошёл сбой; он записан в журнал",
            )
        )
    kind = {known.status: known for known in (Forbidden, NotFound, MethodNotAllowed)}.get(status)
    if kind:
        return kind(Phrase("this address refuses the request", "этот адрес отклонил запрос"))
    return Invalid(
        Phrase(
            "the request cannot be read: check its Host, query and cookies",
            "запрос не удалось прочитать: проверьте Host, параметры и cookie",
        )
    )


def too_large() -> TooLarge:
    return TooLarge(
        Phrase("a request or message is at most 64 KiB", "запрос или сообщение — не больше 64 КиБ")
    )


def no_such_address() -> NotFound:
    return NotFound(Phrase("there is nothing at this address", "по этому адресу ничего нет"))


def sign_in_needed() -> Unauthenticated:
    return Unauthenticated(
        Phrase(
            "send a token as 'Authorization: Bearer TOKEN'; POST /api/v1/guests gives one",
            "нужен токен в заголовке «Authorization: Bearer TOKEN»; его выдаёт POST /api/v1/guests",
        )
    )


def busy(retry_after: int = 1) -> Unavailable:
    detail = Phrase(
        "the club is busy; try again in {seconds} s",
        "клуб сейчас занят; повторите через {seconds} с",
    )
    return Unavailable(detail.fill(seconds=retry_after), retry_after=retry_after, rule="busy")


def is_busy(error: BaseException | None) -> bool:
    """Whether the database is there, and others have all its connections or its one lock."""
    cause = error and (error.__cause__ or error)
    primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return isinstance(cause, PoolTimeout) or primary_code == sqlite3.SQLITE_BUSY


def is_disk_full(error: BaseException | None) -> bool:
    """A quota reaches SQLite as an error of writing, and so counts too."""
    cause = error and (error.__cause__ or error)
    no_room = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
    return (
        getattr(cause, "sqlite_errorcode", None) in no_room
        or getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL
    )


def is_damaged_file(error: BaseException) -> bool:
    primary_code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def database_away() -> Unavailable:
    """Call it while handling one of `DATABASE_AWAY`, whose cause it then names."""
    if is_busy(sys.exception()):
        return busy()
    if is_disk_full(sys.exception()):
        return Unavailable(
            Phrase(
                "the club's disk is full, so nothing can be saved; try again later",
                "на диске клуба нет места, и сохранить ничего нельзя; повторите позже",
            ),
            retry_after=5,
        )
    return Unavailable(
        Phrase(
            "the club cannot reach its database; try again in a moment",
            "клуб не может связаться с базой данных; повторите чуть позже",
        ),
        retry_after=1,
    )
