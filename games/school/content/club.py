"""How the club works: clocks, leaving, challenges, talk, afterwords, ratings and complaints."""

from datetime import timedelta

from django.conf import settings

from accounts import calm, traces
from clubcore.phrases import Phrase
from games.company.holidays.holidays import DAYS_A_YEAR
from games.company.models import AFTERWORD_LENGTH
from games.company.results.rivals import GAMES_A_DAY
from games.company.results.skill import SETTLED_GAMES, SETTLED_OPPONENTS
from games.company.talk.talk import AFTER_THE_FINISH
from games.engine.table.deadlines import MISSES_TO_LEAVE
from games.school.content.numbers import duration, signed
from games.tournaments.scoring import matchpoints
from games.wording.pages import Figures, Section, Table, figure, text, warning


def figures() -> Figures:
    first, second, third = matchpoints([3, 2, 1])
    return {
        "first": first,
        "second": second,
        "third": third,
        "beaten": matchpoints([2, 1])[0],
        "level": matchpoints([1, 1])[0],
        "live_move": duration(settings.CLUB_LIVE_MOVE_SECONDS),
        "live_window": duration(settings.CLUB_LIVE_WINDOW_SECONDS),
        "async_move": duration(settings.CLUB_ASYNC_MOVE_SECONDS),
        "async_window": duration(settings.CLUB_ASYNC_WINDOW_SECONDS),
        "reminder": duration(settings.CLUB_ASYNC_REMINDER_SECONDS),
        "idle": duration(settings.CLUB_RELAXED_IDLE_SECONDS),
        "misses": MISSES_TO_LEAVE,
        "holiday": duration(timedelta(days=DAYS_A_YEAR).total_seconds()),
        "talk_time": duration(AFTER_THE_FINISH.total_seconds()),
        "afterword_time": duration(settings.CLUB_AFTERWORD_SECONDS),
        "afterword_length": AFTERWORD_LENGTH,
        "stayed": signed(settings.CLUB_POINTS_STAYED),
        "sent": signed(settings.CLUB_POINTS_AFTERWORD_SENT),
        "received": signed(settings.CLUB_POINTS_AFTERWORD_RECEIVED),
        "left": signed(settings.CLUB_POINTS_LEFT),
        "upheld": signed(settings.CLUB_POINTS_COMPLAINT_UPHELD),
        "least_moves": settings.CLUB_POINTS_MIN_MOVES,
        "pair_time": duration(settings.CLUB_POINTS_PAIR_SECONDS),
        "from_guests": settings.CLUB_POINTS_FROM_GUESTS_A_DAY,
        "answer_time": duration(settings.CLUB_COMPLAINT_SLA_SECONDS),
        "settled_games": SETTLED_GAMES,
        "settled_opponents": SETTLED_OPPONENTS,
        "pair_games": GAMES_A_DAY,
        "traces_time": duration(traces.KEPT_FOR.total_seconds()),
        "new_time": duration(calm.NEW_FOR.total_seconds()),
    }


CLOCKS = Section(
    "clocks",
    Phrase("Clocks", "Часы"),
    [
        Table(
            [
                Phrase("Pace", "Темп"),
                Phrase("For a move", "На ход"),
                Phrase("To reconnect", "На возвращение после обрыва связи"),
            ],
            [
                [Phrase("Live", "Вживую"), figure("live_move"), figure("live_window")],
                [Phrase("By days", "По переписке"), figure("async_move"), figure("async_window")],
            ],
        ),
        text(
            "A host may set another time for a move. If yours runs out in Thousand, the club makes "
            "a cautious move for you. In a solitaire no card moves. Either way, the clock starts "
            "again.",
            "Хозяин стола может назначить другое время на ход. Если оно вышло, в «Тысяче» клуб "
            "сделает за вас осторожный ход, а в пасьянсе карты останутся на месте. Затем часы "
            "пойдут заново.",
        ),
        text(
            "In a game by days you get a notice when your turn comes, and again with {reminder} "
            "left. Alone or against bots you may play with no clock, and even with one the game "
            "waits while you are away. It closes after {idle} without a move.",
            "В игре по переписке мы сообщим, когда придёт ваш ход, и напомним за {reminder} до "
            "срока. В одиночку и с ботами можно играть без часов, но и с часами игра дождётся "
            "вашего возвращения. Она закроется, если {idle} в ней не будет ходов.",
        ),
        text(
            "A member can take a holiday, for up to {holiday} a year: their clocks in games by "
            "days stand still. A day that has begun counts whole, and a move of your own in such "
            "a game ends the holiday.",
            "Член клуба может взять отпуск, всего до {holiday} в год: его часы в играх по "
            "переписке остановятся. Начатый день считается целиком, а ваш ход в такой игре "
            "завершает отпуск.",
        ),
        text(
            "Time when the club itself was down is charged to nobody.",
            "Время, когда не работал сам клуб, никому не засчитывается.",
        ),
    ],
)

LEAVING = Section(
    "leaving",
    Phrase("Leaving and coming back", "Уход и возвращение"),
    [
        text(
            "A lost connection loses nothing: open the game again, on any device, and play on. "
            "You have left only if you say so or, in a game with people, are still away at your "
            "deadline or miss {misses} moves in a row.",
            "Обрыв связи не страшен: откройте игру снова с любого устройства и продолжайте. "
            "Ушедшим считается тот, кто вышел сам, а в игре с людьми — и тот, кто не вернулся до "
            "конца своего времени или пропустил {misses} хода подряд.",
        ),
        text(
            "In Thousand a bot plays on for you, and you can take your seat back until the game "
            "ends. Before a game starts, leaving costs nothing. Nor do you lose anything if a game "
            "began while you were away and you never came to it.",
            "В «Тысяче» за ушедшего доигрывает бот, и до конца партии на своё место можно "
            "вернуться. Выйти из-за стола до начала игры можно без всяких последствий. Ничего не "
            "теряет и тот, кто так и не пришёл на игру, начавшуюся без него.",
        ),
        text(
            "If the bot has made over a third of your moves, you count as having left even if you "
            "came back: for the win, the rating and Authority.",
            "Если бот сделал больше трети ваших ходов, вы считаетесь ушедшим, даже если вернулись: "
            "и для победы, и для рейтинга, и для Авторитета.",
        ),
        warning(
            "In a solitaire there is no way back: your board ends as it stands.",
            "В пасьянсе вернуться нельзя: расклад засчитывается таким, как есть.",
        ),
    ],
)

COMPANY = Section(
    "company",
    Phrase("Challenges and talk", "Вызовы и разговор за столом"),
    [
        text(
            "To play with somebody, challenge them from their page: a seat is kept for them, and "
            "they can accept or decline. In your account you choose who may challenge you: "
            "everyone, your friends or nobody.",
            "Чтобы сыграть с кем-то, вызовите игрока с его страницы: за столом для него оставят "
            "место, а он согласится или откажется. В настройках можно выбрать, кто может вызывать "
            "вас: все, только друзья или никто.",
        ),
        text(
            "A table's players can talk until {talk_time} after the game. All of them see each "
            "line, and spectators see none. At a public table a guest has only the ready phrases. "
            "You can silence one person, take only ready phrases, or turn talk off.",
            "За столом можно разговаривать, и после игры — ещё {talk_time}. Реплики видны всем "
            "игрокам, но не зрителям. Гостю за открытым столом доступны только готовые фразы. "
            "Можно заглушить одного собеседника, оставить только готовые фразы или совсем "
            "отключить разговор.",
        ),
    ],
)

TOURNAMENTS = Section(
    "tournaments",
    Phrase("Tournaments", "Турниры"),
    [
        text(
            "Any member can announce a tournament: a few tours of short games of Thousand. The "
            "club seats you in threes and calls you to your table. If you do not come, a bot takes "
            "your seat and the tournament goes on without you.",
            "Турнир может объявить любой член клуба: это несколько туров коротких партий в "
            "«Тысячу». Клуб рассадит игроков по трое и позовёт вас за стол. Если вы не придёте, "
            "ваше место займёт бот, а турнир продолжится без вас.",
        ),
        text(
            "A game gives {first}, {second} and {third} points by place. In duplicate every table "
            "has the same cards, and in each round you get {beaten} points for everybody who did "
            "worse with your hand, and {level} for everybody who did the same.",
            "За партию дают {first}, {second} и {third} очков, по местам. В дубликате за всеми "
            "столами одни и те же карты, и за каждый кон вы получаете по {beaten} очка за всех, "
            "кто сыграл с вашими картами хуже, и по {level} за всех, кто сыграл так же.",
        ),
    ],
)

FAIRNESS = Section(
    "fairness",
    Phrase("Fair play", "Честная игра"),
    [
        text(
            "You see what a person in your chair would, and a spectator sees no hand. Bots and "
            "hints know no more than the seat that they play for.",
            "Вы видите то же, что видели бы за настоящим столом, а зрителям ничьи карты не видны. "
            "Боты и подсказки знают не больше игрока, за которого думают.",
        ),
        text(
            "All shuffles come from a secret number whose fingerprint is published before the "
            "first deal. The number is revealed at the end, so that anyone can check the deals.",
            "Все раздачи получаются из секретного числа, отпечаток которого публикуется до начала "
            "игры. В конце число раскрывают, и раздачи может проверить кто угодно.",
        ),
    ],
)

AFTERWORDS = Section(
    "afterwords",
    Phrase("Afterwords", "Послесловие"),
    [
        text(
            "For {afterword_time} after a game you may send each person in it one afterword: a "
            "ready phrase or up to {afterword_length} characters of your own. The players see it "
            "on the game's card, and its receiver can hide it.",
            "После партии у вас есть {afterword_time} на то, чтобы оставить каждому сопернику одно "
            "послесловие: готовую фразу или свои слова, до {afterword_length} знаков. Игроки "
            "увидят его на карточке партии, а получатель может его скрыть.",
        )
    ],
)

AUTHORITY = Section(
    "authority",
    Phrase("Authority", "Авторитет"),
    [
        text(
            "Authority measures conduct, not skill. Practice games do not change it.",
            "Авторитет говорит о поведении, а не о мастерстве. Учебные партии его не меняют.",
        ),
        Table(
            [Phrase("For", "За что"), Phrase("Points", "Очки")],
            [
                [Phrase("Finishing a game with people", "Доиграли с людьми"), figure("stayed")],
                [Phrase("Sending an afterword", "Оставили послесловие"), figure("sent")],
                [Phrase("Receiving an afterword", "Получили послесловие"), figure("received")],
                [Phrase("Leaving others to play on", "Бросили партию"), figure("left")],
                [Phrase("An upheld complaint", "Жалобу на вас подтвердили"), figure("upheld")],
            ],
        ),
        text(
            "A game gives points only if you made {least_moves} or more of its moves. Between "
            "the same two players, one game in {pair_time} counts. Points from guests' afterwords "
            "stop at {from_guests} a day.",
            "Партия приносит очки, только если ваших ходов в ней не меньше {least_moves}. С одним "
            "и тем же соперником засчитывается одна партия за {pair_time}, а очков за послесловия "
            "гостей бывает не больше {from_guests} в день.",
        ),
    ],
)

RATINGS = Section(
    "ratings",
    Phrase("Ratings and boards", "Рейтинг и списки лидеров"),
    [
        text(
            "Those who stay to the end are rated against each other only, and whoever leaves "
            "loses. The same two people move each other's rating in at most {pair_games} games a "
            "day.",
            "Доигравших рейтинг сравнивает только друг с другом, а ушедший проигрывает. Партий, в "
            "которых одни и те же двое меняют друг другу рейтинг, бывает не больше {pair_games} в "
            "сутки.",
        ),
        text(
            "A rating settles after {settled_games} games, with at least {settled_opponents} "
            "different members among your opponents. Until then it has a question mark, and "
            "stands below all the settled ones.",
            "Рейтинг считается устоявшимся после {settled_games} партий, если среди ваших "
            "соперников было не меньше {settled_opponents} разных членов клуба. До тех пор он "
            "помечен знаком вопроса и стоит ниже всех устоявшихся.",
        ),
        text(
            "The club looks for games that were thrown, and a moderator can void one. It then "
            "counts for nobody's rating, statistics or Authority, and its players are told.",
            "Клуб ищет договорные партии, и модератор может такую партию аннулировать. Тогда она "
            "никому не идёт в рейтинг, статистику и Авторитет, а её игрокам об этом сообщают.",
        ),
    ],
)

COMPLAINTS = Section(
    "complaints",
    Phrase("Complaints", "Жалобы"),
    [
        text(
            "If someone was rude, mocked you, stalled or cheated, complain at the table, from a "
            "line of talk, from the game's card or from the afterword. Of a name or of cheating "
            "you can also complain on the player's page. A moderator will answer within "
            "{answer_time}, and if the answer is late you will be told. Only a person can close a "
            "complaint.",
            "Если вам нагрубили, над вами насмехались, тянули время или жульничали, нажмите "
            "«Пожаловаться» за столом, у реплики, на карточке партии или у послесловия. На имя и "
            "на жульничество можно пожаловаться и со страницы игрока. Модератор ответит за "
            "{answer_time}, а если задержится, мы об этом сообщим. Закрыть жалобу может только "
            "человек.",
        ),
        text(
            "Complaints are anonymous. The other player never learns who complained or what you "
            "wrote, and hears of it only if it is upheld. A sanction comes with its reason and "
            "can be appealed once.",
            "Жалобы анонимны. Игрок не узнает, кто пожаловался и что написал, а о самой жалобе "
            "услышит, только если её подтвердят. Наказанному объясняют причину, и он может один "
            "раз обжаловать решение.",
        ),
        warning(
            "If only two people played, the sender of an upheld complaint is easy to guess.",
            "Если за столом было всего два человека, автора подтверждённой жалобы легко угадать.",
        ),
    ],
)

BANS = Section(
    "bans",
    Phrase("Names, bans and what the club remembers", "Имена, отстранения и что помнит клуб"),
    [
        text(
            "Names that look alike are one name. Nobody may pass for a moderator or a bot, and "
            "moderators see your former names.",
            "Имена, которые выглядят одинаково, считаются одним именем. Выдавать себя за "
            "модератора или бота нельзя, а ваши прежние имена модераторам видны.",
        ),
        text(
            "For {traces_time} the club keeps keyed hashes of your network's address and of a "
            "cookie in your browser, but not the address itself. They show a moderator which "
            "accounts may be one person's. That is only a hint, since families share both.",
            "Клуб {traces_time} хранит хеши адреса вашей сети и метки (cookie) вашего браузера, "
            "сделанные с секретным ключом; сам адрес не хранится. По ним модератор видит, какие "
            "аккаунты могут принадлежать одному человеку. Это только подсказка: у семьи и сеть, и "
            "браузер бывают общими.",
        ),
        text(
            "While a ban lasts, the player is on no board, and their browser's hash is kept: that "
            "browser makes no new player, though members can sign in on it. Deleting the account "
            "does not end a ban. Its name stays taken, and so does its mail address, of which a "
            "hash is kept until the ban ends.",
            "Пока игрок отстранён, его нет в списках лидеров, а хеш его браузера хранится: нового "
            "игрока с этого браузера завести нельзя, но члены клуба могут с него войти. Удаление "
            "аккаунта отстранения не снимает. Имя остаётся занятым, как и адрес почты: его хеш "
            "хранится до конца отстранения.",
        ),
        text(
            "On a bad evening the moderators can turn on calm mode. Guests, and accounts younger "
            "than {new_time}, then have only the ready phrases, and cannot take a new name.",
            "В неспокойный вечер модераторы могут включить спокойный режим. Тогда гостям и "
            "аккаунтам моложе {new_time} доступны только готовые фразы, а новое имя взять нельзя.",
        ),
    ],
)

SECTIONS = (
    CLOCKS,
    LEAVING,
    COMPANY,
    TOURNAMENTS,
    FAIRNESS,
    AFTERWORDS,
    AUTHORITY,
    RATINGS,
    COMPLAINTS,
    BANS,
)
