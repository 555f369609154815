"""A hint is the master's move, the reason for it, and how the contract then stands."""

from clubcore.phrases import Phrase
from games.bots.protocol import Hint
from games.bots.thousand import master
from games.bots.thousand.cardsets import count
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import verb_of
from games.bots.thousand.position import DECLARER, banked
from games.bots.thousand.reasons import reason_for
from games.bots.thousand.reasons.words import in_percent, rivals, sentences
from games.bots.thousand.search.outlook import Effort
from games.engine.thousand.deck import TWO

_EFFORT = Effort(2)  # A pupil copies the move, so it gets twice a master's search.
_LONG_SHOT = 0.45  # A bid with a smaller chance than this needs an excuse.


def hint(known: Knowledge) -> Hint:
    move, outlooks = master.choose(known, _EFFORT)
    chance = outlooks[move].chance
    prospect = _prospect(verb_of(move), chance, known)
    if prospect:
        prospect = prospect.fill(
            chance=in_percent(chance),
            take=_take(known),
            contract=known.terms.contract,
            **rivals(known.house.players),
        )
    return Hint(move, sentences(reason_for(move, known), prospect))


def _prospect(verb: str, chance: float, known: Knowledge) -> Phrase | None:
    match verb:
        case "look" | "dark":
            return Phrase(
                "The chance of making it unseen is {chance}.",
                "Шанс набрать столько вслепую — {chance}.",
            )
        case "pass" if known.amounts("bid"):
            return Phrase(
                "Your chance of making it would be {chance}.",
                "Шанс набрать столько был бы {chance}.",
            )
        case "bid" if chance < _LONG_SHOT and "pass" in known.legal:
            return Phrase(
                "Your chance of making it is {chance}, but passing is likely to cost you more.",
                "Шанс набрать столько — {chance}, но пас, скорее всего, обойдётся дороже.",
            )
        case "bid" | "contract":
            return Phrase(
                "Your chance of making it is {chance}.", "Шанс набрать столько — {chance}."
            )
        case "take":
            return Phrase(
                "Your chance of making {contract} is {chance}.",
                "Шанс набрать {contract} — {chance}.",
            )
        case "concede":
            return Phrase(
                "Your chance of making the contract would be {chance}.",
                "Шанс выполнить заказ был бы {chance}.",
            )
        case "discard" | "give":
            return Phrase(
                "With the rest, your chance of making the contract is {chance}.",
                "С остальными картами шанс выполнить заказ — {chance}.",
            )
        case "play" | "marry" if count(known.hand) > 1:
            return _declaring(known) if known.me == DECLARER else _defending(known)
    return None


def _take(known: Knowledge) -> int:
    """The declarer's take, so far as this seat has seen it."""
    return known.position.takes[DECLARER] + banked(known.discard, known.position)


def _declaring(known: Knowledge) -> Phrase:
    if _take(known) >= known.terms.contract:
        return Phrase(
            "You have made your {contract}: now take what you can away from {defenders}.",
            "Свои {contract} вы уже набрали: теперь оставьте {defenders} как можно меньше.",
        )
    return Phrase(
        "You have {take} of your {contract}, and the chance of making it is {chance}.",
        "У вас {take} из {contract}, шанс выполнить заказ — {chance}.",
    )


def _defending(known: Knowledge) -> Phrase:
    if _take(known) < known.terms.contract:
        return Phrase(
            "The declarer's chance of making {contract} is then {chance}.",
            "Шанс заказчика набрать {contract} после этого — {chance}.",
        )
    may_get_a_bolt = known.rules.bolts != "off" and not known.standing.on_barrel
    if may_get_a_bolt and not known.position.takers >> known.me & 1:
        return Phrase(
            "The declarer has made {contract}, but a trick would still save you from a bolt.",
            "Заказчик уже набрал {contract}, но взятка ещё может спасти вас от болта.",
        )
    if len(known.players) == TWO:
        return Phrase(
            "The declarer has made {contract} already, so only your own points are at stake.",
            "Заказчик уже набрал {contract}: дальше игра идёт только за ваши очки.",
        )
    return Phrase(
        "The declarer has made {contract} already, so only the defenders' points are at stake.",
        "Заказчик уже набрал {contract}: дальше игра идёт только за очки защитников.",
    )
