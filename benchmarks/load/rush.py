"""Sockets that open at once, and close at once when the last is in.

They have a process of their own: on the bystanders' loop, making them would delay the bystanders
more than the server does. It reads addresses and tokens as JSON, and prints the statuses.
"""

import asyncio
import json
import sys
from contextlib import suppress

import uvloop
from picows import WSError

from benchmarks.load.wire import Wire


async def rush(seats: list[tuple[str, str]]) -> list[int]:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.load.rush", stdin=pipe, stdout=pipe
    )
    try:
        statuses: list[int] = json.loads((await process.communicate(json.dumps(seats).encode()))[0])
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return statuses


async def _open_and_close(seats: list[tuple[str, str]]) -> list[int]:
    async def enter(url: str, token: str) -> Wire | None:
        with suppress(WSError, OSError):
            return await Wire.open(url, lambda *_: None, token)
        return None

    wires = await asyncio.gather(*(enter(*seat) for seat in seats))
    for wire in filter(None, wires):
        wire.close()
    return [101 if wire else 0 for wire in wires]


if __name__ == "__main__":
    print(json.dumps(uvloop.run(_open_and_close(json.load(sys.stdin)))))
