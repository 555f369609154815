"""One mail for all the games that wait for a player's move, at most every few hours."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts import club, directory, mail, notices
from accounts.models import Player
from clubcore import sql
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from games.company.models import Digest
from games.engine import moments
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.log import read
from games.play import access, admission

_A_SWEEP = 100
_SALT = "games.company.digests"
_DUE_NOW = """
    INSERT INTO company_digest (player_id, due_at) VALUES {}
    ON CONFLICT (player_id) DO UPDATE SET due_at = excluded.due_at
"""

_SUBJECT = Phrase("games that wait for your move: {count}", "игры, где ваш ход: {count}")
_GAME = Phrase(
    "{game}\n{scores}\nMove by {deadline}\n{link}\n",
    "{game}\n{scores}\nХод до {deadline}\n{link}\n",
)
_YOU, _BOT = Phrase("You", "Вы"), Phrase("Bot", "Бот")
_WAY_OUT = Phrase("To stop these letters:\n{link}\n", "Чтобы не получать такие письма:\n{link}\n")
_BAD_KEY = Phrase(
    "this link is wrong or cut short; letters can also be turned off in your account",
    "ссылка неверна или обрезана; отключить письма можно и в настройках аккаунта",
)


def schedule(person: Player) -> None:
    """Has a digest sent as soon as the last one is old enough."""
    if person.mail_turns and person.email:
        schedule_all({person.id})


def schedule_all(ids: set[str]) -> None:
    """Does `schedule` for people who are known to want digests."""
    if ids:
        now, pause = sql.moment(timezone.now()), timedelta(seconds=settings.CLUB_DIGEST_SECONDS)
        # Writing first locks the rows, so a digest that is being sent is seen as sent.
        sql.change(_DUE_NOW, sql.Rows((id, now) for id in sorted(ids)))
        sent = Digest.objects.filter(player__in=ids, sent_at__isnull=False)
        sent.update(due_at=F("sent_at") + pause)


def send_due() -> None:
    due = Digest.objects.filter(due_at__lte=timezone.now())
    for player_id in due.order_by("due_at").values_list("player", flat=True)[:_A_SWEEP]:
        with transaction.atomic():
            if due.filter(player=player_id).update(due_at=None) and _send(player_id):
                Digest.objects.filter(player=player_id).update(sent_at=timezone.now())


def turn_off(key: str) -> None:
    try:
        player_id = signing.Signer(salt=_SALT, sep=".").unsign(key)
    except signing.BadSignature:
        raise Invalid(_BAD_KEY) from None
    Player.objects.filter(id=directory.find(player_id).id).update(mail_turns=False)


def _send(player_id: str) -> bool:
    person = directory.find(player_id)
    if not (person.mail_turns and person.email and (waiting := _waiting_for(person))):
        return False
    language = person.preferred_language
    path = f"/unsubscribe#{signing.Signer(salt=_SALT, sep='.').sign(person.id)}"
    parts = [_describe(person, table, seat) for table, seat in waiting]
    parts.append(_WAY_OUT.fill(link=mail.way_to(path, language)))
    mail.send(
        person.email,
        mail.headed(_SUBJECT.fill(count=len(waiting)).say(language)),
        "\n".join(part.say(language) for part in parts),
        unsubscribe=settings.CLUB_PUBLIC_URL and settings.CLUB_PUBLIC_URL + path,
    )
    return True


def _waiting_for(person: Player) -> list[tuple[Table, int]]:
    """Each game where the person's clock runs unseen, with their seat, the most urgent first."""
    seats = admission.unfinished_seats(person).filter(game__pace="async", game__status="playing")
    waiting = []
    for game_id, seat in seats.values_list("game", "number"):
        with suppress(read.Damaged):
            table = read.load(game_id)
            is_resting = table.seats[seat].holiday_until(moments.from_datetime(timezone.now()))
            is_due = seat in deadlines.of_seats(table) and not is_resting
            if is_due and not notices.is_looking(person, access.page_of(game_id)):
                waiting.append((table, seat))
    return sorted(waiting, key=lambda found: deadlines.of_turn(*found))


def _describe(person: Player, table: Table, own: int) -> Phrase:
    kind, language = KINDS[table.terms.kind], person.preferred_language
    names = directory.name_tags(table.players)
    scores = kind.scores(table.rules.standing(table.game))
    lines = []
    for number, seat in enumerate(table.seats):
        name = names[seat.player]["name"] if seat.player else _BOT.say(language)
        score = f": {scores[number]}" if scores else ""
        lines.append(f"  {_YOU.say(language) if number == own else name}{score}")
    return _GAME.fill(
        game=kind.title,
        scores="\n".join(lines),
        deadline=club.moment(moments.to_datetime(deadlines.of_turn(table, own))),
        link=mail.way_to(access.page_of(table.id), language),
    )
