"""The master: samples the deals that agree with what its seat has seen, and searches each."""

from collections.abc import Sequence

from games.bots.protocol import Sight
from games.bots.thousand import club
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.search.bidding import weigh_calls, weigh_dark
from games.bots.thousand.search.cardplay import weigh_cards
from games.bots.thousand.search.declaring import weigh_contracts, weigh_partings
from games.bots.thousand.search.outlook import Effort, Outlook, Outlooks
from games.bots.thousand.search.stakes import Stakes
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.engine.thousand import Thousand

_HABIT = 0.3  # A gain smaller than this is noise, and the usual move is easier to learn from.


def move(known: Knowledge) -> str:
    return choose(known, Effort())[0]


def choose(known: Knowledge, effort: Effort) -> tuple[str, Outlooks]:
    usual = club.move(known)
    outlooks = weigh(known, effort, also=[usual])
    return max(outlooks, key=lambda move: outlooks[move].value + _HABIT * (move == usual)), outlooks


def weigh(known: Knowledge, effort: Effort, also: Sequence[str] = ()) -> Outlooks:
    """The outlook of every move that may be the best, and of those in `also`."""
    match known.step:
        case "blind":
            outlooks = weigh_dark(known, effort)
        case "auction":
            outlooks = weigh_calls(known, effort, also)
        case "discard":
            outlooks = weigh_partings(known, effort, also)
        case "contract":
            outlooks = weigh_contracts(known, effort)
        case _:
            outlooks = weigh_cards(known, effort)
    best = max(outlooks.values(), key=lambda outlook: outlook.value)
    if "redeal" in known.legal:
        outlooks["redeal"] = Outlook(0, best.chance)
    if "concede" in known.legal:
        stakes = Stakes(known, known.players, dark=False)
        outlooks["concede"] = Outlook(stakes.of_conceding(known.terms.contract), best.chance)
    return outlooks


def warm_up() -> None:
    """Every search runs in a round that is played to its first card."""
    rules, shuffler = Thousand(), Shuffler("00")
    state = rules.initial(Config(3, {}))
    events = rules.begin(state, shuffler)
    while not state.play.trick:
        for event in events:
            state = rules.evolve(state, event)
        (seat,) = rules.to_act(state)
        known = Knowledge(
            Sight(seat, {}, rules.view(state, Viewer(seat)), rules.legal(state, seat))
        )
        weigh(known, Effort(0))
        events = rules.decide(state, seat, club.cautious_move(known), shuffler)
