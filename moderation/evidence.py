"""What the accused had said and done, frozen as it stood when the complaint came."""

from accounts.models import Player
from games.company.models import Afterword
from games.engine.events import Json
from games.engine.table.state import Table

ERASED: Json = {"name": "", "seq": None, "afterwords": []}


def freeze(accused: Player, table: Table) -> Json:
    """The log cannot change, so its length is enough. An afterword's receiver is left out: that
    is nearly always who complains."""
    sent = Afterword.objects.filter(game=table.id, sender__in=accused.ids).order_by("sent_at")
    return {"name": accused.name, "seq": table.seq, "afterwords": list(sent.values("id", "text"))}


def afterword_ids(frozen: Json) -> list[str]:
    return [afterword["id"] for afterword in frozen["afterwords"]]
