"""Questions whose answer is a rule, by the section that teaches it."""

from clubcore.phrases import Phrase
from games.school.questions.question import fixed
from games.wording.pages import figure

GAME = (
    fixed(
        Phrase("How many points win the game?", "Сколько очков нужно для победы?"),
        figure("target"),
        [figure("barrel"), figure("dump_truck"), figure("deck_worth")],
        Phrase("The first to reach {target} wins.", "Побеждает тот, кто первым наберёт {target}."),
    ),
    fixed(
        Phrase("Who is the declarer?", "Кого называют заказчиком?"),
        Phrase("The winner of the auction", "Победителя торговли"),
        [
            Phrase("The player who deals", "Того, кто сдаёт"),
            Phrase("The player with the best score", "Того, у кого больше очков"),
        ],
        Phrase(
            "The winner of the auction takes the talon and names the contract.",
            "Победитель торговли берёт прикуп и назначает заказ.",
        ),
    ),
    fixed(
        Phrase("Who gets the points that a defender takes?", "Кому идут очки, взятые защитником?"),
        Phrase("That defender alone", "Ему одному"),
        [
            Phrase("Both defenders, in halves", "Обоим защитникам поровну"),
            Phrase("Nobody, if the contract is made", "Никому, если заказ выполнен"),
        ],
        Phrase(
            "The defenders have a common foe, but each keeps their own score.",
            "Соперник у защитников общий, но счёт у каждого свой.",
        ),
    ),
)

CARDS = (
    fixed(
        Phrase("What is the whole deck worth?", "Сколько очков во всей колоде?"),
        figure("deck_worth"),
        [figure("least_bid"), figure("marriage_aces"), figure("target")],
        Phrase(
            "The cards are worth {deck_worth} in all. Only marriages can add to that.",
            "Все карты вместе стоят {deck_worth}. Больше можно набрать только с марьяжами.",
        ),
    ),
)

DEAL = (
    fixed(
        Phrase("How are the cards dealt?", "Как сдают карты?"),
        Phrase("Seven each, and three to the talon", "По семь каждому и три в прикуп"),
        [
            Phrase("Eight each, with no talon", "По восемь каждому, без прикупа"),
            Phrase("Six each, and six to the talon", "По шесть каждому и шесть в прикуп"),
        ],
        Phrase(
            "Three hands of seven and a talon of three make all {deck} cards.",
            "Три руки по семь карт и три карты в прикупе — это все {deck} карты.",
        ),
    ),
    fixed(
        Phrase("When may you show a poor hand for a redeal?", "Когда можно просить пересдачу?"),
        Phrase("On your first turn in the auction", "В свою первую очередь в торговле"),
        [
            Phrase("After seeing the talon", "Увидев прикуп"),
            Phrase("At any time before the first lead", "В любой момент до первого хода"),
        ],
        Phrase(
            "Once you have bid or passed, you have accepted your cards.",
            "Назвав ставку или спасовав, вы согласились играть этими картами.",
        ),
    ),
)

AUCTION = (
    fixed(
        Phrase(
            "You open the auction with a weak hand that allows no redeal. What can you do?",
            "Вы открываете торговлю. Карты слабые, но не для пересдачи. Что можно сделать?",
        ),
        Phrase("Bid at least {least_bid}", "Поставить не меньше {least_bid}"),
        [Phrase("Pass", "Спасовать"), Phrase("Bid {marriage_C}", "Поставить {marriage_C}")],
        Phrase(
            "The opener must bid {least_bid} or more, whatever the cards.",
            "Первый игрок обязан поставить хотя бы {least_bid} с любыми картами.",
        ),
    ),
    fixed(
        Phrase("You have passed. May you bid again?", "Вы спасовали. Можно вернуться в торговлю?"),
        Phrase("Not in this round", "В этом коне — нет"),
        [
            Phrase("Yes, on your next turn", "Да, когда снова дойдёт очередь"),
            Phrase("Only with a marriage", "Только с марьяжем"),
        ],
        Phrase("In this club a pass is final.", "В нашем клубе пас окончателен."),
    ),
)

TALON = (
    fixed(
        Phrase("Who gets the points in the discard?", "Кому достаются очки из сноса?"),
        Phrase("The declarer", "Заказчику"),
        [
            Phrase("Nobody", "Никому"),
            Phrase("The winner of the last trick", "Тому, кто возьмёт последнюю взятку"),
        ],
        Phrase(
            "The discard is the declarer's first trick, so a lone ten is safe there.",
            "Снос — первая взятка заказчика, так что одинокую десятку там никто не отнимет.",
        ),
    ),
    fixed(
        Phrase(
            "The talon was no help. May the contract be below your bid?",
            "Прикуп не помог. Можно заказать меньше своей ставки?",
        ),
        Phrase("No, but you may concede", "Нет, но можно расписать игру"),
        [
            Phrase("Yes, down to {least_bid}", "Да, но не меньше {least_bid}"),
            Phrase("Yes, if the others agree", "Да, если соперники согласны"),
        ],
        Phrase(
            "The contract is the winning bid or more. Conceding is the way out.",
            "Заказ не бывает меньше ставки. Для безнадёжных случаев есть роспись.",
        ),
    ),
)

TRICKS = (
    fixed(
        Phrase("Which suit is trump as a round starts?", "Какая масть козырная в начале кона?"),
        Phrase("None", "Никакая"),
        [Phrase("Hearts", "Червы"), Phrase("The last round's trump", "Та же, что в прошлом коне")],
        Phrase(
            "There is no trump until somebody declares a marriage.",
            "Козыря нет, пока кто-нибудь не объявит марьяж.",
        ),
    ),
)

MARRIAGES = (
    fixed(
        Phrase(
            "You declare a marriage, and an opponent takes that trick. Who scores the marriage?",
            "Вы объявили марьяж, а взятку забрал соперник. Кому идут очки за марьяж?",
        ),
        Phrase("You", "Вам"),
        [Phrase("That opponent", "Этому сопернику"), Phrase("Nobody", "Никому")],
        Phrase(
            "A marriage scores for whoever declares it. The opponent gets only the trick's cards.",
            "Марьяж пишут тому, кто его объявил. Сопернику достаются только карты взятки.",
        ),
    ),
    fixed(
        Phrase(
            "Hearts are trump, and the marriage of spades is declared. What is trump now?",
            "Козырь — червы, и тут объявляют пиковый марьяж. Что теперь козырь?",
        ),
        Phrase("Spades, from this very trick", "Пики, уже в этой взятке"),
        [
            Phrase("Spades, from the next trick", "Пики, со следующей взятки"),
            Phrase("Hearts: their marriage is higher", "Червы: их марьяж старше"),
        ],
        Phrase(
            "Each marriage of a suit changes the trump at once, whatever it is worth.",
            "Каждый марьяж в масти сразу меняет козырь, сколько бы он ни стоил.",
        ),
    ),
    fixed(
        Phrase("When may a defender declare a marriage?", "Когда защитник может объявить марьяж?"),
        Phrase("When leading, after taking a trick", "Своим заходом, взяв перед этим взятку"),
        [
            Phrase("Whenever playing its king or queen", "Всегда, когда кладёт короля или даму"),
            Phrase("Never: only the declarer may", "Никогда: это право заказчика"),
        ],
        Phrase(
            "A marriage is declared by leading one of its cards, so first win the lead.",
            "Марьяж объявляют, заходя с одной из его карт, поэтому сначала нужно перехватить ход.",
        ),
    ),
)

BARREL = (
    fixed(
        Phrase("You are on the barrel. How do you win?", "Вы на бочке. Как выиграть партию?"),
        Phrase(
            "Make a contract of {barrel_contract} or more",
            "Выполнить заказ не меньше {barrel_contract}",
        ),
        [
            Phrase("Take {barrel_contract} as a defender", "Набрать {barrel_contract} в защите"),
            Phrase("Stay there for three rounds", "Продержаться три кона"),
        ],
        Phrase(
            "On the barrel a defender's points do not count: you must win the auction.",
            "На бочке очки в защите не считаются: придётся выигрывать торговлю.",
        ),
    ),
)

DUMP_TRUCK = (
    fixed(
        Phrase("What does the dump truck do to bolts?", "Что самосвал делает с болтами?"),
        Phrase("They stay", "Оставляет как есть"),
        [Phrase("They are cleared", "Обнуляет"), Phrase("One is added", "Добавляет ещё один")],
        Phrase("It takes the score and nothing else.", "Самосвал увозит только очки."),
    ),
)
