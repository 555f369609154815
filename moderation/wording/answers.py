"""Ready texts for the verdict form. None of them hints at who complained."""

from typing import NamedTuple

from clubcore.phrases import Phrase
from clubcore.problems import Invalid


class Ready(NamedTuple):
    outcome: str  # The decision that the text suits.
    label: Phrase
    text: Phrase


ANSWERS = (
    Ready(
        "uphold",
        Phrase("You were right", "Вы правы"),
        Phrase(
            "Thank you for telling us. We found that the club's rules were broken, and have acted.",
            "Спасибо, что сообщили. Правила клуба были нарушены, и мы приняли меры.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Sorry it happened", "Сожалеем"),
        Phrase(
            "We are sorry that this spoiled your game. The player has been told that it must not "
            "happen again. You can also block them, and you will never be seated together.",
            "Нам жаль, что это испортило вам игру. Мы объяснили игроку, что так поступать нельзя. "
            "Вы также можете заблокировать его, и за одним столом вы больше не окажетесь.",
        ),
    ),
    Ready(
        "dismiss",
        Phrase("No rule broken", "Нарушения нет"),
        Phrase(
            "Thank you for telling us. We looked at the game and found no breach of the rules.",
            "Спасибо, что сообщили. Мы посмотрели партию и не нашли нарушения правил клуба.",
        ),
    ),
    Ready(
        "dismiss",
        Phrase("Not enough evidence", "Мало доказательств"),
        Phrase(
            "We went through the game move by move, and it does not show enough for us to act. "
            "Please write again if it happens another time.",
            "Мы разобрали партию ход за ходом, но оснований для наказания недостаточно. "
            "Если это повторится, напишите нам снова.",
        ),
    ),
    Ready(
        "dismiss",
        Phrase("Within the clock", "В пределах времени"),
        Phrase(
            "The player was slow, but kept within the time that the table allows.",
            "Игрок думал долго, но укладывался в отведённое за этим столом время.",
        ),
    ),
)

EXPLANATIONS = (
    Ready(
        "uphold",
        Phrase("Rudeness", "Грубость"),
        Phrase(
            "Your words after the game were insulting. In this club we treat each other with "
            "respect, whatever the score.",
            "Ваши слова после игры были оскорбительны. В нашем клубе принято уважать друг друга "
            "при любом счёте.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Mockery", "Насмешки"),
        Phrase(
            "Mocking other players is against the club's rules.",
            "Насмехаться над другими игроками правила клуба не позволяют.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Stalling", "Затягивание"),
        Phrase(
            "You ran the clock down on purpose and kept the others waiting.",
            "Вы намеренно тянули время и заставляли остальных ждать.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Cheating", "Нечестная игра"),
        Phrase(
            "The record of the game shows unfair play.",
            "Запись партии показывает, что игра была нечестной.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Name", "Имя"),
        Phrase(
            "The name that you chose is against the club's rules.",
            "Выбранное вами имя нарушает правила клуба.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Collusion", "Сговор"),
        Phrase(
            "Your games show that their results were agreed. Everybody here plays for themselves.",
            "Ваши партии показывают, что их исход был договорным. У нас каждый играет за себя.",
        ),
    ),
    Ready(
        "uphold",
        Phrase("Evading a ban", "Обход отстранения"),
        Phrase(
            "A ban holds for the person, and a new account does not end it.",
            "Отстранение действует на человека, и новая учётная запись его не отменяет.",
        ),
    ),
)

APPEAL_ANSWERS = (
    Ready(
        "grant",
        Phrase("We were wrong", "Мы ошиблись"),
        Phrase(
            "We looked again, and agree with you. We are sorry for the mistake.",
            "Мы пересмотрели дело и согласны с вами. Простите за ошибку.",
        ),
    ),
    Ready(
        "refuse",
        Phrase("The verdict stands", "Решение в силе"),
        Phrase(
            "We looked at the game again and read your appeal. The verdict stands.",
            "Мы ещё раз посмотрели партию и прочли ваши доводы. Решение остаётся в силе.",
        ),
    ),
)

_BY_TEXT = {
    said: ready.text for ready in (*ANSWERS, *EXPLANATIONS, *APPEAL_ANSWERS) for said in ready.text
}
_OUTCOMES = {said: ready.outcome for ready in (*ANSWERS, *APPEAL_ANSWERS) for said in ready.text}
_CONTRADICTS = Phrase(
    "the answer has a ready text of the other outcome; change one or the other",
    "в ответе готовый текст для другого решения; измените ответ или решение",
)


def ensure_suits(answer: str, outcome: str) -> None:
    """Refuses an answer that holds a ready text for another outcome, whatever is added to it."""
    if any(text in answer and other != outcome for text, other in _OUTCOMES.items()):
        raise Invalid(_CONTRADICTS)


def translated(text: str) -> Phrase:
    """A ready text that was left as it is reaches each reader in their own language."""
    return _BY_TEXT.get(text, Phrase(text, text))
