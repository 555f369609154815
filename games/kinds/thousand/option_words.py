"""Thousand's house rules and presets, as a table's form explains them."""

from clubcore.phrases import Phrase
from games.wording.options import OptionWording

PRESETS: dict[str, Phrase] = {
    "club": Phrase("The club's rules", "Правила клуба"),
    "classic": Phrase("Classic Thousand", "Классическая «Тысяча»"),
}

_DEAL_AND_PLAY = {
    "talon": OptionWording(
        Phrase("Spare cards", "Снос"),
        {
            "discard": Phrase(
                "The declarer discards three cards, and they are the declarer's first trick.",
                "Заказчик сносит три карты, и они считаются его первой взяткой.",
            ),
            "give": Phrase(
                "The declarer gives one card to each opponent: eight tricks, and none is free.",
                "Заказчик отдаёт по карте каждому сопернику: взяток восемь, и даровой нет.",
            ),
        },
    ),
    "first_lead_marriage": OptionWording(
        Phrase("Marriage on the first lead", "Марьяж с первого хода"),
        {
            "all": Phrase(
                "After a discard, any marriage may be declared on the first lead.",
                "После сноса с первого хода можно объявить любой марьяж.",
            ),
            "suits": Phrase(
                "After a discard, any marriage but the aces may be declared on the first lead.",
                "После сноса с первого хода можно объявить любой марьяж, кроме тузового.",
            ),
            "none": Phrase(
                "No marriage may be declared on the first lead.",
                "С первого хода марьяж объявлять нельзя.",
            ),
        },
    ),
    "ace_marriage": OptionWording(
        Phrase("Ace marriage", "Тузовый марьяж"),
        {
            True: Phrase("Four aces are a marriage of 200.", "Четыре туза — марьяж в 200 очков."),
            False: Phrase(
                "Four aces neither score nor raise the cap.",
                "Четыре туза не дают очков и не поднимают потолок.",
            ),
        },
    ),
    "bid_cap": OptionWording(
        Phrase("Cap on bids", "Потолок ставки"),
        {
            "sum": Phrase("120 plus every marriage held.", "120 плюс все марьяжи на руке."),
            "highest": Phrase("120 plus the best marriage only.", "120 плюс один старший марьяж."),
        },
    ),
    "redeal_nines": OptionWording(
        Phrase("Nines for a redeal", "Девятки для пересдачи"),
        {
            3: Phrase("Three nines allow a redeal.", "Для пересдачи хватает трёх девяток."),
            4: Phrase("A redeal takes all four nines.", "Для пересдачи нужны все четыре девятки."),
        },
    ),
    "talon_redeal": OptionWording(
        Phrase("Redeal for a poor talon", "Пересдача по прикупу"),
        {
            False: Phrase("Any talon is played.", "Играют с любым прикупом."),
            True: Phrase(
                "The declarer may ask for a redeal if the talon is worth under 4 or has two nines.",
                "Заказчик может пересдать, если в прикупе меньше 4 очков или две девятки.",
            ),
        },
    ),
    "hide_talon_at_100": OptionWording(
        Phrase("The talon at 100", "Прикуп на сотне"),
        {
            False: Phrase("The talon is always shown to all.", "Прикуп всегда показывают всем."),
            True: Phrase(
                "When the winning bid is 100, only the declarer sees the talon.",
                "Если торговля закончилась на 100, прикуп видит только заказчик.",
            ),
        },
    ),
    "golden_round": OptionWording(
        Phrase("Golden round", "Золотой кон"),
        {
            False: Phrase("Every round has an auction.", "Каждый кон начинается с торговли."),
            True: Phrase(
                "The game opens with each player in turn playing 120. Those rounds count double.",
                "В начале партии каждый по очереди обязан сыграть 120. Эти коны идут вдвойне.",
            ),
        },
    ),
    "dark_play": OptionWording(
        Phrase("Dark play", "Игра втёмную"),
        {
            False: Phrase("Everyone bids on cards they see.", "Все торгуются, видя свои карты."),
            True: Phrase(
                "The opener may bid 120 unseen. If that bid stands, it wins or loses double.",
                "Первый игрок может поставить 120 не глядя. Если не перебьют, его итог удвоится.",
            ),
        },
    ),
}

_SCORING = {
    "concede": OptionWording(
        Phrase("Conceding", "Роспись"),
        {
            "half": Phrase(
                "Each opponent gains half the contract.",
                "Каждый соперник получает половину заказа.",
            ),
            "sixty": Phrase("Each opponent gains 60.", "Каждый соперник получает 60."),
            "off": Phrase("Every contract is played out.", "Росписи нет: любой заказ играют."),
            "free": Phrase(
                "It is free, and each opponent gains 60; a player's every third costs them 120.",
                "Роспись бесплатна, соперникам по 60; каждая третья стоит расписавшему 120.",
            ),
        },
    ),
    "round_declarer": OptionWording(
        Phrase("Rounding for the declarer", "Округление у заказчика"),
        {
            False: Phrase(
                "The declarer's take is not rounded: 118 fails a contract of 120.",
                "Очки заказчика не округляют: 118 при заказе 120 — недобор.",
            ),
            True: Phrase(
                "The declarer's take is rounded: 118 makes a contract of 120.",
                "Очки заказчика округляют: 118 хватает для заказа 120.",
            ),
        },
    ),
    "bolts": OptionWording(
        Phrase("Bolts", "Болты"),
        {
            "total": Phrase(
                "Every third bolt costs 120, in a row or not.",
                "Каждый третий болт стоит 120 очков, даже если болты шли не подряд.",
            ),
            "in_a_row": Phrase(
                "Only three bolts in a row cost 120: a trick clears the count.",
                "120 очков стоят только три болта подряд: взятка обнуляет их счёт.",
            ),
            "off": Phrase("There are no bolts.", "Болтов нет."),
        },
    ),
    "dump_truck": OptionWording(
        Phrase("Dump truck", "Самосвал"),
        {
            "both": Phrase("A score of 555 or −555 becomes 0.", "Счёт 555 или −555 обнуляется."),
            "plus": Phrase("Only +555 becomes 0.", "Обнуляется только +555."),
            "off": Phrase("There is no dump truck.", "Самосвала нет."),
        },
    ),
    "target": OptionWording(
        Phrase("Target", "До скольких играем"),
        {
            1000: Phrase("The game is to 1000.", "Играем до 1000."),
            1001: Phrase(
                "The game is to 1001, so the winning contract is 5 higher.",
                "Играем до 1001, поэтому победный заказ на 5 больше.",
            ),
        },
    ),
}

_BARREL = {
    "barrel_at": OptionWording(
        Phrase("Barrel", "Бочка"),
        {
            880: Phrase(
                "The barrel is at 880, and a fall from it is to 760.",
                "На бочку садятся с 880 очками, а слетают с неё на 760.",
            ),
            900: Phrase(
                "The barrel is at 900, so the winning contract is 20 lower. A fall is to 780.",
                "На бочку садятся с 900 очками, и победный заказ на 20 меньше. Слетают на 780.",
            ),
        },
    ),
    "barrel_shared": OptionWording(
        Phrase("Sharing the barrel", "Соседи по бочке"),
        {
            True: Phrase(
                "Several players may be on the barrel at once.",
                "На бочке могут сидеть несколько игроков сразу.",
            ),
            False: Phrase(
                "Whoever climbs on the barrel pushes off those who were there.",
                "Кто садится на бочку, сбрасывает тех, кто на ней сидел.",
            ),
        },
    ),
    "barrel_failure": OptionWording(
        Phrase("A failed contract on the barrel", "Недобор на бочке"),
        {
            "attempt": Phrase("It uses one attempt.", "Сгорает одна попытка."),
            "subtract": Phrase(
                "The contract is subtracted, and the player is off the barrel.",
                "Заказ вычитают из счёта, и игрок слетает с бочки.",
            ),
        },
    ),
    "barrel_attempts": OptionWording(
        Phrase("Attempts on the barrel", "Попытки на бочке"),
        {
            "rounds": Phrase("Every round uses an attempt.", "Попыткой считается каждый кон."),
            "declared": Phrase(
                "Only a round as declarer uses an attempt.",
                "Попыткой считается только кон со своим заказом.",
            ),
        },
    ),
    "third_fall_zeroes": OptionWording(
        Phrase("The third fall", "Третий слёт с бочки"),
        {
            False: Phrase("It is like any other fall.", "Ничем не отличается от остальных."),
            True: Phrase("It sets the player's score to 0.", "Обнуляет счёт игрока."),
        },
    ),
}

_LENGTH = {
    "rounds": OptionWording(
        Phrase("Length of the game", "Длина партии"),
        {
            0: Phrase("The game is played to its target.", "Играют до тысячи."),
            **{
                rounds: Phrase(
                    f"A short game of {rounds} rounds: the highest score wins. It is not rated.",
                    f"Короткая партия в {rounds} {word}: побеждает больший счёт. Без рейтинга.",
                )
                for rounds, word in ((3, "кона"), (4, "кона"), (6, "конов"), (12, "конов"))
            },
        },
    ),
    "claim": OptionWording(
        Phrase("The rest are mine", "Остальные мои"),
        {
            False: Phrase("Every trick is played out.", "Все взятки разыгрывают."),
            True: Phrase(
                "A player on lead who must take every trick left may claim them.",
                "Кто на ходу и наверняка берёт всё, может сказать «остальные мои».",
            ),
        },
    ),
    "deal": OptionWording(
        Phrase("The deal", "Сдача"),
        {
            "random": Phrase("The table has a shuffle of its own.", "У стола своя тасовка."),
            "duplicate": Phrase(
                "Duplicate: each round is scored by itself, with no redeal, bolts, barrel or"
                " dump truck.",
                "Дубликат: каждый кон считается отдельно, без пересдач, болтов, бочки и самосвала.",
            ),
            "daily": Phrase(
                "The day's six duplicate deals, the same for everybody, against two masters.",
                "Шесть сдач дня по правилам дубликата, одни на всех, против двух мастеров.",
            ),
        },
    ),
}

OPTIONS: dict[str, OptionWording] = _DEAL_AND_PLAY | _SCORING | _BARREL | _LENGTH
