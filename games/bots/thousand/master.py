"""The master: samples the deals that agree with what its seat has seen, and searches each."""

from collections.abc import Sequence

from games.bots.protocol import Sight
from games.bots.thousand import club
from games.bots.thousand.cardsets import points
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import read_play
from games.bots.thousand.position import DECLARER, beating
from games.bots.thousand.search.bidding import weigh_calls, weigh_dark, weigh_talons
from games.bots.thousand.search.cardplay import weigh_cards
from games.bots.thousand.search.declaring import weigh_contracts, weigh_partings
from games.bots.thousand.search.outlook import Effort, Outlook, Outlooks
from games.bots.thousand.search.stakes import Stakes
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.engine.thousand import Thousand

_HABIT = 0.3  # A gain smaller than this is noise, and the usual move is easier to learn from.
_SLIGHT = 0.02  # So is a smaller change in the chance of a contract.
_AS_GOOD_AS_MADE = 0.9
_TEN_OVER_KING = 6
_EYESORE = 20  # Only so much more, as a third bolt avoided, excuses an ace or a ten thrown then.


def move(known: Knowledge) -> str:
    return choose(known, Effort())[0]


def choose(known: Knowledge, effort: Effort) -> tuple[str, Outlooks]:
    usual = club.move(known)
    outlooks = weigh(known, effort, also=[usual])
    return (usual if usual == "claim" else best_of(outlooks, known, usual)), outlooks


def best_of(outlooks: Outlooks, known: Knowledge, usual: str | None = None) -> str:
    """The move worth most. Among those of about equal worth, the one that a person would make."""

    def appeal(move: str) -> float:
        return outlooks[move].value + _HABIT * (move == usual) - _waste(move, outlooks, known)

    return max((move for move in outlooks if move != "claim"), key=appeal)


def _waste(move: str, outlooks: Outlooks, known: Knowledge) -> int:
    """The points that a defender throws on the declarer's trick without hurting the contract.

    They are kept from the other defender, which is worth a little, but it looks like collusion.
    """
    position = known.position
    if not position.trick or known.me == DECLARER or position.winner != DECLARER:
        return 0
    cheapest = min(outlooks, key=lambda other: points(read_play(other)))
    hurts = outlooks[move].chance < outlooks[cheapest].chance - _SLIGHT
    if hurts or read_play(move) & beating(position):
        return 0
    wasted = points(read_play(move)) - points(read_play(cheapest))
    glares = wasted >= _TEN_OVER_KING and outlooks[move].chance > _AS_GOOD_AS_MADE
    return wasted + _EYESORE * glares


def weigh(known: Knowledge, effort: Effort, also: Sequence[str] = ()) -> Outlooks:
    """The outlook of every move that may be the best, and of those in `also`."""
    match known.step:
        case "blind":
            outlooks = weigh_dark(known, effort)
        case "auction":
            outlooks = weigh_calls(known, effort, also)
        case "talon":
            outlooks = weigh_talons(known, effort)
        case "discard":
            outlooks = weigh_partings(known, effort, also)
        case "contract":
            outlooks = weigh_contracts(known, effort)
        case _:
            outlooks = weigh_cards(known, effort)
    best = max(outlooks.values(), key=lambda outlook: outlook.value)
    if "claim" in known.legal:
        outlooks["claim"] = best
    if "redeal" in known.legal:
        outlooks["redeal"] = Outlook(0, best.chance)
    if "concede" in known.legal:
        stakes = Stakes(known, known.players, dark=False)
        outlooks["concede"] = Outlook(stakes.of_conceding(known.terms.contract), best.chance)
    return outlooks


def warm_up() -> None:
    """Every search runs in a round that is played to its first card. Two need no other code."""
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
