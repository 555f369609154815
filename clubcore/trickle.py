"""Work on the event loop that a crowd may ask for at once, let through a little at a time.

The loop runs all that is ready before it looks at its sockets again, so 2,000 handshakes that
arrive together would hold every move up for half a second.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from weakref import WeakKeyDictionary

AT_A_GO = 4

_waiting: WeakKeyDictionary[asyncio.AbstractEventLoop, deque[Callable[[], object]]]
_waiting = WeakKeyDictionary()


def call(work: Callable[[], object]) -> None:
    """Calls `work` in its turn, after those that came before it."""
    loop = asyncio.get_running_loop()
    if loop not in _waiting:
        _waiting[loop] = deque()
        loop.call_soon(_let_some_through, loop)
    _waiting[loop].append(work)


async def turn() -> None:
    has_come = asyncio.Event()
    call(has_come.set)
    await has_come.wait()


def _let_some_through(loop: asyncio.AbstractEventLoop) -> None:
    waiting = _waiting[loop]
    for _ in range(min(AT_A_GO, len(waiting))):
        loop.call_soon(waiting.popleft())
    if waiting:
        loop.call_soon(_let_some_through, loop)
    else:
        del _waiting[loop]
