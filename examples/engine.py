"""Plays Thousand on the bare engine, then seats a bot of one's own in the arena.

Run it from the checkout: python -m examples.engine
"""

from benchmarks import arena
from games.bots.protocol import Sight
from games.bots.registry import BOTS
from games.engine.options import resolve
from games.engine.protocol import Config, Viewer
from games.engine.registry import RULES
from games.engine.shuffle import Shuffler


def my_bot(sight: Sight) -> str:
    """Never bids unless it must, and otherwise plays as `club`."""
    return "pass" if "pass" in sight.legal else BOTS["thousand"].move(sight, "club")


rules, shuffler = RULES["thousand"], Shuffler("00" * 32)
config = Config(seats=3, options=resolve(rules.options, rules.presets, {"rounds": 3}))
state = rules.initial(config)
events = rules.begin(state, shuffler)
while True:
    for event in events:
        state = rules.evolve(state, event)
    if outcome := rules.outcome(state):
        break
    (seat,) = rules.to_act(state)
    sight = Sight(seat, config.options, rules.view(state, Viewer(seat)), rules.legal(state, seat))
    events = rules.decide(state, seat, my_bot(sight), shuffler)
print(outcome)

arena.PLAYERS["mine"] = my_bot
tally = arena.play_match("mine", "novice", games=30, first_seed=1, config=config)
print(arena.summary("mine", "novice", tally))
