"""The tables that are derived from the logs: how they are written, checked and made again."""

from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, Protocol

from django.db.models import Model

from clubcore import sql
from games.engine import moments
from games.engine.events import Json, Millis
from games.engine.options import departures
from games.engine.table.state import Table
from games.log import hooks
from games.log.commit import head
from games.models import Game, Seat


class PerGame(NamedTuple):
    """Rows that follow from one game's log. They are written anew whenever its seats or status
    change, and have a `game` foreign key. Only `rewrite` can leave a game with none."""

    model: type[Model]
    rows: Callable[[Table], list[Json]]

    def write(self, table: Table) -> None:
        if rows := [self.model(game_id=table.id, **row) for row in self.rows(table)]:
            self.erase(table.id)
            self.model._default_manager.bulk_create(rows)

    def erase(self, game_id: str) -> None:
        self.model._default_manager.filter(game=game_id).delete()

    def faults(self, table: Table) -> Iterator[str]:
        expected = self.rows(table)
        fields = list(expected[0]) if expected else []
        stored = list(self.model._default_manager.filter(game=table.id).values(*fields))
        if len(stored) != len(expected) or any(row not in stored for row in expected):
            yield f"its {self.model._meta.verbose_name} rows differ from the log"


class AcrossGames(Protocol):
    """Rows that follow from many games, such as ratings."""

    def rebuild(self) -> None: ...

    def faults(self) -> Iterator[str]: ...


def lock(game_id: str) -> None:
    """Holds off the game's commits until this transaction ends."""
    Game.objects.select_for_update(no_key=True).filter(id=game_id).exists()


def lock_free(game_ids: Collection[str]) -> set[str]:
    """Locks those of the games that nobody holds. It never waits, so it cannot deadlock."""
    free = Game.objects.select_for_update(no_key=True, skip_locked=True).filter(id__in=game_ids)
    return set(free.values_list("id", flat=True))


def write(table: Table) -> None:
    """Writes a game's rows for a commit. A feature's rows that fail are left to `rebuild`."""
    sql.insert(Game, [{"id": table.id, **_game_row(table)}], over="id")
    sql.change("DELETE FROM games_seat WHERE game_id = {}", table.id)
    sql.insert(Seat, [{"game_id": table.id, **row} for row in _seat_rows(table)])
    hooks.isolate_all([(table.id, partial(of_feature.write, table)) for of_feature in PER_GAME[1:]])


def rewrite(table: Table) -> None:
    """Writes a game's rows anew, with no trust in those that are there."""
    Game(id=table.id, **_game_row(table)).save()
    for derived in PER_GAME:
        derived.erase(table.id)
        derived.write(table)


def faults(table: Table) -> Iterator[str]:
    expected = _game_row(table)
    stored: Any = Game.objects.filter(id=table.id).values(*expected).first()
    if stored is None:
        yield "its game row is missing"
        return
    for field, value in expected.items():
        if stored[field] != value:
            yield f"its {field} is {stored[field]!r}, where the log gives {value!r}"
    for derived in PER_GAME:
        yield from derived.faults(table)


def is_void(game_id: str) -> bool:
    """Whether the game has been struck out, so that no result may follow from its log."""
    return bool(sql.select("SELECT 1 FROM games_voidedgame WHERE game_id = {}", game_id))


def finished_at(table: Table) -> datetime | None:
    return _datetime(table.at if table.status == "finished" else None)


def _game_row(table: Table) -> Json:
    terms = table.terms
    return {
        "kind": terms.kind,
        "pace": terms.pace,
        "status": table.status,
        "private": terms.private,
        "practice": terms.practice,
        "house_rules": departures(table.rules.options, terms.options),
        "min_authority": terms.min_authority,
        "move_ms": terms.move_ms,
        "members_only": terms.members_only,
        "tournament": terms.tournament or "",
        "shares_deal": terms.shares_deal,
        "people": len(table.players),
        "result": table.result,
        "created_at": _datetime(table.created_at),
        "started_at": _datetime(table.started_at),
        "finished_at": finished_at(table),
        **head(table)._asdict(),
    }


def _seat_rows(table: Table) -> list[Json]:
    is_over = table.status == "finished"
    return [
        {
            "number": number,
            "player_id": seat.player,
            "bot": seat.bot or "",
            "finished_at": finished_at(table),
            "moves": seat.moves if is_over else 0,
            "left": seat.counts_as_left if is_over else seat.presence == "left",
            "away": table.status == "waiting" and seat.presence == "disconnected",
            "invited_id": table.kept_seats.get(number),
        }
        for number, seat in enumerate(table.seats)
    ]


def _datetime(moment: Millis | None) -> datetime | None:
    return None if moment is None else moments.to_datetime(moment)


# Other apps add theirs in `AppConfig.ready`.
PER_GAME: list[PerGame] = [PerGame(Seat, _seat_rows)]
ACROSS_GAMES: list[AcrossGames] = []
# Each is called in the transaction that voids or reinstates a game, once its rows are written.
AFTER_VOIDING: list[Callable[[Table], None]] = []
