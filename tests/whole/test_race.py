import json
import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.callers import seated

CARD_OR_PLACE = re.compile(r'"([A2-9TJQK][SCDH]|t\d|\w+>\w+)"')


def test_four_race_flat_out_with_no_move_refused_and_no_rivals_card_shown(club):
    game_id, people = seated(club.guests(4), "forty_thieves", seats=4)
    path, spectator = f"/games/{game_id}", club.guest()
    watching = spectator.socket(f"{path}?after=0")
    sockets = [person.socket(f"{path}?after=0") for person in people]

    def race(seat):
        socket, made = sockets[seat], []
        socket.checks_contract = False
        socket.receive()
        for _ in range(20 + 10 * seat):
            for kind in (">f", "draw"):
                for move in [move for move in socket.game["legal"] if move.endswith(kind)][:1]:
                    ack = socket.move(move, id=str(len(made)), seen=socket.game["seq"])
                    assert ack["type"] == "ack", ack
                    socket.until_seq(ack["seq"])
                    made.append(move)
        return made

    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(race, range(4)))
    seq = people[0].move(game_id, "resign")["seq"]

    shown = [
        spectator.get(f"{path}{route}").text for route in ("", "/events", f"/replay?seq={seq}")
    ]
    shown.append(json.dumps([watching.until_seq(seq), watching.events]))
    assert not CARD_OR_PLACE.search("".join(shown))
    for seat, (person, socket) in enumerate(zip(people, sockets, strict=True)):
        state = socket.until_seq(seq)["state"]
        assert socket.events == person.events(game_id)
        rivals = [event for event in socket.events if event["seat"] not in (seat, None)]
        assert not CARD_OR_PLACE.search(json.dumps([rivals, state["boards"]]))
        on_my_board = sum(map(len, [*state["tableau"], *state["foundations"], state["waste"]]))
        assert len(CARD_OR_PLACE.findall(json.dumps(state))) == on_my_board == 104 - state["stock"]

    for person in people[1:]:
        person.move(game_id, "resign")
    assert watching.until_event("game_finished")["data"]["reason"] == "ranked"
    for seat in range(4):
        logged = [e["move"] for e in spectator.events(game_id) if e["seat"] == seat and "move" in e]
        assert logged == [*made[seat], "resign"]
    for socket in (watching, *sockets):
        socket.close()
