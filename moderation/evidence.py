"""What the accused had said and done, frozen as it stood when the complaint came."""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

from accounts import former_names, official_names
from accounts.models import Player
from games.company.models import Afterword
from games.company.talk import talk
from games.company.talk.models import Line
from games.engine import moments
from games.engine.events import Json
from games.engine.table.state import Table
from moderation.models import Complaint, Reason

ERASED: Json = {"name": "", "seq": None, "afterwords": [], "talk": []}
MOST_LINES = 200  # The latest.
_LAST_WORDS = 3


def freeze(accused: Player, table: Table | None, line_id: int | None = None) -> Json:
    """Copies the accused's names and words. The log cannot change, so its length is enough."""
    if table is None:
        return ERASED | {"name": accused.name}
    frozen = {"name": accused.name, "seq": table.seq, **words_of(accused, table.id)}
    if line_id is not None and line_id not in line_ids(frozen):
        earlier = talk.said_by(accused).filter(game_id=table.id, id=line_id)
        frozen["talk"] = [*(_copy(line, accused) for line in earlier), *frozen["talk"]]
    return frozen | {"names_in_game": _names_in(table, accused)}


def words_of(accused: Player, game_id: str, until: datetime | None = None) -> Json:
    """Lists what the accused said, and not to whom: that is nearly always who complains."""
    sent = Afterword.objects.filter(game=game_id, sender__in=accused.ids).order_by("sent_at")
    said = talk.said_by(accused).filter(game_id=game_id).reverse()
    if until is not None:
        sent, said = sent.filter(sent_at__lte=until), said.filter(at__lte=until)
    lines = [_copy(line, accused) for line in said[:MOST_LINES]]
    return {"afterwords": list(sent.values("id", "text")), "talk": lines[::-1]}


def afterword_ids(frozen: Json) -> list[str]:
    return [afterword["id"] for afterword in frozen["afterwords"]]


def line_ids(frozen: Json) -> list[int]:
    return [line["id"] for line in frozen.get("talk", ())]


def names_complained_of(complaints: Iterable[Complaint]) -> list[str]:
    """Lists the accused's names, the likeliest first: the last in the game, where there is one."""
    copies = [one.evidence for one in sorted(complaints, key=lambda c: c.reason != Reason.NAME)]
    names = (n for one in copies for n in (*reversed(one.get("names_in_game", ())), one["name"]))
    return sorted(dict.fromkeys(filter(None, names)), key=official_names.is_given)


def words_complained_of(complaints: Iterable[Complaint]) -> list[str]:
    """Lists the words and names that the complaints point at, and then the accused's last words."""
    named, last = [], []
    for complaint in complaints:
        said = [*complaint.evidence.get("talk", ()), *complaint.evidence.get("afterwords", ())]
        pointed_at = (complaint.afterword_id, complaint.line_id)
        named += [one["text"] for one in said if one["id"] in pointed_at]
        if complaint.reason == Reason.NAME:
            named += names_complained_of([complaint])[:1]
        elif complaint.reason in (Reason.RUDENESS, Reason.MOCKERY):
            last += [one["text"] for one in said[: -_LAST_WORDS - 1 : -1]]
    return list(dict.fromkeys(filter(None, [*named, *last])))


def adds_to(earlier: Json, later: Json) -> bool:
    """Whether anything has been said, played or renamed between two copies."""

    def ids(frozen: Json) -> set[object]:
        return {one["id"] for one in (*frozen["afterwords"], *frozen.get("talk", ()))}

    has_changed = any(earlier[fact] != later[fact] for fact in ("name", "seq"))
    return has_changed or not ids(later) <= ids(earlier)


def _copy(line: Line, accused: Player) -> Json:
    return {"id": line.pk, "text": talk.words_of(line).say(accused.preferred_language)}


def _names_in(table: Table, accused: Player) -> list[str]:
    seat = table.seat_of(accused.ids)
    if table.started_at is None or seat is None:
        return []
    end = moments.to_datetime(table.at) if table.status == "finished" else timezone.now()
    seated_as = str(table.seats[seat].player)
    return former_names.between(seated_as, moments.to_datetime(table.started_at), end)
