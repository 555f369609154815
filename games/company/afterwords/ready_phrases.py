"""Afterwords that need no typing. Each reader gets them in their own language."""

from clubcore.phrases import Phrase

PHRASES = {
    "thanks": Phrase("Thank you for the game!", "Спасибо за игру!"),
    "well_played": Phrase("Well played!", "Отлично сыграно!"),
    "congratulations": Phrase("Congratulations on the win!", "Поздравляю с победой!"),
    "good_company": Phrase("It was a pleasure to play with you.", "С вами приятно играть."),
    "again": Phrase("Let's play again some time.", "Давайте как-нибудь сыграем ещё."),
    "good_luck": Phrase("Better luck next time!", "Удачи в следующий раз!"),
}
