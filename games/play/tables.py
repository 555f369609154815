"""What a player can do with a table."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction

from accounts import club, directory
from accounts.models import Player
from clubcore.ids import new_id
from games.bots.protocol import LEVELS
from games.engine import options
from games.engine.events import Json, Millis
from games.engine.refusals import Invalid
from games.engine.registry import RULES
from games.engine.shuffle import commitment
from games.engine.table.commands import Decline, Join, Leave, Move, Remove, SeatBots, Start
from games.engine.table.state import ORGANISED_VERSION, TABLE_VERSION, Pace, Table, Terms
from games.kinds.registry import KINDS
from games.log import read, write
from games.log.commit import Commit
from games.play import access, admission, advice, attendance, moves, preferences
from games.refused import as_problems

# Each may fill in what a player asks for, or refuse it.
WISH_PREPARERS: list[Callable[["Wish"], "Wish"]] = []
# Each may change a new game's terms, or refuse them, in the transaction that creates it.
PREPARERS: list[Callable[[Terms], Terms]] = []
# Each gets the host and the terms of a table with `invited`, and may refuse it, as above.
INVITATION_CHECKS: list[Callable[[Player, Terms], None]] = []

MOVE_SECONDS = {"live": (10, 300), "async": (3_600, 7 * 86_400)}


@dataclass(frozen=True)
class Wish:
    """The table that a player asks for. What is left out takes its default."""

    kind: str
    pace: Pace | None = None
    seats: int | None = None
    bots: list[str] = field(default_factory=list)
    private: bool = False
    hints: bool = False
    options: Json = field(default_factory=dict)
    setup: Json | None = None
    min_authority: int | None = None
    entropy: str = ""
    invited: list[str] = field(default_factory=list)
    move_seconds: float | None = None
    members_only: bool = False
    rematch_of: str | None = None


def create(host: Player, wish: Wish, *, away: bool = False) -> Table:
    """Sets a table and seats its host. `away` is for one whom the club seats in their absence."""
    for prepare_wish in WISH_PREPARERS:
        wish = prepare_wish(wish)
    terms = terms_of(wish)
    join = Join(host.ids, wish.entropy, terms.invite, away, preferences.of(host, wish.kind))
    with transaction.atomic():
        for check in INVITATION_CHECKS if terms.invited else ():
            check(host, terms)
        for prepare in PREPARERS:
            terms = prepare(terms)
        return write.create(terms, join, partial(admission.ensure_may_sit, host)).table


def terms_of(wish: Wish) -> Terms:
    with as_problems():
        return _terms(wish)


def organised(terms: Terms, seed: str | None = None, **changes: Any) -> Terms:
    """Gives a game the terms that only the club can set. A given seed takes no player's entropy."""
    if seed is not None:
        changes |= {"seed": seed, "seed_hash": commitment(seed), "takes_entropy": False}
    return terms._replace(table_version=ORGANISED_VERSION, **changes)


def deal(terms: Terms, people: Mapping[str, Player]) -> None:
    """Begins a game at once, unless it exists. Its people, by the ids to log, are called to it."""
    joins = [
        Join((id,), "", terms.invite, True, preferences.of(person, terms.kind))
        for id, person in people.items()
    ]
    with suppress(write.Exists):
        write.create(terms, joins[0] if joins else Start(), others=joins[1:])


def deal_yardstick(terms: Terms, game_id: str) -> None:
    """Has a table of the strongest bots play the same cards, for people to be compared with."""
    own = {"id": game_id, "bots": [LEVELS[-1]] * terms.seats, "pace": "relaxed"}
    unclocked = dict.fromkeys(("move_ms", "window_ms", "last_call_ms", "overtime_ms"))
    deal(organised(terms, None, **own, **unclocked), {})


def join(
    player: Player,
    game_id: str,
    invite: str | None = None,
    entropy: str = "",
    *,
    away: bool = False,
) -> Table:
    table = read.load(game_id)
    if invite is None:
        access.ensure_may_watch(player, table)
    attendance.ensure_may_come(table, player.ids)
    command = Join(player.ids, entropy, invite, away, preferences.of(player, table.terms.kind))
    return write.execute(game_id, command, partial(admission.ensure_may_sit, player)).table


def decline(player: Player, game_id: str) -> Table:
    return write.execute(game_id, Decline(player.ids)).table


def remove(host: Player, game_id: str, player_id: str) -> Table:
    return write.execute(game_id, Remove(host.ids, directory.find(player_id).ids)).table


def seat_bots(host: Player, game_id: str, level: str) -> Table:
    advice.bots_of(read.load(game_id).terms.kind)
    return write.execute(game_id, SeatBots(host.ids, level)).table


def leave(player: Player, game_id: str) -> Table:
    return write.execute(game_id, Leave(player.ids)).table


def move(
    player: Player, game_id: str, move: str, id: str | None = None, seen: int | None = None
) -> Commit:
    return moves.make(game_id, Move(player.ids, move, seen, id))


def _terms(wish: Wish) -> Terms:
    rules = RULES[wish.kind]
    if wish.bots or wish.hints:
        advice.bots_of(wish.kind)
    invited = list(dict.fromkeys(directory.find(id).id for id in dict.fromkeys(wish.invited)))
    seats = _seats(wish, len(invited))
    people = seats - len(wish.bots)
    pace = wish.pace or ("relaxed" if people == 1 else "live")
    if pace == "relaxed" and people > 1:
        raise Invalid("relaxed_is_for_one")
    usual = {} if "preset" in wish.options else club.current().house_rules.get(wish.kind, {})
    chosen = options.resolve(rules.options, rules.presets, usual | wish.options)
    chosen = KINDS[wish.kind].table_options(chosen, seats)
    seed = secrets.token_hex(32)
    return Terms(
        id=new_id(),
        kind=wish.kind,
        rules_version=rules.version,
        table_version=TABLE_VERSION,
        pace=pace,
        seats=seats,
        bots=list(wish.bots),
        options=chosen,
        seed=seed,
        seed_hash=commitment(seed),
        bot_pause_ms=_millis(settings.CLUB_BOT_PAUSE_SECONDS),
        idle_ms=_millis(settings.CLUB_RELAXED_IDLE_SECONDS),
        max_events=settings.CLUB_MAX_EVENTS,
        setup=None if wish.setup is None else rules.read_setup(wish.setup, seats, chosen),
        hints=wish.hints,
        invite=new_id() if wish.private else None,
        min_authority=wish.min_authority,
        invited=invited or None,
        rematch_of=wish.rematch_of,
        members_only=wish.members_only,
        **_limits(pace) | _own_clock(wish, pace),
    )


def _seats(wish: Wish, invited: int) -> int:
    counts, seats = RULES[wish.kind].seat_counts, wish.seats
    if seats is None:
        seats = next((n for n in counts if n > len(wish.bots) + invited), max(counts))
    if seats not in counts:
        allowed = ", ".join(map(str, counts))
        raise Invalid("unknown_value", option="seats", value=seats, allowed=allowed)
    if len(wish.bots) >= seats:
        raise Invalid("too_many_bots", room=seats - 1)
    if len(wish.bots) + invited >= seats:
        raise Invalid("too_many_invited", room=seats - 1 - len(wish.bots))
    return seats


def _limits(pace: Pace) -> Json:
    if pace == "relaxed":
        return {"waiting_ms": _millis(settings.CLUB_ASYNC_WAITING_SECONDS)}
    return {
        f"{limit}_ms": _millis(getattr(settings, f"CLUB_{pace}_{limit}_SECONDS".upper()))
        for limit in ("move", "window", "waiting", "last_call")
    }


def _own_clock(wish: Wish, pace: Pace) -> Json:
    if wish.move_seconds is None:
        return {}
    if pace == "relaxed":
        raise Invalid("relaxed_has_no_clock")
    least, most = MOVE_SECONDS[pace]
    # A rematch repeats its game's clock, which the settings may have put out of this range.
    if not least <= wish.move_seconds <= most and wish.rematch_of is None:
        raise Invalid("move_seconds_out_of_range", least=least, most=most)
    clock = {"move_ms": _millis(wish.move_seconds)}
    if pace == "async":  # Closing the page starts the window, which must not dwarf a short clock.
        clock["window_ms"] = _millis(min(wish.move_seconds, settings.CLUB_ASYNC_WINDOW_SECONDS))
    return clock


def _millis(seconds: float) -> Millis:
    return round(seconds * 1000)
