"""Callers of the REST API, each from an address of their own, as a proxy would report it."""

import asyncio
from collections import Counter
from ipaddress import IPv4Address
from itertools import count
from typing import Any, NamedTuple

import aiohttp
import orjson

BEHIND_A_PROXY = {"CLUB_TRUSTED_PROXIES": "127.0.0.1"}  # So that the club believes the addresses.
_addresses = count(int(IPv4Address("198.18.0.1")))  # A range that is kept for benchmarks.


def new_address() -> str:
    return str(IPv4Address(next(_addresses)))


def new_session(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        url,
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=120),
        auto_decompress=False,
        skip_auto_headers=["Accept-Encoding"],
    )


class Answer(NamedTuple):
    status: int
    body: bytes
    retry_after: float


class Person:
    def __init__(self, http: aiohttp.ClientSession, token: str = "", id: str = "") -> None:
        self.http, self.token, self.id = http, token, id
        self.headers = {"X-Forwarded-For": new_address()}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    @classmethod
    async def guest(cls, http: aiohttp.ClientSession) -> "Person":
        made = await cls(http).post("/guests")
        return cls(http, made["token"], made["player"]["id"])

    async def call(self, method: str, path: str, body: Any = None) -> Answer:
        """A connection that fails has the status 0."""
        data = None if body is None else orjson.dumps(body)
        try:
            async with self.http.request(
                method, f"/api/v1{path}", data=data, headers=self.headers
            ) as sent:
                wait = float(sent.headers.get("Retry-After", 0))
                return Answer(sent.status, await sent.read(), wait)
        except (aiohttp.ClientError, TimeoutError):
            return Answer(0, b"", 1)

    async def get(self, path: str) -> Any:
        return await self._insist("GET", path, None)

    async def post(self, path: str, **body: Any) -> Any:
        return await self._insist("POST", path, body)

    async def _insist(self, method: str, path: str, body: Any) -> Any:
        while (answer := await self.call(method, path, body)).status in (429, 503):
            await asyncio.sleep(answer.retry_after)
        if not 200 <= answer.status < 300:
            raise RuntimeError(f"{method} {path}: {answer.status} {answer.body.decode()}")
        return orjson.loads(answer.body)


async def seated(people: list[Person], **wish: Any) -> str:
    """Returns the id of a game of Thousand that these people have begun."""
    game_id: str = (await people[0].post("/games", **{"kind": "thousand"} | wish))["id"]
    for person in people[1:]:
        await person.post(f"/games/{game_id}/join")
    return game_id


def spelled_statuses(statuses: Counter[int]) -> str:
    return ", ".join(f"{times} × {status}" for status, times in sorted(statuses.items()))
