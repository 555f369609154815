"""A made-up fortnight of a small club, lived through the services that real players use."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts import guests
from accounts.models import Player
from games.bots.registry import BOTS
from games.company.afterwords import afterwords
from games.engine.table.state import Pace, Table
from games.play import tables
from games.play.sight import sight
from moderation import appeals, complaints, deadlines, roles, verdicts
from moderation.complaints import Grievance
from moderation.measures import Measures
from moderation.models import Case, Reason
from moderation.verdicts import Decision
from moderation.wording.answers import ANSWERS, EXPLANATIONS

NAMES = ("Глеб", "Пётр Ильич", "Марфа", "Alice", "Туз Бубен", "Rook", "Варвара", "Шулер 777")
HOUR = timedelta(hours=1)

_DISMISSED = Decision(ANSWERS[2].text.ru)
_WARNED = Decision(ANSWERS[0].text.ru, Measures(warn=True), EXPLANATIONS[1].text.ru)
_MUTED = Decision(ANSWERS[1].text.ru, Measures(mute=24 * 30 * HOUR), EXPLANATIONS[0].text.ru)


class Quarrel(NamedTuple):
    """The second player at the table complains of the first."""

    reason: Reason
    complaint: str
    hours_ago: float
    afterword: str = ""
    decision: Decision | None = None
    took: float = 0  # Of the promised time.
    appeal: str = ""
    is_seconded: bool = False


# A game of Thousand each; None where all parted friends.
EVENINGS = (
    Quarrel(
        Reason.RUDENESS,
        "Оскорбил после партии ни с того ни с сего.",
        1.5,
        "Таких бездарей за столом ещё не видел. Учите правила.",
        is_seconded=True,
    ),
    Quarrel(
        Reason.MOCKERY,
        "Издевается.",
        20,
        "Спасибо за подарок, приходите ещё!",
        _WARNED,
        took=0.4,
        appeal="Я благодарил всерьёз: партия была отличная.",
    ),
    None,
    Quarrel(Reason.CHEATING, "They always seem to know what is in the talon.", 5),
    Quarrel(Reason.RUDENESS, "Хамит.", 75, "Сборище неумех.", _MUTED, took=0.2),
    None,
    Quarrel(Reason.STALLING, "Думает над каждой девяткой.", 130, decision=_DISMISSED, took=1.3),
    None,
    Quarrel(Reason.OTHER, "Never accepts a rematch.", 200, decision=_DISMISSED, took=0.6),
    None,
)


def fill(games: int) -> None:
    """Nobody can sign in as any of these players, and their moderator steps down at the end."""
    people = [Player.objects.create_user(name, language=_language(name)) for name in NAMES]
    people.append(guests.create_guest("ru"))
    moderator = Player.objects.create_user("Арбитр", language="ru")
    roles.appoint(moderator, roles.MODERATOR)
    cases = []
    for number, quarrel in enumerate(EVENINGS[:games]):
        company = [people[(number + step) % len(people)] for step in (0, 2, 5)]
        game_id = _play(company, "thousand", "live").id
        afterwords.send(company[2], game_id, company[1].id, phrase="thanks")
        afterwords.send(company[1], game_id, company[2].id, phrase="well_played")
        if quarrel:
            cases.append((_fall_out(company, game_id, quarrel), quarrel))
    for case, quarrel in cases:  # Only now, since a muted player could send no more afterwords.
        _settle(case, quarrel, moderator)
    race = _play([people[7], people[6]], "forty_thieves", "async", moves=30)
    name = Grievance(race.id, people[7].id, Reason.NAME, "С таким именем садиться страшно.")
    complaints.file(people[6], name, timezone.now())
    deadlines.sound_alarms(timezone.now())
    roles.appoint(moderator, roles.NONE)


def _play(company: list[Player], kind: str, pace: Pace, moves: int | None = None) -> Table:
    table = tables.create(company[0], tables.Wish(kind, pace, seats=len(company)))
    for player in company[1:]:
        table = tables.join(player, table.id)
    by_id = {player.id: player for player in company}
    made = 0
    while table.to_act and made != moves:
        seat = table.to_act[made % len(table.to_act)]
        move = BOTS[kind].move(sight(table, seat), "club" if kind == "thousand" else "novice")
        table = tables.move(by_id[str(table.seats[seat].player)], table.id, move).table
        made += 1
    return table


def _fall_out(company: list[Player], game_id: str, quarrel: Quarrel) -> Case:
    accused, reporter, witness = company
    afterword = ""
    if quarrel.afterword:
        afterword = afterwords.send(accused, game_id, reporter.id, text=quarrel.afterword).id
    at = timezone.now() - quarrel.hours_ago * HOUR
    grievance = Grievance(game_id, accused.id, quarrel.reason, quarrel.complaint, afterword)
    case = complaints.file(reporter, grievance, at).case
    if quarrel.is_seconded:
        complaints.file(witness, Grievance(game_id, accused.id, Reason.MOCKERY), at + HOUR / 6)
    return case


def _settle(case: Case, quarrel: Quarrel, moderator: Player) -> None:
    at = min(case.opened_at + quarrel.took * deadlines.promised(), timezone.now())
    if quarrel.decision:
        verdicts.decide(moderator, case.id, quarrel.decision, at)
    if quarrel.appeal:
        appeals.file(case.accused, case.id, quarrel.appeal, max(at, timezone.now() - 3.2 * HOUR))


def _language(name: str) -> str:
    return "en" if name.isascii() else "ru"
