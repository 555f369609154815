"""What ordinary things cost the club in CPU, against a live move by socket in the same run."""

import asyncio
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from typing import Any

import orjson
import psutil

from benchmarks.load.crowd import crowd, in_turns
from benchmarks.load.servers import CLUBS, Server
from benchmarks.load.tables import SEATS, ClubTable, Table


class WholeClub(Server):
    """Counts the workers' CPU too, so that no cost can hide there."""

    @property
    def cpu_seconds(self) -> float:
        assert self.club is not None
        seconds = 0.0
        for parent in (psutil.Process(process.pid) for process in self.club.processes):
            for process in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    seconds += sum(process.cpu_times()[:2])
        return seconds


class Line:
    """One keep-alive connection. httpx would take more of the machine than the server does."""

    def __init__(self, url: str) -> None:
        self._host, _, self._port = url.partition("//")[2].partition(":")
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, token: str, **fields: Any) -> Any:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(self._host, int(self._port))
        (reader, writer), body = self._streams, orjson.dumps(fields)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {self._host}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{path}: {answer.decode()}")
        return orjson.loads(answer)

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
            self._streams = None


class DaysTable(ClubTable):
    """A game by days, whose players happen to be all there."""

    async def _post(self, path: str, token: str | None = None, **body: Any) -> Any:
        pace = {"pace": "async"} if path == "/api/v1/games" else {}
        return await super()._post(path, token, **body, **pace)


class RestTable(ClubTable):
    """Moves go by REST. The three sockets still listen, as they do to a move by socket."""

    async def sit_down(self) -> None:
        self._line = Line(self.socket_urls[0])
        await super().sit_down()

    async def move(self, answers: int = SEATS) -> None:
        assert self.turn is not None
        (wire, message), self.turn = self.turn, None
        url, token = self._seats[self.wires.index(wire)]
        fields = {name: value for name, value in orjson.loads(message).items() if name != "type"}
        self._expect(answers)
        await self._line.post(f"/api/v1/games/{url.rpartition('/')[2]}/moves", token, **fields)
        await self._all_heard

    def close(self) -> None:
        self._line.close()
        super().close()


class Seating(Table):
    """Its one "move": a table is set, two join it, and all three leave."""

    async def sit_down(self) -> None:
        self._line = Line(self.socket_urls[0])
        self._tokens = [(await self._post("/api/v1/guests"))["token"] for _ in range(SEATS)]

    async def move(self, answers: int = 0) -> None:
        game = await self._line.post("/api/v1/games", self._tokens[0], kind="thousand")
        for step, tokens in (("join", self._tokens[1:]), ("leave", self._tokens)):
            for token in tokens:
                await self._line.post(f"/api/v1/games/{game['id']}/{step}", token)

    def close(self) -> None:
        self._line.close()


LIVE = "a live move by socket"
THINGS: dict[str, type[Table]] = {
    LIVE: ClubTable,
    "a move by days, by socket": DaysTable,
    "a live move by REST": RestTable,
    "a seating": Seating,
}


async def costs(asked: Namespace) -> None:
    """Each thing is done as fast as it can be, for a second in turn."""
    commits = [None, asked.beside] if asked.beside else [None]
    for name in asked.servers or ["club-postgres", "club-embedded"]:
        async with AsyncExitStack() as stack:
            crowds = {}
            for commit in commits:
                server = stack.enter_context(CLUBS[name](commit=commit))
                for thing, table in THINGS.items():
                    whole = WholeClub(*server._replace(table=table))
                    people = await stack.enter_async_context(crowd(whole, pause=0))
                    # One at a time, or those under way would outlast their second.
                    await people.seat(1 if table is Seating else asked.tables or 30)
                    crowds[commit, thing] = people
            rounds = await in_turns(list(crowds.values()), int(asked.seconds or 7))
        measures = dict(zip(crowds, rounds, strict=True))
        for (commit, thing), measure in measures.items():
            print(
                f"{f'{name}@{commit}' if commit else name:22} {thing:26}"
                f" {measure.cpu_ms:6.2f} ms CPU,"
                f" {measure.cpu_ms / measures[commit, LIVE].cpu_ms:5.1f} × a live move;"
                f" {measure.moves_a_second:5.0f} a second, {measure.p99_ms:6.1f} ms p99",
                flush=True,
            )
