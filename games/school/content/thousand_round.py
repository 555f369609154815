"""The rules of Thousand, from the cards to the last trick."""

from clubcore.phrases import Phrase
from games.engine.cards import SUITS
from games.engine.thousand.deck import WORTH
from games.school.content.thousand_figures import SAMPLE_HAND, SAMPLE_TRICK
from games.wording.pages import Cards, Items, Section, disputed, figure, text, warning

_TAKES = Phrase("takes it", "берёт")

GAME = Section(
    "game",
    Phrase("The game", "Об игре"),
    [
        text(
            "Thousand is a trick-taking game for three, with no partnerships. The first to reach "
            "{target} points wins.",
            "В «Тысячу» играют втроём, каждый за себя. Очки приносят взятки и марьяжи, а "
            "побеждает тот, кто первым наберёт {target}.",
        ),
        text(
            "A game is a series of rounds. In each, the players bid for the right to name a "
            "contract: a promise to take so many points. The winner of the auction, the declarer, "
            "tries to keep that promise. The two defenders gather what they can and try to "
            "spoil it.",
            "Партия состоит из конов. В каждом коне игроки торгуются за право сделать заказ, то "
            "есть пообещать, сколько очков они возьмут. Победитель торговли, заказчик, старается "
            "сдержать слово, а двое защитников мешают ему и набирают очки себе.",
        ),
        disputed(
            "Every company has its own Thousand. These are the club's rules, and this sign marks "
            "the points on which players disagree. Many can be changed when you create a table.",
            "В каждой компании «Тысяча» своя. Здесь изложены правила клуба, а этим знаком "
            "отмечены места, о которых игроки спорят. Многое можно поменять, создавая стол.",
        ),
    ],
)

CARDS = Section(
    "cards",
    Phrase("The cards and their worth", "Карты и очки"),
    [
        text(
            "The deck has {deck} cards, nine to ace in four suits. Together they are worth "
            "{deck_worth} points.",
            "В колоде {deck} карты: четыре масти, от девятки до туза. Все вместе они стоят "
            "{deck_worth} очков.",
        ),
        Cards(
            [f"{rank}H" for rank in WORTH],
            Phrase("From low to high, with their worth.", "От младшей к старшей, с очками."),
            {f"{rank}H": figure(f"worth_{rank}") for rank in WORTH},
        ),
        warning(
            "The ten beats the king! Only the ace is higher.",
            "Десятка бьёт короля! Старше неё только туз.",
        ),
    ],
)

DEAL = Section(
    "deal",
    Phrase("The deal", "Раздача"),
    [
        text(
            "Each player gets seven cards. The last three lie face down: they are the talon. One "
            "player opens the auction, and after each scored round that duty moves clockwise.",
            "Каждому сдают по семь карт. Оставшиеся три лежат рубашкой вверх: это прикуп. Один "
            "из игроков открывает торговлю, и с каждым сыгранным коном эта обязанность переходит "
            "по часовой стрелке.",
        ),
        text(
            "With a very poor hand you may show it and ask for a redeal. The opener and the score "
            "stay as they were. The hand must have one of these:",
            "Совсем плохие карты можно показать и попросить пересдачу. Счёт и очередь при этом "
            "не меняются. Пересдают, если на руке:",
        ),
        Items(
            [
                Phrase("less than {redeal_under} points in all", "меньше {redeal_under} очков"),
                Phrase("three or four nines", "три или четыре девятки"),
                Phrase("all four jacks", "все четыре валета"),
            ]
        ),
        disputed(
            "You may ask for a redeal only on your first turn in the auction.",
            "Просить пересдачу можно только тогда, когда до вас впервые дошла очередь в торговле.",
        ),
    ],
)

AUCTION = Section(
    "auction",
    Phrase("The auction", "Торговля"),
    [
        text(
            "The opener must bid at least {least_bid}. Then each player in turn names a higher "
            "multiple of {step}, or passes. When two have passed, the third is the declarer.",
            "Первый игрок обязан поставить не меньше {least_bid}. Дальше каждый по очереди "
            "называет ставку повыше, кратную {step}, или пасует. Когда двое спасовали, третий "
            "становится заказчиком.",
        ),
        text(
            "You cannot bid above your hand's cap: {deck_worth} plus the marriages that you hold. "
            "A marriage is the king and queen of one suit.",
            "Нельзя ставить выше потолка своей руки: это {deck_worth} плюс ваши марьяжи. Марьяж — "
            "это король и дама одной масти.",
        ),
        Cards(
            SAMPLE_HAND,
            Phrase(
                "The clubs are a marriage: the cap is {deck_worth} + {marriage_C} = {sample_cap}.",
                "С трефовым марьяжем потолок равен {deck_worth} + {marriage_C} = {sample_cap}.",
            ),
        ),
        disputed(
            "A pass is final: you cannot come back into the auction.",
            "Пас окончателен: вернуться в торговлю нельзя.",
        ),
        disputed(
            "Every marriage in the hand raises the cap, and so do four aces.",
            "Потолок поднимают все марьяжи на руке, в том числе тузовый.",
        ),
    ],
)

TALON = Section(
    "talon",
    Phrase("The talon and the contract", "Прикуп и заказ"),
    [
        text(
            "The declarer shows the talon to all, takes it, and discards any three cards face "
            "down. The discard is the declarer's first trick, points and all.",
            "Заказчик показывает прикуп всем, забирает его и сносит любые три карты рубашкой "
            "вверх. Снос считается его первой взяткой, и очки из сноса достаются ему.",
        ),
        text(
            "Then the declarer names the contract: the winning bid, or more if the talon helped.",
            "Затем он назначает заказ: оставляет свою ставку или, если прикуп помог, повышает её.",
        ),
        disputed(
            "The contract may go up to the cap of the seven cards kept. The winning bid always "
            "stays allowed, even if you discarded half of a marriage.",
            "Повышать заказ можно до потолка семи оставшихся карт. Свою ставку можно оставить "
            "всегда, даже если вы снесли половину марьяжа.",
        ),
        text(
            "If the contract looks hopeless, the declarer may concede before the first lead. The "
            "declarer loses the contract, each opponent gains half of it, and nobody gets a bolt.",
            "Если заказ безнадёжен, до первого хода игру можно расписать. Заказчик теряет сумму "
            "заказа, каждый соперник получает её половину, а болтов никому не пишут.",
        ),
        disputed(
            "That half is rounded up: conceding {odd_contract} gives {odd_concession} each.",
            "Половину округляют вверх: при росписи {odd_contract} каждому пишут {odd_concession}.",
        ),
    ],
)

TRICKS = Section(
    "tricks",
    Phrase("Tricks", "Взятки"),
    [
        text(
            "Seven tricks are played. The declarer leads to the first, and the winner of each "
            "trick leads to the next. The leader plays any card, and the others answer like this:",
            "Разыгрывают семь взяток. Первым ходит заказчик, потом — тот, кто взял предыдущую "
            "взятку. Зайти можно с любой карты, а отвечать нужно так:",
        ),
        Items(
            [
                Phrase("Follow the suit that was led.", "Есть масть хода — кладите в масть."),
                Phrase("If you have none, play a trump.", "Нет масти — кладите козырь."),
                Phrase("If you have neither, play anything.", "Нет и козыря — кладите что угодно."),
            ]
        ),
        text(
            "The highest trump takes the trick, or else the highest card of the suit led. A round "
            "starts with no trump: only a marriage makes one.",
            "Взятку берёт старший козырь, а если козырей в ней нет — старшая карта в масти хода. "
            "В начале кона козыря нет: его назначает только марьяж.",
        ),
        Cards(
            SAMPLE_TRICK,
            Phrase(
                "The king is led, and the ten takes a trick worth {sample_trick}.",
                "Зашли с короля, а взятку забирает десятка. Очков в ней: {sample_trick}.",
            ),
            {"TS": _TAKES},
        ),
        Cards(
            ["AS", "9H", "TS"],
            Phrase(
                "Hearts are trump, so even their nine beats the ace of spades.",
                "Козырь — червы, поэтому даже червовая девятка бьёт пикового туза.",
            ),
            {"9H": _TAKES},
        ),
        disputed(
            "You need not beat a card: you may play low even if you hold a higher one.",
            "Перебивать не обязательно: можно положить младшую карту, даже если есть старшая.",
        ),
    ],
)

MARRIAGES = Section(
    "marriages",
    Phrase("Marriages", "Марьяжи"),
    [
        Cards(
            [rank + suit for suit in SUITS for rank in "KQ"],
            Phrase("The four marriages and their points.", "Четыре марьяжа и очки за них."),
            {f"K{suit}": figure(f"marriage_{suit}") for suit in SUITS},
        ),
        text(
            "When you are on lead and hold both cards, lead either and declare the marriage. Its "
            "points are yours, whoever wins the trick. Its suit is trump from this very trick "
            "until the next marriage.",
            "Если ход ваш и обе карты на руке, зайдите с любой из них и объявите марьяж. Очки за "
            "него ваши, кто бы ни взял эту взятку. Его масть сразу становится козырной — до "
            "следующего марьяжа.",
        ),
        text(
            "You need a trick before you may declare. The discard is one, so the declarer may "
            "declare on the very first lead.",
            "Объявлять марьяж может только тот, у кого уже есть взятка. Снос — тоже взятка, "
            "поэтому заказчику это разрешено с первого же хода.",
        ),
        warning(
            "A marriage that you did not declare scores nothing. Once you have played its king "
            "or queen in any other way, it is gone.",
            "Необъявленный марьяж ничего не стоит. Стоит просто сыграть короля или даму — и он "
            "пропал.",
        ),
        Cards(
            [f"A{suit}" for suit in SUITS],
            Phrase(
                "Four aces are the ace marriage, worth {marriage_aces}. Lead any of them.",
                "Четыре туза — тузовый марьяж, {marriage_aces} очков. Заходите с любого из них.",
            ),
        ),
        disputed(
            "The ace marriage leaves the trump as it was.", "Тузовый марьяж козыря не меняет."
        ),
    ],
)
