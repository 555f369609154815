"""What players and moderators are told. Moderators' mail holds no name and no player's text."""

from clubcore.phrases import Phrase

COMPLAINT = Phrase("complaint ({reason})", "жалоба («{reason}»)")
APPEAL = Phrase("appeal", "апелляция")

FILED = Phrase(
    "A new {plea} in case {case}. The answer is due by {due}.",
    "Новая {plea} по делу {case}. Ответить нужно до {due}.",
)
REMINDER = Phrase(
    "Reminder: the {plea} in case {case} is still waiting. The answer is due by {due}.",
    "Напоминание: {plea} по делу {case} всё ещё ждёт. Ответить нужно до {due}.",
)
OVERDUE = Phrase(
    "Overdue: the {plea} in case {case} was to be answered by {due}.",
    "Просрочено: {plea} по делу {case} не получила ответа до {due}.",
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
    "Your complaint was upheld. {answer}", "Ваша жалоба удовлетворена. {answer}"
)
COMPLAINT_DISMISSED = Phrase(
    "Your complaint was dismissed. {answer}", "Ваша жалоба отклонена. {answer}"
)
SANCTIONED = Phrase(
    "A moderator found that you broke the club's rules. {explanation} {measures} "
    "You may appeal once.",
    "Модератор решил, что вы нарушили правила клуба. {explanation} {measures} "
    "Решение можно один раз обжаловать.",
)
APPEAL_GRANTED = Phrase(
    "Your appeal was granted: the sanctions are lifted and your points are back. {answer}",
    "Ваша апелляция удовлетворена: санкции сняты, очки возвращены. {answer}",
)
APPEAL_REFUSED = Phrase("Your appeal was refused. {answer}", "Ваша апелляция отклонена. {answer}")

POINTS = Phrase("Authority: {points}.", "Авторитет: {points}.")
MEASURES = {
    "warn": Phrase("Warning.", "Предупреждение."),
    "hide_afterword": Phrase("The afterword is hidden.", "Послесловие скрыто."),
    "reset_name": Phrase("The name is reset.", "Имя сброшено."),
    "mute": Phrase(
        "No afterwords or name changes until {until}.",
        "Запрет на послесловия и смену имени до {until}.",
    ),
    "ban": Phrase("Banned until {until}.", "Отстранение от игры до {until}."),
}
BAN_FOR_GOOD = Phrase("Banned for good.", "Бессрочное отстранение от игры.")
