"""A full tournament, ready to start."""

import time
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from uuid import uuid4

import httpx


async def _post(http: httpx.AsyncClient, path: str, token: str = "", **body: Any) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return (await http.post(f"/api/v1{path}", json=body, headers=headers)).raise_for_status().json()


class Tournament(NamedTuple):
    http: httpx.AsyncClient
    path: str
    organiser: str
    people: int

    @classmethod
    async def announced(cls, http: httpx.AsyncClient, people: int) -> "Tournament":
        account = {"username": f"Organiser {uuid4().hex[:6]}", "password": uuid4().hex}
        token = (await _post(http, "/accounts", **account))["token"]
        start = (datetime.now(UTC) + timedelta(days=1)).isoformat()
        made = await _post(http, "/tournaments", token, name="Friday", starts_at=start)
        path = f"/tournaments/{made['id']}"
        for _ in range(people):
            await _post(http, f"{path}/join", (await _post(http, "/guests"))["token"])
        return cls(http, path, token, people)

    async def seconds_to_deal(self) -> float:
        """The start is answered once every game is stored."""
        began = time.monotonic()
        started = await _post(self.http, f"{self.path}/start", self.organiser)
        assert 3 * len(started["games"]) >= self.people
        return time.monotonic() - began
