"""What players and moderators are told. Moderators' mail holds no name and no player's text.

The first sentence is a mail's subject. A moderator's own words come last, in quotation marks.
"""

from clubcore.phrases import Phrase

COMPLAINT = Phrase("complaint ({reason})", "жалоба («{reason}»)")
APPEAL = Phrase("appeal", "апелляция")

FILED = Phrase(
    "A new {plea} in case {case} needs an answer by {due}.",
    "Новая {plea} по делу {case} ждёт ответа до {due}.",
)
REMINDER = Phrase(
    "Reminder: the {plea} in case {case} still needs an answer by {due}.",
    "Напоминание: {plea} по делу {case} всё ещё ждёт ответа до {due}.",
)
OVERDUE = Phrase(
    "Overdue: the {plea} in case {case} was to be answered by {due}.",
    "Просрочено: {plea} по делу {case} не получила ответа до {due}.",
)
SUSPECTED = Phrase(
    "Likely collusion in case {case} needs a look by {due}.",
    "Возможный сговор по делу {case} нужно проверить до {due}.",
)
HANDED = Phrase(
    "A colleague has handed you case {case}, which needs an answer by {due}.",
    "Коллега передаёт вам дело {case}, оно ждёт ответа до {due}.",
)
SENIOR_ASKED = Phrase(
    "A moderator asks a senior about case {case}, which needs an answer by {due}.",
    "Модератор просит совета старшего по делу {case}, оно ждёт ответа до {due}.",
)

COMPLAINT_LATE = Phrase(
    "We are sorry: the answer to your complaint is late. It stays open until a moderator answers.",
    "Простите, ответ на вашу жалобу задерживается. Она останется открытой до ответа модератора.",
)
APPEAL_LATE = Phrase(
    "We are sorry: the answer to your appeal is late. It stays open until a moderator answers.",
    "Простите, ответ на вашу апелляцию задерживается. Она останется открытой до ответа модератора.",
)
COMPLAINT_UPHELD = Phrase(
    "Your complaint was upheld. The moderator's answer: “{answer}”",
    "Ваша жалоба удовлетворена. Ответ модератора: «{answer}»",
)
COMPLAINT_DISMISSED = Phrase(
    "Your complaint was dismissed. The moderator's answer: “{answer}”",
    "Ваша жалоба отклонена. Ответ модератора: «{answer}»",
)
SANCTIONED = Phrase(
    "A moderator found that you broke the club's rules. {measures} "
    "You may appeal once. The reason: “{explanation}”",
    "Модератор решил, что вы нарушили правила клуба. {measures} "
    "Решение можно один раз обжаловать. Причина: «{explanation}»",
)
APPEAL_GRANTED = Phrase(
    "Your appeal was granted. That verdict's sanctions are lifted, and your points are back. "
    "The moderator's answer: “{answer}”",
    "Ваша апелляция удовлетворена. Санкции по этому решению сняты, очки возвращены. "
    "Ответ модератора: «{answer}»",
)
APPEAL_GRANTED_NO_POINTS = Phrase(
    "Your appeal was granted. That verdict's sanctions are lifted. "
    "The moderator's answer: “{answer}”",
    "Ваша апелляция удовлетворена. Санкции по этому решению сняты. Ответ модератора: «{answer}»",
)
APPEAL_REFUSED = Phrase(
    "Your appeal was refused. The moderator's answer: “{answer}”",
    "Ваша апелляция отклонена. Ответ модератора: «{answer}»",
)

VERDICT_OVERTURNED = Phrase(
    "The verdict on your complaint was overturned on appeal.",
    "Решение по вашей жалобе отменено после апелляции.",
)
NEW_NAME = Phrase("Your name is now {name}.", "Теперь ваше имя — {name}.")
FORMER_NAME_STRUCK = Phrase(
    "The name {former} is barred, and your present name stays.",
    "Вернуться к имени {former} нельзя, нынешнее имя остаётся.",
)
NO_MEASURE = Phrase("It stays on your record.", "Это останется в вашей истории.")
POINTS = Phrase("Authority: {points}.", "Авторитет: {points}.")
MEASURES = {
    "warn": Phrase("Warning.", "Предупреждение."),
    "hide_afterword": Phrase("The afterword is hidden.", "Послесловие скрыто."),
    "reset_name": Phrase("The name is reset.", "Имя сброшено."),
    "mute": Phrase(
        "No afterwords, talk or name changes until {until}.",
        "Запрет на послесловия, разговоры и смену имени до {until}.",
    ),
    "ban": Phrase("Banned until {until}.", "Отстранение от игры до {until}."),
}
LIFTED = {
    "warn": Phrase("A warning, withdrawn on {at}.", "Предупреждение, снято {at}."),
    "mute": Phrase("A mute, lifted early on {at}.", "Запрет писать, снят досрочно {at}."),
    "ban": Phrase("A ban, lifted early on {at}.", "Отстранение, снято досрочно {at}."),
}
BAN_FOR_GOOD = Phrase("Banned for good.", "Бессрочное отстранение от игры.")
