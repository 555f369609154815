"""The rules of Thousand: the score sheet."""

from clubcore.phrases import Phrase
from games.wording.pages import Section, Table, disputed, text, warning

ROUNDING = Phrase(
    "A defender's points are rounded to the nearest {step}: {low} gives {low_rounded}, and {high} "
    "gives {high_rounded}.",
    "Очки защитника округляют до ближайшего числа, кратного {step}: {low} — это {low_rounded}, а "
    "{high} — уже {high_rounded}.",
)

SCORING = Section(
    "scoring",
    Phrase("Scoring", "Подсчёт очков"),
    [
        text(
            "Your take is the worth of the cards in your tricks plus the marriages you declared.",
            "В конце кона каждый складывает очки карт в своих взятках и объявленные марьяжи.",
        ),
        Table(
            [Phrase("Who", "Кто"), Phrase("Scores", "Что ему пишут")],
            [
                [
                    Phrase("A declarer who took enough", "Заказчик, набравший заказ"),
                    Phrase("the contract, and no more", "ровно заказ, не больше"),
                ],
                [
                    Phrase("A declarer who fell short", "Заказчик с недобором"),
                    Phrase("minus the whole contract", "минус весь заказ"),
                ],
                [
                    Phrase("A defender", "Защитник"),
                    Phrase("the take, rounded", "всё набранное, с округлением"),
                ],
            ],
        ),
        text(*ROUNDING),
        disputed(
            "The declarer's take is not rounded: {near_miss} fails a contract of {least_bid}.",
            "Очки заказчика не округляют: {near_miss} при заказе {least_bid} — это недобор.",
        ),
        text(
            "A player who takes no trick gets a bolt; even a trick of three nines saves you from "
            "it. The third bolt costs {bolt_penalty} points, and the count starts again.",
            "Кто не взял ни одной взятки, получает болт; от него спасает даже взятка из трёх "
            "девяток. За третий болт снимают {bolt_penalty} очков, и болты считают заново.",
        ),
        disputed("The three bolts need not be in a row.", "Болты считаются и не подряд."),
    ],
)

BARREL = Section(
    "barrel",
    Phrase("The barrel", "Бочка"),
    [
        text(
            "You cannot creep up to {target}. At {barrel} you climb on the barrel, and from there "
            "only one thing wins: to be the declarer and make a contract of at least "
            "{barrel_contract}. Several players may be on the barrel at once.",
            "Добраться до {target} по мелочи не получится. Набрав {barrel}, вы садитесь на бочку, "
            "и теперь выиграть можно только одним способом: стать заказчиком и выполнить заказ "
            "не меньше {barrel_contract}. На бочке могут сидеть сразу несколько игроков.",
        ),
        text(
            "You have three attempts, and score nothing meanwhile. After the third you fall to "
            "{fall_to}. You may climb again, with three new attempts.",
            "На это даётся три попытки, и очков вам в это время не пишут. После третьей вы "
            "слетаете на {fall_to}. На бочку можно забраться снова, и попыток опять будет три.",
        ),
        disputed(
            "Points above {barrel} are lost as you climb on.",
            "Всё, что набрано сверх {barrel}, при посадке на бочку сгорает.",
        ),
        disputed(
            "Every round that does not win uses an attempt, even one that you defended. A failed "
            "contract costs the attempt and nothing else.",
            "Попытка уходит в каждом коне, который не принёс победы, даже если заказчиком были не "
            "вы. Недобор стоит только попытки: заказ не вычитают.",
        ),
        disputed(
            "On the barrel you get no bolts, and may not concede.",
            "На бочке не пишут болтов и нельзя расписывать.",
        ),
    ],
)

DUMP_TRUCK = Section(
    "dump_truck",
    Phrase("The dump truck", "Самосвал"),
    [
        text(
            "If your score after a round is exactly {dump_truck}, the dump truck tips it out and "
            "you start from zero. It does the same at −{dump_truck}, which is a gift. Your bolts "
            "stay.",
            "Если после кона у вас ровно {dump_truck}, приезжает самосвал, и счёт обнуляется. То "
            "же случается на −{dump_truck}, но это уже подарок. Болты при этом остаются.",
        ),
        warning(
            "The dump truck comes last, after the bolts: a third bolt at {bolt_to_dump_truck} "
            "leaves you with nothing. When you are close, count before you take a trick.",
            "Самосвал проверяют последним, после болтов: третий болт при счёте "
            "{bolt_to_dump_truck} оставит вас ни с чем. Если вы близко, посчитайте, прежде чем "
            "брать взятку.",
        ),
    ],
)
