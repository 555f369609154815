import asyncio
from functools import partial
from itertools import pairwise

from clubcore import trickle


def test_a_crowd_goes_in_order_and_other_work_gets_in_between_every_few():
    done, seen = [], [0]

    async def scenario():
        for number in range(50):
            trickle.call(partial(done.append, number))
        while len(done) < 50:
            await asyncio.sleep(0)
            seen.append(len(done))

    asyncio.run(scenario())
    assert done == list(range(50))
    assert max(b - a for a, b in pairwise(seen)) == trickle.AT_A_GO


def test_work_that_fails_holds_up_nobody():
    async def scenario():
        trickle.call(lambda: 1 / 0)
        await trickle.turn()
        return "through"

    assert asyncio.run(asyncio.wait_for(scenario(), 60)) == "through"
