"""A hint is the master's move, the reason for it, and how the contract then stands."""

from clubcore.phrases import Phrase
from games.bots.protocol import Hint
from games.bots.thousand import master
from games.bots.thousand.cardsets import count, points
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import verb_of
from games.bots.thousand.position import DECLARER
from games.bots.thousand.reasons import reason_for
from games.bots.thousand.reasons.words import how_often, sentences
from games.bots.thousand.search.outlook import Effort

_EFFORT = Effort(2)  # A pupil copies the move, so it gets twice a master's search.


def hint(known: Knowledge) -> Hint:
    move, outlooks = master.choose(known, _EFFORT)
    prospect = _prospect(verb_of(move), known)
    if prospect:
        often = how_often(outlooks[move].chance)
        prospect = prospect.fill(often=often, take=_take(known), contract=known.terms.contract)
    return Hint(move, sentences(reason_for(move, known), prospect))


def _prospect(verb: str, known: Knowledge) -> Phrase | None:
    match verb:
        case "look" | "dark":
            return Phrase("Unseen cards make it {often}.", "Вслепую столько набирают {often}.")
        case "pass" if known.amounts("bid"):
            return Phrase("You would make it {often}.", "Вы набрали бы столько {often}.")
        case "bid" | "contract":
            return Phrase("You will make it {often}.", "Вы наберёте столько {often}.")
        case "concede":
            return Phrase("You would make the contract {often}.", "Заказ удался бы {often}.")
        case "discard" | "give":
            return Phrase(
                "With the rest you will make your contract {often}.",
                "С остальными картами заказ удаётся {often}.",
            )
        case "play" | "marry" if count(known.hand) > 1:
            return _in_play(known)
    return None


def _take(known: Knowledge) -> int:
    """The declarer's take, so far as this seat has seen it."""
    return known.position.takes[DECLARER] + points(known.discard)


def _in_play(known: Knowledge) -> Phrase:
    if _take(known) >= known.terms.contract:
        return Phrase(
            "The contract of {contract} is made already: what is left decides only the "
            "defenders' points.",
            "Заказ {contract} уже набран: дальше игра идёт только за очки защитников.",
        )
    if known.me == DECLARER:
        return Phrase(
            "You have {take} of your {contract}, and from here you make it {often}.",
            "У вас {take} из {contract}, и после такого хода заказ удаётся {often}.",
        )
    return Phrase(
        "From here the declarer makes the {contract} {often}.",
        "После такого хода заказчик набирает свои {contract} {often}.",
    )
