"""The table's own events in the API's documents. docs/events.md says the same at more length."""

from typing import get_args

from clubcore.schemas import (
    FLAG,
    NUMBER,
    TEXT,
    TIME,
    Schema,
    all_optional,
    choice,
    list_of,
    named,
    nullable,
    optional,
    record,
    told,
)
from games.bots.protocol import LEVELS
from games.engine.table.state import BotSpeed, Pace
from games.kinds.schemas import BY_SEAT

REASONS = ["won", "resigned", "ranked", "abandoned", "expired", "too_long", "rounds"]
ENDING = {"reason": named("Ending", choice(*REASONS)), "winners": BY_SEAT}

_LEVEL = named("Level", choice(*LEVELS))
_MILLIS = nullable(NUMBER)
_PREFERENCES = all_optional(
    {"play_forced": FLAG, "bot_speed": named("BotSpeed", choice(*get_args(BotSpeed)))}
)

# Those of `game_created` that are the same in every game.
TERMS = {
    "id": TEXT,
    "rules_version": NUMBER,
    "table_version": optional(NUMBER, "1 if it is missing."),
    "pace": named("Pace", choice(*get_args(Pace))),
    "seats": NUMBER,
    "bots": list_of(_LEVEL),
    "hints": FLAG,
    "min_authority": nullable(NUMBER),
    "members_only": optional(FLAG),
    "move_ms": _MILLIS,
    "window_ms": _MILLIS,
    "seed_hash": TEXT,
    "takes_entropy": FLAG,
    "sealed_until": nullable(TIME),
    **all_optional(
        {
            "tournament": nullable(TEXT),
            "tour": nullable(NUMBER),
            "overtime_ms": _MILLIS,
            "shares_deal": FLAG,
        }
    ),
    # These come once the game is open.
    **all_optional(
        {
            "seed": TEXT,
            "invite": nullable(TEXT),
            "invited": nullable(list_of(TEXT)),
            "rematch_of": nullable(TEXT),
            "waiting_ms": NUMBER,
            "last_call_ms": _MILLIS,
            "idle_ms": NUMBER,
            "bot_pause_ms": NUMBER,
            "max_events": NUMBER,
        }
    ),
}

_NOTHING = named("NoData", record())
EVENTS: dict[str, Schema] = {
    "seat_taken": record(
        all_optional({"player": TEXT, "entropy": TEXT, "bot": _LEVEL, "away": FLAG}) | _PREFERENCES
    ),
    "seat_freed": record(reason=choice("left", "disconnected", "removed")),
    "seat_released": record(player=TEXT, reason=choice("declined", "removed")),
    "game_started": record(
        order=told(BY_SEAT, "For each seat, the seat that it was while waiting."),
        entropy=list_of(TEXT),
    ),
    "seat_disconnected": _NOTHING,
    "seat_returned": _NOTHING,
    "move_missed": _NOTHING,
    "seat_left": record(reason=choice("left", "disconnected", "missed", "absent")),
    "holiday_started": record(until=TIME),
    "holiday_ended": _NOTHING,
    "preferences_changed": record(_PREFERENCES),
    "clock_resumed": record(until=TIME, up_since=TIME),
    "last_call_given": record(until=TIME),
    "time_ran_out": _NOTHING,
}
