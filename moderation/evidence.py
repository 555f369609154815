"""What the accused had said and done, frozen as it stood when the complaint came."""

from datetime import datetime

from accounts.models import Player
from games.company.models import Afterword
from games.company.talk import talk
from games.engine.events import Json
from games.engine.table.state import Table

ERASED: Json = {"name": "", "seq": None, "afterwords": [], "talk": []}
MOST_LINES = 200  # The latest.


def freeze(accused: Player, table: Table) -> Json:
    """Copies the accused's name and words. The log cannot change, so its length is enough."""
    return {"name": accused.name, "seq": table.seq, **words_of(accused, table.id)}


def words_of(accused: Player, game_id: str, until: datetime | None = None) -> Json:
    """Lists what the accused said, and not to whom: that is nearly always who complains."""
    sent = Afterword.objects.filter(game=game_id, sender__in=accused.ids).order_by("sent_at")
    said = talk.said_by(accused).filter(game_id=game_id).reverse()
    if until is not None:
        sent, said = sent.filter(sent_at__lte=until), said.filter(at__lte=until)
    lines = [
        {"id": line.pk, "text": talk.words_of(line).say(accused.preferred_language)}
        for line in said[:MOST_LINES]
    ]
    return {"afterwords": list(sent.values("id", "text")), "talk": lines[::-1]}


def afterword_ids(frozen: Json) -> list[str]:
    return [afterword["id"] for afterword in frozen["afterwords"]]


def adds_to(earlier: Json, later: Json) -> bool:
    """Whether anything has been said, played or renamed between two copies."""

    def ids(frozen: Json) -> set[object]:
        return {one["id"] for one in (*frozen["afterwords"], *frozen.get("talk", ()))}

    has_changed = any(earlier[fact] != later[fact] for fact in ("name", "seq"))
    return has_changed or not ids(later) <= ids(earlier)
