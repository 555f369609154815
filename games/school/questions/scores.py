"""Questions about a score sheet drawn at random. The engine scores the round."""

from random import Random

from clubcore.phrases import Phrase
from games.engine.thousand.barrel import ATTEMPTS, winning_contract
from games.engine.thousand.deck import STEP
from games.engine.thousand.entries import DUMP_TRUCK
from games.engine.thousand.house_rules import CLUB_RULES
from games.engine.thousand.scoring import (
    BOLT_PENALTY,
    BOLTS_TO_PENALTY,
    Take,
    Terms,
    rounded,
    score_round,
)
from games.engine.thousand.state import Standing
from games.engine.thousand.talon import LEAST_BID
from games.school.content.thousand_score import ROUNDING
from games.school.questions.question import Question, numeric

_YOU, _OPPONENT = 0, 1
_BARREL = CLUB_RULES.barrel_at
_DEFENDING = Terms(_OPPONENT, LEAST_BID)


def gain_from_concession(rng: Random) -> Question:
    contract = rng.randrange(LEAST_BID + STEP, 160, 2 * STEP)
    gain = _score_after(Standing(), Take(), Terms(_OPPONENT, contract, conceded=True))
    return numeric(
        Phrase(
            "The declarer concedes {contract}. What does each opponent gain?",
            "Заказчик расписал {contract}. Сколько получит каждый соперник?",
        ),
        gain,
        [gain - STEP, contract, 0],
        Phrase(
            "Half of {contract}, rounded up to a multiple of {step}, is {gain}.",
            "Половину от {contract} округляют вверх до кратного {step}: выходит {gain}.",
        ),
    ).filled(contract=contract, gain=gain)


def defenders_result(rng: Random) -> Question:
    take = rng.randrange(15, 70, STEP) + rng.randrange(1, STEP)
    below = take - take % STEP
    return numeric(
        Phrase(
            "You take {take} as a defender. What do you write down?",
            "В защите вы набрали {take}. Сколько вам запишут?",
        ),
        _score_after(Standing(), Take(2, take), _DEFENDING),
        [below, below + STEP, take, 0],
        ROUNDING,
    ).filled(take=take)


def contract_made(rng: Random) -> Question:
    why = Phrase(
        "The declarer gains exactly the contract; the rest is lost.",
        "Заказчику пишут ровно заказ, а всё, что сверх него, пропадает.",
    )
    return _declarers_result(rng, rng.randint(11, 39), why)


def contract_just_missed(rng: Random) -> Question:
    why = Phrase(
        "The declarer's take is not rounded, and any shortfall costs the whole contract.",
        "Очки заказчика не округляют, а любой недобор стоит всего заказа.",
    )
    return _declarers_result(rng, -rng.randint(1, 2), why)


def third_bolt(rng: Random) -> Question:
    why = Phrase("The third bolt costs {bolt_penalty}.", "За третий болт снимают {bolt_penalty}.")
    return _after_third_bolt(rng.randrange(200, 500, STEP), why)


def climbing_on_barrel(rng: Random) -> Question:
    score, contract = _BARREL - rng.randrange(10, 80, STEP), rng.randrange(LEAST_BID, 200, STEP)
    return numeric(
        Phrase(
            "You have {score} and make a contract of {contract}. What is your score now?",
            "У вас {score}, и вы выполнили заказ {contract}. Каким станет ваш счёт?",
        ),
        _score_after(Standing(score), Take(6, contract), Terms(_YOU, contract)),
        [score + contract, CLUB_RULES.target, score],
        Phrase(
            "Any score of {barrel} or more becomes exactly {barrel}: you are on the barrel.",
            "Любой счёт от {barrel} и выше превращается ровно в {barrel}: вы на бочке.",
        ),
    ).filled(score=score, contract=contract)


def last_attempt(rng: Random) -> Question:
    take = rng.randrange(30, 90, STEP)
    return numeric(
        Phrase(
            "It is your last attempt on the barrel, and you take {take} as a defender. "
            "What is your score now?",
            "Идёт ваша последняя попытка на бочке, и в защите вы набрали {take}. "
            "Каким станет ваш счёт?",
        ),
        _score_after(Standing(_BARREL, barrel=ATTEMPTS - 1), Take(3, take), _DEFENDING),
        [_BARREL, _BARREL + take, 0],
        Phrase(
            "Defending uses an attempt too, and after the third you fall to {fall_to}.",
            "Кон в защите тоже тратит попытку, а после третьей слетают на {fall_to}.",
        ),
    ).filled(take=take)


def failing_on_barrel(rng: Random) -> Question:
    contract = winning_contract(CLUB_RULES) + rng.randrange(STEP, 50, STEP)
    return numeric(
        Phrase(
            "On your first attempt on the barrel you fail {contract}. What is your score now?",
            "В первой попытке на бочке вы не выполнили заказ {contract}. Каким станет ваш счёт?",
        ),
        _score_after(Standing(_BARREL, barrel=0), Take(4, 70), Terms(_YOU, contract)),
        [_BARREL - contract, _BARREL - winning_contract(CLUB_RULES), 0],
        Phrase(
            "On the barrel a failed contract costs only the attempt.",
            "На бочке недобор стоит только попытки.",
        ),
    ).filled(contract=contract)


def near_dump_truck(rng: Random) -> Question:
    gap = rng.randrange(20, 60, STEP)
    score, take = DUMP_TRUCK - gap, gap + rng.choice([-2, -1, 1, 2, 3, 4])
    total = score + rounded(take)
    why = Phrase(
        "{take} rounds to {gain}, which makes {total}: the dump truck takes only {dump_truck}.",
        "{take} округляется до {gain}, выходит {total}, а самосвал увозит только {dump_truck}.",
    )
    if total == DUMP_TRUCK:
        why = Phrase(
            "{take} rounds to {gain}, which makes exactly {total}: the dump truck takes it all.",
            "{take} округляется до {gain}, выходит ровно {total}, и самосвал обнуляет счёт.",
        )
    return numeric(
        Phrase(
            "You have {score} and take {take} as a defender. What is your score now?",
            "У вас {score}, и в защите вы набрали {take}. Каким станет ваш счёт?",
        ),
        _score_after(Standing(score), Take(2, take), _DEFENDING),
        [0, DUMP_TRUCK, DUMP_TRUCK + STEP, score + take],
        why,
    ).filled(score=score, take=take, gain=rounded(take), total=total)


def bolt_onto_dump_truck(rng: Random) -> Question:
    why = Phrase(
        "The third bolt costs {bolt_penalty} and leaves {dump_truck}, which the dump truck takes.",
        "Третий болт отнимает {bolt_penalty}, остаётся {dump_truck}, и их увозит самосвал.",
    )
    return _after_third_bolt(DUMP_TRUCK + BOLT_PENALTY, why)


def _declarers_result(rng: Random, surplus: int, why: Phrase) -> Question:
    contract = rng.randrange(LEAST_BID, 165, STEP)
    take = contract + surplus
    return numeric(
        Phrase(
            "Your contract is {contract}, and you take {take}. What do you write down?",
            "Вы заказали {contract}, а набрали {take}. Сколько вам запишут?",
        ),
        _score_after(Standing(), Take(6, take), Terms(_YOU, contract)),
        [contract, -contract, rounded(take), take, 0],
        why,
    ).filled(contract=contract, take=take)


def _after_third_bolt(score: int, why: Phrase) -> Question:
    return numeric(
        Phrase(
            "You have {score} and two bolts, and take no trick. What is your score now?",
            "У вас {score} и два болта, и вы не взяли ни одной взятки. Каким станет ваш счёт?",
        ),
        _score_after(Standing(score, bolts=BOLTS_TO_PENALTY - 1), Take(), _DEFENDING),
        [score, score - BOLT_PENALTY, score - LEAST_BID, 0],
        why,
    ).filled(score=score)


def _score_after(standing: Standing, take: Take, terms: Terms) -> int:
    (entry,) = score_round([standing], [take], terms, CLUB_RULES)
    return entry.standing.score
