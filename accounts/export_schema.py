"""The account's own sections of the export, for the OpenAPI document."""

from clubcore.schemas import FLAG, NUMBER, TEXT, TIME, list_of, nullable, optional, record, ref

OWN_SECTIONS = {
    "exported_at": TIME,
    "profile": record(
        dict.fromkeys(("id", "name", "email", "language"), TEXT)
        | dict.fromkeys(("challenges_from", "talk", "bot_speed"), TEXT)
        | dict.fromkeys(("guest", "is_bot", "mail_turns", "show_online", "play_forced"), FLAG),
        authority=NUMBER,
        joined_at=TIME,
    ),
    "merged_guests": list_of(record(id=TEXT, name=TEXT, joined_at=TIME)),
    "struck_names": list_of(TEXT),
    "former_names": list_of(record(name=TEXT, until=TIME)),
    "traces": list_of(record(kind=TEXT, seen_at=TIME)),
    "tokens": list_of(
        record(
            id=TEXT,
            kind=TEXT,
            device=TEXT,
            created_at=TIME,
            name=optional(TEXT),
            scopes=optional(list_of(TEXT)),
        )
    ),
    "push": list_of(record(endpoint=TEXT, created_at=TIME)),
    "authority": list_of(record(points=NUMBER, reason=TEXT, at=TIME)),
    "notices": list_of(ref("Notice")),
    "sanctions": list_of(
        record(
            id=TEXT,
            kind=TEXT,
            reason=TEXT,
            imposed_at=TIME,
            until=nullable(TIME),
            lifted_at=nullable(TIME),
        )
    ),
    "blocks": list_of(record(blocked=TEXT, at=TIME)),
}
