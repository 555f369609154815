"""The complaint form's words."""

from clubcore.phrases import Phrase
from moderation.models import Reason

NAMES: dict[str, Phrase] = {
    Reason.RUDENESS: Phrase("Rudeness", "Грубость"),
    Reason.MOCKERY: Phrase("Mockery", "Насмешки"),
    Reason.STALLING: Phrase("Stalling", "Затягивание игры"),
    Reason.CHEATING: Phrase("Cheating", "Нечестная игра"),
    Reason.NAME: Phrase("Offensive name", "Недопустимое имя"),
    Reason.OTHER: Phrase("Something else", "Другое"),
}
HINTS: dict[str, Phrase] = {
    Reason.RUDENESS: Phrase("Insults, threats or swearing.", "Оскорбления, угрозы или брань."),
    Reason.MOCKERY: Phrase("Gloating or taunting.", "Злорадство или издёвки."),
    Reason.STALLING: Phrase("Running the clock down on purpose.", "Игрок нарочно тянет время."),
    Reason.CHEATING: Phrase(
        "Collusion, several accounts or outside help.",
        "Сговор, несколько аккаунтов или помощь со стороны.",
    ),
    Reason.NAME: Phrase(
        "The name offends, or passes for somebody else's.",
        "Имя оскорбительно или выдаёт игрока за другого.",
    ),
    Reason.OTHER: Phrase("Tell us what happened.", "Расскажите, что случилось."),
}
GUESSABLE = Phrase(
    "Only the two of you played. We never name you, but if the complaint is upheld, "
    "the other player can guess who sent it.",
    "Вы играли вдвоём. Мы не назовём вас, но если жалобу удовлетворят, "
    "соперник сможет догадаться, кто её подал.",
)
