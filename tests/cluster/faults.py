"""What goes wrong. Each fault lasts about `seconds`, and puts back what it took away."""

import math
import signal
import time
from dataclasses import dataclass, field
from random import Random

import redis

from tests.cluster.crowd import Crowd
from tests.support.cluster import PATIENCE, WEBS, WORKERS, Cluster
from tests.support.waiting import eventually

SECOND_BEAT = "second-beat"


@dataclass
class Saboteur:
    cluster: Cluster
    crowd: Crowd
    chance: Random
    outages: list = field(default_factory=list)  # When PostgreSQL went and came, in milliseconds.
    refusals: list = field(default_factory=list)  # How long each 503 took meanwhile.

    def commit(self, fault, seconds):
        """Returns how long the club took to be whole again, once the fault was over."""
        getattr(self, fault)(seconds)
        ended = time.monotonic()
        self.cluster.wait_until_well()
        recovery = time.monotonic() - ended
        if fault == "kill_worker":  # One that is still starting would exit if PostgreSQL went next.
            self.cluster.wait_until_well(WORKERS)
        if self.crowd.impatient_are_away:
            self.cluster.wait_until_well()  # A whole sweep has now seen the club up.
            self.crowd.impatient_are_away = False
        return recovery

    def kill_web(self, seconds):
        self._kill(self.chance.choice(WEBS), seconds)

    def kill_clocks(self, seconds):
        self._kill("clocks", seconds)

    def kill_worker(self, seconds):
        self._kill(self.chance.choice(WORKERS), seconds)

    def kill_beat(self, seconds):
        self._kill("beat", seconds)

    def run_two_beats(self, seconds):
        self.cluster.launch(SECOND_BEAT, like="beat")
        self.cluster.wait_until_well([SECOND_BEAT])
        time.sleep(seconds)
        assert self.cluster.stop(SECOND_BEAT) == 0

    def flush_redis(self, seconds):
        with redis.Redis.from_url(self.cluster.redis.url) as client:
            for _ in range(1 + int(5 * seconds)):
                client.flushall()
                time.sleep(0.2)

    def restart_redis(self, seconds):
        self.cluster.redis.process.kill()
        try:
            self._expect_health(200, database="ok", broker="down")
            time.sleep(seconds)
            self.wait_for_moves("moves while Redis is away")
        finally:
            self.cluster.redis.process.wait()
            self.cluster.redis.start()

    def restart_postgres(self, seconds):
        """The impatient give up waiting, and come back only once the clocks run again."""
        postgres = self.cluster.postgres
        postgres.stop_signal = self.chance.choice([signal.SIGINT, signal.SIGQUIT])  # Or a crash.
        postgres.stop()
        try:
            went, earlier = time.time(), len(self.crowd.unavailable)
            eventually(lambda: len(self.crowd.unavailable) >= earlier + 10, PATIENCE, "503s")
            self._expect_health(503, database="down")
            self.crowd.impatient_are_away = True
            time.sleep(max(0, went + seconds - time.time()))
            self.refusals += self.crowd.unavailable[earlier:]
            self.outages.append((1000 * went, 1000 * time.time()))
        finally:
            postgres.start()

    def freeze_web(self, seconds):
        self._freeze(self.chance.choice(WEBS), seconds)

    def freeze_celery(self, seconds):
        self._freeze(self.chance.choice([*WORKERS, "beat"]), seconds)

    def restart_web_gently(self, seconds):
        name = self.chance.choice(WEBS)
        assert self.cluster.stop(name) == 0
        time.sleep(seconds)
        self.cluster.launch(name)

    def wait_for_moves(self, what="moves"):
        enough = self.crowd.acks + 20
        eventually(lambda: self.crowd.acks >= enough, PATIENCE, what)

    def _kill(self, name, seconds):
        self.cluster.stop(name, signal.SIGKILL)
        time.sleep(seconds)
        self.cluster.launch(name)

    def _freeze(self, name, seconds):
        self.cluster.running[name].send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self.cluster.running[name].send_signal(signal.SIGCONT)

    def _expect_health(self, status, **parts):
        def is_told():
            answers = [self.cluster.ask(web, "/healthz") for web in WEBS]
            return all(
                a.status_code == status and parts.items() <= a.json().items() for a in answers
            )

        eventually(is_told, what=f"/healthz to tell of {parts}")


# A process is taken for dead after 10 s, and a silence of 5 s is an outage.
SHORT = {
    "kill_web": 0,
    "kill_clocks": 0,
    "kill_beat": 0,
    "run_two_beats": 2,
    "flush_redis": 1,
    "restart_redis": 2,
    "restart_postgres": 7,
    "freeze_web": 12,
}
LONG = {
    "kill_web": (0, 15),
    "kill_clocks": (0, 10),
    "kill_worker": (0, 10),
    "kill_beat": (0, 10),
    "run_two_beats": (3, 10),
    "flush_redis": (0, 5),
    "restart_redis": (0, 30),
    "restart_postgres": (7, 35),
    "freeze_web": (2, 25),
    "freeze_celery": (2, 25),
    "restart_web_gently": (0, 5),
}


def short_plan(seed):
    return Random(seed).sample(list(SHORT.items()), len(SHORT))


def long_plan(seed, rounds, longest=math.inf):
    chance = Random(seed)
    names = [name for _ in range(rounds) for name in chance.sample(list(LONG), len(LONG))]
    return [(name, min(chance.uniform(*LONG[name]), longest)) for name in names]
