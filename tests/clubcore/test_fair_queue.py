import asyncio

import pytest

from clubcore.fair_queue import FairQueue
from clubcore.problems import Problem


class Line:
    """A queue of one slot, which is taken, with room for ten jobs of a second."""

    def __init__(self, patience=60):
        self.queue = FairQueue("test", slots=1, room=10, patience=patience)
        self.served, self.jobs = [], []

    async def __aenter__(self):
        await self.queue.enter("first", 1)
        return self

    async def __aexit__(self, *_):
        for job in self.jobs:
            job.cancel()

    async def join(self, caller, seconds=1, kind=""):
        """None while the job waits, or else its refusal."""

        async def work():
            await self.queue.enter(caller, seconds, kind)
            self.served.append(caller)
            self.queue.leave()

        job = asyncio.create_task(work())
        await asyncio.sleep(0)
        if job.done():
            return job.exception()
        self.jobs.append(job)
        return None

    async def work_off(self):
        self.queue.leave()
        await asyncio.gather(*self.jobs, return_exceptions=True)
        return self.served


def on_a_loop(test):
    return lambda: asyncio.run(test())


@on_a_loop
async def test_a_full_queue_says_that_the_club_is_busy_and_when_to_come_back():
    async with Line() as line:
        assert [await line.join(f"caller {number}") for number in range(10)] == [None] * 10
        refusal = await line.join("one more")
        assert (refusal.status, refusal.members) == (503, {"rule": "busy", "retry_after": 5})
        assert len(await line.work_off()) == 10
        assert await line.join("one more") is None
        assert line.served[-1] == "one more"


@on_a_loop
async def test_neither_one_caller_nor_three_can_fill_it():
    async with Line() as line:
        taken = []
        for caller in "abc":
            refusals = [await line.join(caller, 0.1) for _ in range(100)]
            assert {(one.status, one.code) for one in refusals if one} == {(429, "rate_limited")}
            taken.append(refusals.count(None))
        assert taken == [50, 25, 12]
        assert await line.join("newcomer") is None


@on_a_loop
async def test_a_caller_who_asks_little_passes_one_who_asks_much():
    async with Line() as line:
        for caller in ("greedy", "greedy", "greedy", "modest"):
            await line.join(caller)
        assert await line.work_off() == ["greedy", "modest", "greedy", "greedy"]


@on_a_loop
async def test_a_newcomer_passes_a_crowd_that_keeps_coming_back():
    async with Line() as line:
        await line.join("first")
        await line.join("newcomer")
        assert await line.work_off() == ["newcomer", "first"]


@on_a_loop
async def test_a_caller_passes_a_crowd_that_all_want_something_else():
    async with Line() as line:
        for caller in "abc":
            await line.join(caller, kind="export")
        await line.join("newcomer", kind="lobby")
        assert await line.work_off() == ["a", "newcomer", "b", "c"]


@on_a_loop
async def test_nobody_waits_for_ever_behind_a_job_that_hangs():
    async with Line(patience=0) as line:
        with pytest.raises(Problem) as refusal:
            await line.queue.enter("next", 1)
        assert refusal.value.members["rule"] == "busy"
        line.queue.leave()
        await line.queue.enter("next", 1)


@pytest.mark.parametrize("is_called_first", [False, True])
def test_a_waiter_who_goes_leaves_the_slot_to_the_next(is_called_first):
    async def test():
        async with Line() as line:
            await line.join("goes")
            await line.join("stays")
            if is_called_first:
                line.queue.leave()
            line.jobs[0].cancel()
            if not is_called_first:
                line.queue.leave()
            await line.jobs[1]
            assert line.served == ["stays"]

    asyncio.run(test())
