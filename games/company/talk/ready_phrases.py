"""Talk that needs no typing. Each reader gets it in their own language."""

from clubcore.phrases import Phrase

PHRASES = {
    "hello": Phrase("Hello!", "Привет!"),
    "good_luck": Phrase("Good luck!", "Удачи!"),
    "good_move": Phrase("Good move", "Хороший ход"),
    "one_moment": Phrase("One moment", "Минутку"),
    "oops": Phrase("Oops!", "Ой!"),
    "thanks": Phrase("Thank you!", "Спасибо!"),
    "good_game": Phrase("Good game!", "Хорошая игра!"),
    "goodbye": Phrase("See you!", "До встречи!"),
}
