"""The console's names for what is stored as a code."""

from clubcore.phrases import Phrase
from games.kinds.registry import KINDS

STATUSES = {
    "open": Phrase("open", "открыто"),
    "dismissed": Phrase("dismissed", "отклонено"),
    "upheld": Phrase("upheld", "удовлетворено"),
    "appealed": Phrase("appeal", "апелляция"),
    "confirmed": Phrase("upheld on appeal", "оставлено в силе"),
    "overturned": Phrase("overturned", "решение отменено"),
}
STEPS = {
    "filed": Phrase("Complaint filed", "Подана жалоба"),
    "taken": Phrase("Case taken", "Дело взято"),
    "released": Phrase("Case given back", "Дело возвращено"),
    "recused": Phrase("Recusal", "Самоотвод"),
    "reminded": Phrase("Reminder sent", "Напоминание"),
    "escalated": Phrase("Overdue", "Срок истёк"),
    "revealed": Phrase("Reporter's name seen", "Раскрыто имя заявителя"),
    "dismissed": Phrase("Dismissed", "Отклонено"),
    "upheld": Phrase("Upheld", "Жалоба удовлетворена"),
    "appealed": Phrase("Appeal filed", "Подана апелляция"),
    "confirmed": Phrase("Appeal refused", "Апелляция отклонена"),
    "overturned": Phrase("Appeal granted", "Апелляция удовлетворена"),
    "lifted": Phrase("Sanction lifted", "Санкция снята"),
    "appointed": Phrase("Role changed", "Изменена роль"),
    "club_changed": Phrase("Club's settings changed", "Изменены настройки клуба"),
    "invited": Phrase("Invitation made", "Создано приглашение"),
    "exported": Phrase("Cases exported", "Выгрузка дел"),
    "sanctioned": Phrase("Sanction with no complaint", "Санкция без жалобы"),
    "suspected": Phrase("Likely collusion found", "Найден возможный сговор"),
    "noted": Phrase("Note added", "Добавлена заметка"),
    "handed": Phrase("Case handed over", "Дело передано"),
    "senior_asked": Phrase("A senior is asked", "Вопрос старшему"),
    "voided": Phrase("Game voided", "Партия аннулирована"),
    "reinstated": Phrase("Game reinstated", "Партия восстановлена"),
    "calm_on": Phrase("Calm mode on", "Спокойный режим включён"),
    "calm_off": Phrase("Calm mode off", "Спокойный режим выключен"),
}
# Of the cases that no complaint opened.
ORIGINS = {
    "collusion": Phrase("Likely collusion", "Возможный сговор"),
    "moderator": Phrase("No complaint", "Без жалобы"),
}
SANCTIONS = {
    "warn": Phrase("Warning", "Предупреждение"),
    "mute": Phrase("Mute", "Запрет писать"),
    "ban": Phrase("Ban", "Отстранение"),
}
MEASURES = SANCTIONS | {
    "hide_afterword": Phrase("Afterword hidden", "Послесловие скрыто"),
    "reset_name": Phrase("Name reset", "Имя сброшено"),
}
ROLES = {
    "none": Phrase("Player", "Игрок"),
    "moderator": Phrase("Moderator", "Модератор"),
    "senior": Phrase("Senior moderator", "Старший модератор"),
}
RIGHTS = {
    "view_case": Phrase("see cases", "видеть дела"),
    "decide_case": Phrase(
        "decide cases and appeals, sanction, void games, switch calm mode",
        "решать дела и апелляции, наказывать, аннулировать партии, включать спокойный режим",
    ),
    "view_sanction": Phrase("see sanctions", "видеть санкции"),
    "view_player": Phrase("see players", "видеть игроков"),
    "view_game": Phrase("see games, private ones too", "видеть игры, в том числе закрытые"),
    "oversee_case": Phrase(
        "get overdue cases, lift sanctions, export cases, see the report",
        "получать просроченные дела, снимать санкции, выгружать дела, видеть отчёт",
    ),
    "reveal_reporter": Phrase("see who complained", "узнавать имя заявителя"),
    "appoint_moderator": Phrase("appoint moderators", "назначать модераторов"),
    "view_authorityentry": Phrase("see the Authority ledger", "видеть записи об Авторитете"),
    "view_auditentry": Phrase("see the audit trail", "видеть журнал"),
    "view_club": Phrase("see the club's settings", "видеть настройки клуба"),
    "change_club": Phrase("set the club up, and invite", "настраивать клуб и приглашать"),
    "view_group": Phrase("see the roles", "видеть роли"),
}
GAMES = {name: kind.title for name, kind in KINDS.items()}
GAME_STATUSES = {
    "waiting": Phrase("waiting", "ждёт игроков"),
    "playing": Phrase("running", "идёт"),
    "finished": Phrase("finished", "окончена"),
}
PACES = {
    "live": Phrase("live", "вживую"),
    "async": Phrase("by days", "по переписке"),
    "relaxed": Phrase("no clock", "без часов"),
}
# Reporters' pseudonyms.
BIRDS = (
    Phrase("Owl", "Сова"),
    Phrase("Heron", "Цапля"),
    Phrase("Swift", "Стриж"),
    Phrase("Oriole", "Иволга"),
    Phrase("Thrush", "Дрозд"),
    Phrase("Crane", "Журавль"),
    Phrase("Bullfinch", "Снегирь"),
    Phrase("Lark", "Жаворонок"),
    Phrase("Siskin", "Чиж"),
    Phrase("Swallow", "Ласточка"),
    Phrase("Finch", "Зяблик"),
    Phrase("Gull", "Чайка"),
)


def named(names: dict[str, Phrase], code: str) -> Phrase:
    """For codes that another app may add to."""
    return names.get(code, Phrase(code, code))
