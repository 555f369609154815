"""Every question by its section, and drawing a quiz from them."""

from collections.abc import Sequence
from random import Random

from games.engine.events import Json
from games.school.questions import facts, positions, scores
from games.school.questions.question import Asker, Question

BANK: dict[str, Sequence[Asker]] = {
    "game": facts.GAME,
    "cards": (*facts.CARDS, positions.highest_card, positions.worth_of_trick),
    "deal": (*facts.DEAL, positions.may_redeal),
    "auction": (*facts.AUCTION, positions.cap_of_hand),
    "talon": (*facts.TALON, scores.gain_from_concession),
    "tricks": (
        *facts.TRICKS,
        positions.trick_without_trump,
        positions.trick_with_trump,
        positions.card_to_play,
    ),
    "marriages": (*facts.MARRIAGES, positions.worth_of_marriage),
    "scoring": (
        scores.defenders_result,
        scores.contract_made,
        scores.contract_just_missed,
        scores.third_bolt,
    ),
    "barrel": (
        *facts.BARREL,
        scores.climbing_on_barrel,
        scores.last_attempt,
        scores.failing_on_barrel,
    ),
    "dump_truck": (*facts.DUMP_TRUCK, scores.near_dump_truck, scores.bolt_onto_dump_truck),
}
QUIZ_LENGTH = len(BANK)


def draw_quiz(rng: Random) -> list[Json]:
    """Draws one question for each section. Each is stored whole, so that the bank may change."""
    return [_stored(section, rng.choice(askers)(rng), rng) for section, askers in BANK.items()]


def _stored(section: str, question: Question, rng: Random) -> Json:
    choices = [question.right, *question.wrong]
    rng.shuffle(choices)
    return {
        "section": section,
        "text": question.text._asdict(),
        "cards": list(question.cards),
        "choices": [choice._asdict() for choice in choices],
        "right_choice": choices.index(question.right),
        "why": question.why._asdict(),
    }
