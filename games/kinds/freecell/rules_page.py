"""The rules of FreeCell, with the club's tips."""

from clubcore.phrases import Phrase
from games.wording.pages import Cards, Faq, Items, Page, Section, text

LAYOUT = Section(
    "layout",
    Phrase("The layout and the goal", "Расклад и цель"),
    [
        text(
            "FreeCell is a patience for one deck, all of it face up in eight columns. "
            "Above them are four free cells and four foundations. Nothing is hidden, and "
            "nearly every deal can be won.",
            "«Свободная ячейка» — пасьянс на одну колоду, и вся она лежит открытой в "
            "восьми рядах. Над ними четыре свободные ячейки и четыре дома. Ничего не "
            "скрыто, и сходится почти любой расклад.",
        ),
        Cards(
            ["AH", "2H", "3H", "4H"],
            Phrase(
                "Build the four foundations up in suit, from ace to king, and you have won.",
                "Соберите четыре дома по мастям, от туза до короля, — и пасьянс сошёлся.",
            ),
        ),
    ],
)

MOVES = Section(
    "moves",
    Phrase("Moves", "Ходы"),
    [
        text(
            "The last card of a column, or a card in a cell, can go:",
            "Последняя карта ряда или карта из ячейки может пойти:",
        ),
        Items(
            [
                Phrase(
                    "to its foundation, if it is the next of its suit;",
                    "в свой дом, если она следующая в масти;",
                ),
                Phrase(
                    "onto a card that is one rank higher and of the other colour;",
                    "на карту на ступень старше и другого цвета;",
                ),
                Phrase(
                    "into an empty column, whatever card it is;",
                    "в пустой ряд, какой бы она ни была;",
                ),
                Phrase(
                    "into a free cell, which holds one card.",
                    "в свободную ячейку, где помещается одна карта.",
                ),
            ]
        ),
        text(
            "A card on a foundation stays there, but any move can be undone, as far back "
            "as the deal.",
            "Из дома карту не берут, но любой ход можно отменить, вплоть до начального расклада.",
        ),
    ],
)

RUNS = Section(
    "runs",
    Phrase("Moving a run", "Перенос цепочки"),
    [
        Cards(
            ["9S", "8H", "7C"],
            Phrase(
                "A run goes down in alternating colours, and moves as a whole.",
                "Цепочка идёт вниз с чередованием цвета и переносится целиком.",
            ),
        ),
        text(
            "It may be as long as you could carry over card by card: one more than the "
            "free cells, doubled for each empty column. The column that it goes to does "
            "not count.",
            "Она может быть такой длины, какую вы перенесли бы по одной карте: число "
            "свободных ячеек плюс один, и вдвое больше за каждый пустой ряд. Ряд, в "
            "который она идёт, не считается.",
        ),
    ],
)

COMPANY = Section(
    "company",
    Phrase("Racing", "Наперегонки"),
    [
        text(
            "In a race all get the same deal, and see only how far the others have come. "
            "The most cards on the foundations win; of cleared boards, the one with the "
            "fewest moves. An undo counts as a move.",
            "В гонке у всех один расклад, а о соперниках видно только, как далеко они "
            "продвинулись. Побеждает тот, у кого больше карт в домах, а из собравших "
            "пасьянс — тот, кто сделал меньше ходов. Отмена тоже считается ходом.",
        ),
        text(
            "Once a board is cleared, or only one is left, the rest have {live_last_call}"
            " in a live game, or {async_last_call} in a game by days.",
            "Когда один пасьянс сошёлся или остался один игрок, остальным даётся ещё "
            "немного времени: {live_last_call} вживую и {async_last_call} по переписке.",
        ),
    ],
)

TIPS = Section(
    "tips",
    Phrase("Tips and questions", "Советы и вопросы"),
    [
        Items(
            [
                Phrase(
                    "Find the aces and twos before your first move, and plan how to reach them.",
                    "До первого хода найдите тузы и двойки и придумайте, как до них добраться.",
                ),
                Phrase(
                    "Before a card goes into a cell, know how it will come out.",
                    "Кладя карту в ячейку, знайте, как вы её оттуда достанете.",
                ),
                Phrase("An empty column is worth more than a cell.", "Пустой ряд дороже ячейки."),
            ]
        ),
        Faq(
            Phrase("Can I play a deal that I know?", "Можно ли сыграть знакомый расклад?"),
            Phrase(
                "Yes: under More, a new table takes a deal's number in Microsoft's FreeCell, "
                "or a pasted board. Such a game is practice.",
                "Да: при создании стола в разделе «Ещё» можно указать номер расклада из "
                "«Солитера» Microsoft или вставить сам расклад. Такая партия считается "
                "учебной.",
            ),
        ),
        Faq(
            Phrase("Does every deal come out?", "Любой ли расклад сходится?"),
            Phrase(
                "Nearly. Microsoft's {unwinnable} is one that does not. In a game with hints, the "
                "hint says when a position is lost.",
                "Почти. Например, расклад Microsoft № {unwinnable} не сходится. В партии с "
                "подсказками подсказка скажет, если позиция проиграна.",
            ),
        ),
    ],
)

PAGE = Page(
    "freecell",
    Phrase("The rules of FreeCell", "Правила «Свободной ячейки»"),
    (LAYOUT, MOVES, RUNS, COMPANY, TIPS),
    lambda: {"unwinnable": 11982},
)
