"""Saying something at a table, and reading what was said. All its players get the same lines."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import calm, directory, sanctions, writing
from accounts.models import Player
from clubcore import locks, lots
from clubcore.phrases import Language, Phrase
from clubcore.problems import Conflict, Forbidden, Invalid, sign_in_needed
from clubcore.pubsub import pubsub
from clubcore.schemas import NUMBER, TEXT, TIME, list_of, nullable, record, ref
from games.company.talk import silencing
from games.company.talk.models import Line
from games.company.talk.ready_phrases import PHRASES
from games.engine import moments
from games.engine.events import Json
from games.engine.table.state import Table
from games.play import own_games

AFTER_THE_FINISH = timedelta(hours=1)
KEPT_FOR = timedelta(days=30)

_TEXT_OR_PHRASE = Phrase("give either text or phrase", "укажите либо text, либо phrase")
_PHRASES_ONLY = Phrase(
    "at a public table a guest has the ready phrases alone; register to write your own",
    "за открытым столом гостю доступны только готовые фразы; чтобы писать, зарегистрируйтесь",
)
_CLOSED = Phrase(
    "a table's talk closes an hour after the finish",
    "разговор за столом заканчивается через час после игры",
)
_KEY_REUSED = Phrase(
    "this key was already used for another line", "этот key уже использован для другой реплики"
)


def topic(game_id: str) -> str:
    return f"talk:{game_id}"


def last_moment(table: Table) -> datetime | None:
    return moments.to_datetime(table.at) + AFTER_THE_FINISH if table.status == "finished" else None


def open_table(player: Player, game_id: str) -> Table:
    """Loads a table whose talk is open to this player, or refuses."""
    table = own_games.load(player, game_id)
    if (until := last_moment(table)) and until < timezone.now():
        raise Conflict(_CLOSED, rule="talk_closed")
    return table


def may_type(player: Player, table: Table) -> bool:
    return (table.terms.private or not player.guest) and not calm.holds(player)


def say(sender: Player, game_id: str, text: str = "", phrase: str = "", key: str = "") -> Line:
    """Adds a line. The same `key` again gives the first line, and adds nothing."""
    text = " ".join(text.split())
    if bool(text) == bool(phrase):
        raise Invalid(_TEXT_OR_PHRASE)
    writing.check(text)
    table = open_table(sender, game_id)
    if text and not may_type(sender, table):
        calm.ensure_may_type(sender)  # Its refusal comes first, since registering would not help.
        raise Forbidden(_PHRASES_ONLY, rule="phrases_only")
    with transaction.atomic():
        locks.acquire(topic(game_id))  # Or a reader could pass an id that is yet to be committed.
        if not directory.lock(sender.id).is_active:
            raise sign_in_needed()
        if key and (first := said_by(sender).filter(game_id=game_id, key=key).first()):
            if (first.text, first.phrase) != (text, phrase):
                raise Conflict(_KEY_REUSED)
            return first
        sanctions.ensure_may_speak(sender)
        line = Line.objects.create(
            game_id=game_id, sender=sender, text=text, phrase=phrase, key=key
        )
        pubsub.publish(topic(game_id), {"type": "said"})
    return line


def for_reader(reader: Player, game_id: str, after: int = 0) -> QuerySet[Line]:
    lines = Line.objects.filter(silencing.heard_by(reader), game_id=game_id, id__gt=after)
    return lines.order_by("id")


def said_by(player: Player) -> QuerySet[Line]:
    return Line.objects.filter(sender__in=player.ids).order_by("id")


def words_of(line: Line) -> Phrase:
    return PHRASES.get(line.phrase) or Phrase(line.text, line.text)


def present(lines: Sequence[Line], language: Language) -> list[Json]:
    names = directory.name_tags(line.sender_id for line in lines)
    return [
        {
            "id": line.pk,
            "from": names[line.sender_id],
            "text": words_of(line).say(language),
            "phrase": line.phrase or None,
            "at": moments.to_text(moments.from_datetime(line.at)),
        }
        for line in lines
    ]


def drop_old() -> None:
    Line.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


EXPORTED = list_of(
    record(
        {"from": ref("NameTag")}, id=NUMBER, game=TEXT, text=TEXT, phrase=nullable(TEXT), at=TIME
    )
)


def export(player: Player) -> Iterator[Json]:
    for lines in lots.of(said_by(player)):
        shown = present(lines, player.preferred_language)
        yield from (one | {"game": line.game_id} for line, one in zip(lines, shown, strict=True))


def erase(player: Player) -> None:
    said_by(player).delete()
