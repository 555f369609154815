"""Thousand for two, and the ways to a shorter game."""

from clubcore.phrases import Phrase
from games.wording.pages import Items, Section, text, warning

FOR_TWO = Section(
    "for_two",
    Phrase("For two", "Вдвоём"),
    [
        text(
            "Two play by the same rules, with these differences. The game has a rating of its own.",
            "Вдвоём играют по тем же правилам, но с такими отличиями. Рейтинг у этой игры свой.",
        ),
        Items(
            [
                Phrase(
                    "Each gets {hand_for_two} cards, and two talons of two cards lie face down. "
                    "Nines give a redeal only if you hold all four.",
                    "Каждому сдают по {hand_for_two} карт, а на столе лежат два закрытых прикупа "
                    "по две карты. Девятки дают пересдачу, только если у вас все четыре.",
                ),
                Phrase("The first pass ends the auction.", "Первый же пас заканчивает торговлю."),
                Phrase(
                    "The declarer picks one talon unseen, and it is shown. The other stays hidden "
                    "until the round is scored.",
                    "Заказчик наугад выбирает один прикуп, и его открывают. Второй остаётся "
                    "закрытым до конца кона.",
                ),
                Phrase(
                    "The declarer discards two cards. They are no trick, so there is no marriage "
                    "on the first lead, and the declarer too can get a bolt.",
                    "Заказчик сносит две карты. Взяткой они не считаются, поэтому с первого хода "
                    "марьяж не объявить, а болт может получить и заказчик.",
                ),
            ]
        ),
        warning(
            "The discard and the other talon count for whoever takes the last trick. Keep a high "
            "card or a trump for it.",
            "Снос и второй прикуп достаются тому, кто возьмёт последнюю взятку. Приберегите для "
            "неё старшую карту или козырь.",
        ),
    ],
    is_extra=True,
)

SHORTER = Section(
    "shorter",
    Phrase("When time is short", "Когда мало времени"),
    [
        text(
            "A table may play a set number of rounds: {short_games}. The highest score then wins, "
            "unless somebody has won from the barrel before. Such a game is not rated.",
            "За столом можно договориться о числе конов: {short_games}. Тогда побеждает больший "
            "счёт, если никто раньше не выиграл с бочки. На рейтинг такая партия не влияет.",
        ),
        text(
            "Where the table allows it, say “The rest are mine” when you are on lead, have no "
            "marriage left to declare, and by the cards that you have seen must take every trick. "
            "The round is then played out for you.",
            "Если за столом это разрешено, скажите «Остальные мои», когда вы на ходу, все марьяжи "
            "объявили и, судя по вышедшим картам, наверняка берёте всё. Кон доиграют за вас.",
        ),
        text(
            "With the free concession, the declarer who concedes loses nothing and each opponent "
            "gains {flat_concession}, but a player's every third concession costs them "
            "{concession_penalty}. A short game cannot have it.",
            "При бесплатной росписи заказчик ничего не теряет, а соперники получают по "
            "{flat_concession}, но каждая третья роспись стоит игроку {concession_penalty}. В "
            "короткой партии её не бывает.",
        ),
    ],
    is_extra=True,
)
