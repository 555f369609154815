"""The record: a finished game as one JSON file. See docs/events.md."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games.engine import moments
from games.engine.audit import Unsound, audited
from games.engine.events import Event, Json

FORMAT = "cardclub-record"
VERSION = 1
MAX_BYTES = 4 * 1024 * 1024

_FIELDS: dict[str, tuple[tuple[type, ...], str]] = {
    "seq": ((int,), "a whole number"),
    "type": ((str,), "a string"),
    "seat": ((int, type(None)), "a whole number or null"),
    "at": ((str,), "a string"),
    "data": ((dict,), "an object"),
}


class Unreadable(Exception):
    """The file is no record at all."""


def spelled(event: Event) -> Json:
    """An event as the API and the record give it."""
    type, seat, data, seq, at, move, by = event
    fields = {"seq": seq, "type": type, "seat": seat, "at": moments.to_text(at), "data": data}
    if by == "forced":  # Spelled so for clients that know of three movers.
        fields |= {"by": "player", "forced": True}
    elif by == "weaker":
        fields |= {"by": "bot", "weaker": True}
    elif by is not None:
        fields["by"] = by
    if move is not None:
        fields["move"] = move
    return fields


def write(events: Sequence[Event]) -> bytes:
    """One event a line, so that a person can read it and a diff can show a change."""
    lines = ",\n".join(_compact(spelled(event) | {"check": _check(event)}) for event in events)
    return f'{{"format":"{FORMAT}","version":{VERSION},"events":[\n{lines}\n]}}\n'.encode()


def write_page(records: Iterable[bytes], following: str | None) -> bytes:
    """Several records as a page of the API, with the address of the next."""
    listed = b",\n".join(one.rstrip() for one in records)
    return b'{"results":[\n%b\n],"next":%b}\n' % (listed, json.dumps(following).encode())


def read(content: bytes) -> Iterator[Event]:
    """Yields the events that are sound, and raises `Unsound` at the first that is not."""
    yield from _sound(_parsed(content))


def read_page(content: bytes) -> list[Iterator[Event]] | None:
    """Reads each record of a page as `read` would. None if the file is no page."""
    match _parsed(content):
        case {"results": list(records)}:
            return [_sound(one) for one in records]
    return None


def _sound(record: Any) -> Iterator[Event]:
    entries = _entries(record)
    events = [_event(entry, seq) for seq, entry in enumerate(entries, start=1)]
    for event in audited(events):
        if entries[event.seq - 1].get("check") != _check(event):
            raise Unsound(event.seq, "the event was altered: its check does not match")
        yield event
    if events[-1].type != "game_finished":
        raise Unsound(len(events) + 1, "the record is cut short: the game has not finished")


def _parsed(content: bytes) -> Any:
    if len(content) > MAX_BYTES:
        raise Unreadable("a record is at most 4 MiB")
    if not content.strip():
        raise Unreadable("the file is empty")
    try:
        return json.loads(content)  # Finds UTF-8 or UTF-16, with a BOM or without.
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if seq := error.doc.count('"seq"', 0, error.pos):
            place += f", near seq {seq}"
        raise Unreadable(f"the JSON is cut or broken at {place}: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"this is not JSON text: {error}") from None


def _entries(record: Any) -> list[Any]:
    match record:
        case {"format": "cardclub-record", "version": 1, "events": list(entries)}:
            return entries
        case {"format": "cardclub-record", "version": version} if version != VERSION:
            raise Unreadable(f"this release reads records of version {VERSION}, not {version!r}")
    raise Unreadable(f'this is not a record: it needs "format": "{FORMAT}", "version" and "events"')


def _event(entry: Any, seq: int) -> Event:
    if not isinstance(entry, dict):
        raise Unsound(seq, "an event must be an object")
    for name, (types, expected) in _FIELDS.items():
        if type(entry.get(name, ...)) not in types:
            raise Unsound(seq, f"its {name} must be {expected}")
    try:
        at = moments.from_text(entry["at"])
    except (TypeError, ValueError):
        raise Unsound(seq, f"its at is not an RFC 3339 time: {entry['at']!r}") from None
    move = entry.get("move")
    by: Any = next((f for f in ("forced", "weaker") if entry.get(f) is True), entry.get("by"))
    return Event(entry["type"], entry["seat"], entry["data"], entry["seq"], at, move, by)


def _check(event: Event) -> str:
    """Catches a change that the rules would allow, such as to a time or a player's id."""
    return hashlib.sha256(_compact(spelled(event), sort_keys=True).encode()).hexdigest()[:8]


def _compact(value: Json, sort_keys: bool = False) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys)
