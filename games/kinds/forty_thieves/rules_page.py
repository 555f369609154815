"""The rules of Forty Thieves, with the club's tips."""

from clubcore.phrases import Phrase
from games.engine.forty_thieves import deals
from games.wording.pages import Cards, Faq, Figures, Items, Page, Section, text, warning


def figures() -> Figures:
    return {"deck": len(deals.DECK), "stock": deals.STOCK_SIZE}


LAYOUT = Section(
    "layout",
    Phrase("The layout and the goal", "Расклад и цель"),
    [
        text(
            "Forty Thieves is a patience for two decks, {deck} cards. Ten columns of four lie face "
            "up: they are the thieves. The other {stock} cards are the face-down stock, and the "
            "waste beside it starts empty.",
            "«Сорок разбойников» — пасьянс на две колоды, {deck} карты. Десять рядов по четыре "
            "карты лежат открытыми: это и есть разбойники. Остальные {stock} карты — закрытая "
            "колода, а отбой рядом с ней поначалу пуст.",
        ),
        Cards(
            ["AS", "2S", "3S", "4S"],
            Phrase(
                "Build eight foundations up in suit, from ace to king, and you have won.",
                "Соберите восемь домов по мастям, от туза до короля, — и пасьянс сошёлся.",
            ),
        ),
    ],
)

MOVES = Section(
    "moves",
    Phrase("Moves", "Ходы"),
    [
        text(
            "One card moves at a time: the last of a column, or the top of the waste. It can go:",
            "За ход перекладывают одну карту: последнюю в ряду или верхнюю в отбое. Она идёт:",
        ),
        Items(
            [
                Phrase("to a foundation, if it is the next there", "в дом, если она там следующая"),
                Phrase(
                    "onto a column's last card of the same suit and one rank higher",
                    "в ряд, на карту той же масти на одну ступень старше",
                ),
                Phrase("into an empty column, whatever it is", "в пустой ряд — любая"),
            ]
        ),
        Cards(
            ["9D", "8D", "7D"],
            Phrase("Columns build down in suit.", "Ряды собирают по убыванию и строго в масть."),
        ),
        text(
            "At any time you may draw the stock's next card onto the waste.",
            "В любой момент можно открыть следующую карту колоды: она ляжет в отбой.",
        ),
        warning(
            "The stock is turned only once. You can undo moves, but never a draw or anything "
            "before it.",
            "Колоду проходят один раз. Ходы можно отменять, но открытую карту назад не вернуть, "
            "как и всё, что было до неё.",
        ),
    ],
)

COMPANY = Section(
    "company",
    Phrase("The daily deal and races", "Расклад дня и гонки"),
    [
        text(
            "The daily deal is the same for everybody, is known to be winnable, and changes at "
            "midnight, Moscow time. Your first try counts for the day's leaderboard.",
            "Расклад дня один на всех, точно сходится и меняется в полночь по Москве. В таблицу "
            "дня идёт ваша первая попытка.",
        ),
        text(
            "In a race, two to four players get the same deal, each on a board that the others "
            "cannot see. Most cards on the foundations wins; among cleared boards, fewest moves.",
            "В гонке от двух до четырёх игроков получают один и тот же расклад, и чужих карт "
            "никто не видит. Побеждает тот, у кого больше карт в домах, а среди собравших всё — "
            "тот, кто сделал меньше ходов.",
        ),
        text(
            "Once a board is cleared, or only one is left, the rest have {live_last_call} in a "
            "live game and {async_last_call} in a game by days.",
            "Когда кто-то собрал пасьянс или в игре остался один человек, на доигрывание даётся "
            "{live_last_call} в живой игре и {async_last_call} в игре по переписке.",
        ),
    ],
)

TIPS = Section(
    "tips",
    Phrase("The club's tips", "Советы клуба"),
    [
        Items(
            [
                Phrase(
                    "Do not hurry to draw. Each new card buries the last, and cannot be put back.",
                    "Не спешите открывать колоду. Каждая новая карта накрывает предыдущую, и "
                    "назад её не вернуть.",
                ),
                Phrase(
                    "Use the columns first. A card that leaves a column frees the one beneath it.",
                    "Сначала играйте из рядов: карта, ушедшая из ряда, освобождает следующую.",
                ),
                Phrase(
                    "Save empty columns. They are your only room for moving a run card by card, "
                    "so fill one only for a reason.",
                    "Берегите пустые ряды. Только через них можно по карте переложить цепочку, "
                    "поэтому не занимайте их без нужды.",
                ),
            ]
        )
    ],
)

QUESTIONS = Section(
    "questions",
    Phrase("Common questions", "Частые вопросы"),
    [
        Faq(
            Phrase("Can every deal be won?", "Любой ли расклад сходится?"),
            Phrase(
                "No. Ask for a winnable deal if you want to be sure that a way exists.",
                "Нет. Если хотите знать наверняка, что решение есть, выберите решаемый расклад.",
            ),
        ),
        Faq(
            Phrase("Can I move several cards at once?", "Можно переложить несколько карт сразу?"),
            Phrase(
                "No, only one at a time, even if they are in order.",
                "Нет, только по одной, даже если они лежат по порядку.",
            ),
        ),
        Faq(
            Phrase("Can a card come back from a foundation?", "Можно вернуть карту из дома?"),
            Phrase("Only by undoing the move.", "Только отменив ход."),
        ),
        Faq(
            Phrase("Does a king go on an ace?", "Кладут ли короля на туза?"),
            Phrase(
                "No. A king goes only into an empty column or to its foundation.",
                "Нет. Король идёт только в пустой ряд или в дом.",
            ),
        ),
        Faq(
            Phrase("I have moves. Why am I stuck?", "Ходы ещё есть. Почему же это тупик?"),
            Phrase(
                "The stock is empty and the moves that remain only go round. Undo, or resign.",
                "Колода кончилась, а оставшиеся ходы ведут по кругу. Отмените ход или сдайтесь.",
            ),
        ),
    ],
)

SECTIONS = (LAYOUT, MOVES, COMPANY, TIPS, QUESTIONS)
PAGE = Page(
    "forty_thieves",
    Phrase("The rules of Forty Thieves", "Правила «Сорока разбойников»"),
    SECTIONS,
    figures,
)
