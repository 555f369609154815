"""Afterwords («Послесловие»): a few words to another player once the game is over."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import blocks, calm, directory, sanctions, writing
from accounts.authority import Reason
from accounts.directory import name_tags
from accounts.models import Player
from clubcore import problems
from clubcore.phrases import Language, Phrase
from games.company.afterwords.ready_phrases import PHRASES
from games.company.models import Afterword
from games.company.notifications import game_notices
from games.company.results import points
from games.engine import moments
from games.engine.events import Json
from games.engine.table.state import Table
from games.log import read
from games.play import own_games

_NO_WORDS = Phrase(
    "an afterword needs words: give text of your own, or a ready phrase",
    "послесловие не может быть пустым: укажите свой текст (text) или готовую фразу (phrase)",
)
_TEXT_OR_PHRASE = Phrase(
    "give either text or phrase, but not both", "укажите либо text, либо phrase, но не оба поля"
)
_NOT_ANOTHER_PLAYER = Phrase(
    "to: an afterword goes to another person who played this game",
    "to: послесловие можно отправить только другому участнику этой игры",
)
_TOO_LATE = Phrase(
    "the time for afterwords to this game has passed", "время для послесловий к этой игре истекло"
)
_SENT_ALREADY = Phrase(
    "you have already sent this player an afterword for this game",
    "вы уже отправили этому игроку послесловие к этой игре",
)
# The same for a block, of which it must not tell.
_CANNOT_PASS = Phrase(
    "this player is not taking afterwords", "этот игрок сейчас не принимает послесловия"
)
_NOT_RECEIVED = Phrase("you have received no such afterword", "вы не получали такого послесловия")


def send(sender: Player, game_id: str, to: str, *, text: str = "", phrase: str = "") -> Afterword:
    _check_words(text, phrase)
    table = own_games.load_played(sender, game_id)
    with transaction.atomic():
        held = directory.lock_all([sender.id, to])
        sender, receiver = held[sender.id], held.get(to)
        sanctions.ensure_may_speak(sender)
        if text:
            calm.ensure_may_type(sender)
        if receiver is None or receiver == sender or table.seat_of(receiver.ids) is None:
            raise problems.Invalid(_NOT_ANOTHER_PLAYER)
        _ensure_may_send(table, sender, receiver)
        afterword = Afterword.objects.create(
            game_id=table.id,
            sender=sender,
            receiver=receiver,
            text=text or PHRASES[phrase].say(sender.preferred_language),
            phrase=phrase,
        )
        points.for_afterword(table, afterword)
        game_notices.notify(receiver, "afterword", table, afterword.id)
    return afterword


def set_hidden(receiver: Player, afterword_id: str, hidden: bool) -> Afterword:
    afterword = standing().filter(id=afterword_id, receiver__in=receiver.ids).first()
    if afterword is None:
        raise problems.NotFound(_NOT_RECEIVED)
    afterword.hidden = hidden
    afterword.save(update_fields=["hidden"])
    return afterword


def remove(afterword: Afterword) -> None:
    """A moderator takes it off the game's card. Its points are the verdict's business."""
    afterword.removed = True
    afterword.save(update_fields=["removed"])


def restore(afterword: Afterword) -> None:
    """Puts it back on the game's card after an appeal, and tells its receiver."""
    afterword.removed = False
    afterword.save(update_fields=["removed"])
    if afterword.text and not afterword.hidden:
        receiver, table = directory.find(afterword.receiver_id), read.load(afterword.game_id)
        game_notices.notify(receiver, "afterword_restored", table, afterword.id)


def sender_points_key(afterword: Afterword) -> str:
    """The key of the sender's entry in the ledger. There is none if a limit held it back."""
    return points.afterword_key(afterword, Reason.AFTERWORD_SENT)


def standing() -> QuerySet[Afterword]:
    """Those neither removed by a moderator nor erased with their sender."""
    return Afterword.objects.filter(removed=False).exclude(text="").order_by("sent_at")


def on_card(viewer: Player, table: Table) -> list[Afterword]:
    """One that its receiver hid stays in sight of the two alone."""
    in_sight = Q(hidden=False) | Q(sender__in=viewer.ids) | Q(receiver__in=viewer.ids)
    return list(standing().filter(in_sight, game=table.id))


def last_moment(table: Table) -> datetime | None:
    if table.status != "finished" or table.started_at is None:
        return None
    return moments.to_datetime(table.at) + timedelta(seconds=settings.CLUB_AFTERWORD_SECONDS)


def unaddressed(sender: Player, table: Table) -> list[Player]:
    """The others to whom the sender has yet to write, while there is time. A block does not show
    here, since the blocked must not learn of it by merely looking."""
    if not _is_in_time(table):
        return []
    written = set(_sent(sender, table).values_list("receiver", flat=True))
    persons = directory.behind(table.players)
    others = dict.fromkeys(persons[id] for id in table.players if persons[id] != sender)
    return [other for other in others if other.is_active and written.isdisjoint(other.ids)]


def present(found: Sequence[Afterword], viewer: Player, language: Language) -> list[Json]:
    names = name_tags(id for one in found for id in (one.sender_id, one.receiver_id))
    return [
        {
            "id": afterword.id,
            "game": afterword.game_id,
            "from": names[afterword.sender_id],
            "to": names[afterword.receiver_id],
            "text": PHRASES[afterword.phrase].say(language) if afterword.phrase else afterword.text,
            "phrase": afterword.phrase or None,
            "sent_at": afterword.sent_at,
            "hidden": afterword.hidden and afterword.receiver_id in viewer.ids,
        }
        for afterword in found
    ]


def _check_words(text: str, phrase: str) -> None:
    if not text and not phrase:
        raise problems.Invalid(_NO_WORDS)
    if text and phrase:
        raise problems.Invalid(_TEXT_OR_PHRASE)
    writing.check(text)


def _ensure_may_send(table: Table, sender: Player, receiver: Player) -> None:
    if sender.deleted_at or receiver.deleted_at or blocks.between(sender, receiver.ids):
        raise problems.Forbidden(_CANNOT_PASS)
    if _sent(sender, table).filter(receiver__in=receiver.ids).exists():
        raise problems.Conflict(_SENT_ALREADY)
    if not _is_in_time(table):
        raise problems.Conflict(_TOO_LATE)


def _is_in_time(table: Table) -> bool:
    until = last_moment(table)
    return until is not None and timezone.now() <= until


def _sent(sender: Player, table: Table) -> QuerySet[Afterword]:
    return Afterword.objects.filter(game=table.id, sender__in=sender.ids)
