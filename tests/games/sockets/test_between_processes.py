import copy

import httpx

from tests.support.callers import Caller, seated
from tests.support.waiting import free_port


def test_moves_alternate_between_two_processes_while_no_ring_gets_through(start_club):
    """On PostgreSQL, Redis is stopped; two embedded servers have no broker between them at all."""
    first = start_club(CLUB_LIVE_MOVE_SECONDS=600)
    second = copy.copy(first)
    second.url = f"http://127.0.0.1:{(port := free_port())}"
    second.http = httpx.Client(base_url=second.url, trust_env=False)
    first.serve(port)
    game_id, people = seated(first.guests(3))
    sockets = [
        [Caller(site, person.token).socket(f"/games/{game_id}?after=0") for person in people]
        for site in (first, second)
    ]
    for turn in range(24):
        if turn == 6 and hasattr(first, "redis"):
            first.redis.stop()
        seat = people[0].game(game_id)["to_act"][0]
        ack = sockets[turn % 2][seat].move(people[seat].game(game_id)["legal"][0])
        assert ack["type"] == "ack", ack
    for socket in (*sockets[0], *sockets[1]):
        socket.until_seq(ack["seq"])
        assert [event["seq"] for event in socket.events] == list(range(1, ack["seq"] + 1))
