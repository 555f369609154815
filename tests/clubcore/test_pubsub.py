"""Two processes' pub/subs in one, on a real Redis."""

import asyncio
import os

import pytest
from channels.layers import channel_layers

from clubcore import pubsub
from tests.support import services


@pytest.fixture
def redis(settings):
    if not services.are_installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this needs Redis")
    with services.Redis() as running:
        settings.REDIS_URL = running.url
        backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
        settings.CHANNEL_LAYERS = {
            "default": {"BACKEND": backend, "CONFIG": {"hosts": [running.url]}}
        }
        yield


def test_news_is_held_and_merged_until_another_process_claims_it(redis):
    async def play():
        here, there, heard = pubsub.PubSub(), pubsub.PubSub(), asyncio.Queue()
        there.subscribe("game:1", heard.put_nowait)
        async with asyncio.timeout(30):
            here.subscribe("ready", heard.put_nowait)
            running = [asyncio.create_task(one.run()) for one in (here, there)]
            assert [await heard.get(), await heard.get()] == 2 * [pubsub.MAYBE_MISSED]

            for seq in (1, 2, 3):
                here.publish_latest_elsewhere("game:1", {"seq": seq})
                here.publish_latest_elsewhere("game:2", {"seq": seq})
            assert await heard.get() == {"seq": 3}
            there.publish_elsewhere("ready", {})  # It follows the claim.
            assert await heard.get() == {}

            there.subscribe("game:2", heard.put_nowait)
            for seq in (4, 5):
                here.publish_latest_elsewhere("game:2", {"seq": 10 * seq})
                here.publish_latest_elsewhere("game:1", {"seq": seq})
            assert [(await heard.get())["seq"] for _ in range(3)] == [4, 5, 50]

            worker = pubsub.PubSub()  # It does not run, and so would never send what it held.
            worker.publish_latest_elsewhere("game:2", {"seq": 60})
            assert await heard.get() == {"seq": 60}
        for task in running:
            task.cancel()
        await channel_layers["default"].flush()

    asyncio.run(play())
