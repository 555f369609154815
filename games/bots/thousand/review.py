"""The decisions that cost most, judged as the master would have from the player's own chair."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.bots.protocol import Note, Review, Sight
from games.bots.thousand import master
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import verb_of
from games.bots.thousand.position import DECLARER
from games.bots.thousand.reasons import reason_for
from games.bots.thousand.reasons.words import in_percent, in_points, sentences
from games.bots.thousand.search.outlook import Effort
from games.engine.events import Event
from games.engine.protocol import Config, Viewer
from games.engine.thousand import Thousand
from games.engine.thousand.deck import TWO
from games.engine.thousand.state import State

NOTES_A_SEAT = 5
LEAST_COST = 10  # Points. Sampling cannot tell a smaller loss from none.
_SUSPECTS_A_SEAT = 12
_FIRST_LOOK = 200  # The whole first look costs at most this many master's moves.
_SECOND_LOOK = Effort(3, salt=1)
_RULES = Thousand()


class Decision(NamedTuple):
    seq: int
    seat: int
    move: str
    state: State


def review(config: Config, events: Sequence[Event], report: Callable[[float], None]) -> Review:
    """A quick look at every decision finds suspects, and fresh deals then try each of them.

    Without the second look, the notes would be of the moves on which sampling erred most.
    """
    decisions = list(_decisions(config, events))
    effort = Effort(min(0.5, _FIRST_LOOK / max(len(decisions), 1)))
    glances = []
    for done, decision in enumerate(decisions):
        report(0.6 * done / len(decisions))
        glances.append(_judge(decision, config, effort))
    suspected = {note.seq for note in _costliest(glances, _SUSPECTS_A_SEAT, LEAST_COST / 2)}
    notes = []
    for done, decision in enumerate(d for d in decisions if d.seq in suspected):
        report(0.6 + 0.4 * done / len(suspected))
        notes.append(_judge(decision, config, _SECOND_LOOK))
    report(1.0)
    return Review(_costliest(notes, NOTES_A_SEAT, LEAST_COST), {"decisions": len(decisions)})


def _decisions(config: Config, events: Sequence[Event]) -> Iterator[Decision]:
    state = _RULES.initial(config)
    for event in events:
        seat = state.turn
        if event.by == "player" and event.move and seat is not None:
            choices = [move for move in _RULES.legal(state, seat) if _is_judged(move)]
            if len(choices) > 1 and _is_judged(event.move):
                yield Decision(event.seq, seat, event.move, state)
        state = _RULES.evolve(state, event)


def _is_judged(move: str) -> bool:
    """A talon is taken unseen, and a claim takes all that there is."""
    return verb_of(move) not in ("take", "claim")


def _costliest(notes: list[Note], a_seat: int, least: float) -> list[Note]:
    kept, taken = [], Counter[int]()
    for note in sorted(notes, key=lambda note: -note.cost):
        taken[note.seat] += 1
        if note.cost >= least and taken[note.seat] <= a_seat:
            kept.append(note)
    return kept


def _judge(decision: Decision, config: Config, effort: Effort) -> Note:
    seq, seat, played, state = decision
    view, legal = _RULES.view(state, Viewer(seat)), _RULES.legal(state, seat)
    known = Knowledge(Sight(seat, config.options, view, legal))
    outlooks = master.weigh(known, effort, also=[played])
    better = master.best_of(outlooks, known)
    cost = round(outlooks[better].value - outlooks[played].value)
    then, instead = in_percent(outlooks[better].chance), in_percent(outlooks[played].chance)
    is_card = {verb_of(better), verb_of(played)} <= {"play", "marry"}
    # A card may be the better for the points that it wins, though it does less for the contract.
    raises = outlooks[better].chance > outlooks[played].chance
    loss = _loss(known, is_card and then != instead and raises == (known.me == DECLARER)).fill(
        cost=in_points(cost), then=then, instead=instead
    )
    return Note(seq, seat, played, better, cost, sentences(reason_for(better, known), loss))


def _loss(known: Knowledge, swings_the_contract: bool) -> Phrase:
    if not swings_the_contract and known.rounds_left is not None:
        return Phrase(
            "Your move leaves you less chance of being ahead when the rounds run out.",
            "После вашего хода меньше шансов оказаться впереди, когда коны закончатся.",
        )
    if not swings_the_contract and len(known.players) == TWO:
        return Phrase(
            "Your move is worse by {cost} on average, counting your rival's score too.",
            "Ваш ход хуже в среднем на {cost}, если считать и счёт соперника.",
        )
    if not swings_the_contract:
        return Phrase(
            "Your move is worse by {cost} on average, counting your rivals' scores too.",
            "Ваш ход хуже в среднем на {cost}, если считать и счёт соперников.",
        )
    if known.me == DECLARER:
        return Phrase(
            "That way your chance of making the contract is {then}; after your move, {instead}.",
            "Так шанс выполнить заказ — {then}, а после вашего хода — {instead}.",
        )
    return Phrase(
        "That way the declarer's chance is {then}; after your move, {instead}.",
        "Так шанс заказчика — {then}, а после вашего хода — {instead}.",
    )
