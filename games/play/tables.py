"""What a player can do with a table."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from django.conf import settings
from django.db import transaction

from accounts.models import Player
from clubcore.ids import new_id
from games.engine import options
from games.engine.events import Json, Millis
from games.engine.refusals import Invalid
from games.engine.registry import RULES
from games.engine.shuffle import commitment
from games.engine.table.commands import Join, Leave, Move, SeatBots
from games.engine.table.state import Pace, Table, Terms
from games.log import read, write
from games.log.commit import Commit
from games.play import access, admission, advice, moves
from games.refused import as_problems

# Each may change a new game's terms, or refuse them, in the transaction that creates it.
PREPARERS: list[Callable[[Terms], Terms]] = []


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


def create(host: Player, wish: Wish) -> Table:
    with as_problems():
        terms = _terms(wish)
    join = Join(host.ids, wish.entropy, terms.invite)
    with transaction.atomic():
        for prepare in PREPARERS:
            terms = prepare(terms)
        return write.create(terms, join, partial(admission.ensure_may_sit, host)).table


def join(player: Player, game_id: str, invite: str | None = None, entropy: str = "") -> Table:
    if invite is None:
        access.ensure_may_watch(player, read.load(game_id))
    command = Join(player.ids, entropy, invite)
    return write.execute(game_id, command, partial(admission.ensure_may_sit, player)).table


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
    seats = wish.seats
    if seats is None:
        seats = next((n for n in rules.seat_counts if n > len(wish.bots)), max(rules.seat_counts))
    if seats not in rules.seat_counts:
        allowed = ", ".join(map(str, rules.seat_counts))
        raise Invalid("unknown_value", option="seats", value=seats, allowed=allowed)
    people = seats - len(wish.bots)
    if people < 1:
        raise Invalid("too_many_bots", room=seats - 1)
    pace = wish.pace or ("relaxed" if people == 1 else "live")
    if pace == "relaxed" and people > 1:
        raise Invalid("relaxed_is_for_one")
    chosen = options.resolve(rules.options, rules.presets, wish.options)
    seed = secrets.token_hex(32)
    return Terms(
        id=new_id(),
        kind=wish.kind,
        rules_version=rules.version,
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
        **_limits(pace),
    )


def _limits(pace: Pace) -> Json:
    if pace == "relaxed":
        return {"waiting_ms": _millis(settings.CLUB_ASYNC_WAITING_SECONDS)}
    return {
        f"{limit}_ms": _millis(getattr(settings, f"CLUB_{pace}_{limit}_SECONDS".upper()))
        for limit in ("move", "window", "waiting", "last_call")
    }


def _millis(seconds: float) -> Millis:
    return round(seconds * 1000)
