"""A person's statistics: their performances added up, and kept so that reading costs one row."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db import transaction

from accounts import directory
from accounts.models import Player
from clubcore import lots
from games.company.models import Performance, Tally
from games.engine.events import Json
from games.kinds.registry import KINDS

_COMMON = ("played", "won", "streak", "best_streak")
_NO_PRACTICE = {"played": 0, "won": 0}


def of(person: Player) -> dict[str, Json]:
    tallied = dict(Tally.objects.filter(player=person).values_list("kind", "figures"))
    return {kind: _shown(kind, tallied.get(kind, {})) for kind in KINDS}


def count(game: Sequence[Performance], people: Mapping[str, Player]) -> None:
    """Adds a game to its locked people's tallies. Streaks need order, so an older game recounts."""
    found = Tally.objects.filter(player__in=people.values(), kind__in={p.kind for p in game})
    tallies = {tally.player_id: tally for tally in found}
    for performance in game:
        person, kind = people[performance.player_id], performance.kind
        tally = tallies.get(person.id)
        if tally and performance.finished_at <= tally.until:
            recount(person)
            continue
        tally = tally or Tally(player=person, kind=kind, figures=_blank(kind))
        tally.figures, tally.until = _added(tally.figures, performance), performance.finished_at
        tally.save()


def recount(person: Player) -> None:
    Tally.objects.filter(player__in=person.ids).delete()
    Tally.objects.bulk_create(Tally(player=person, **row) for row in _expected(person))


class Tallies:
    """For `rebuild` and `verify`."""

    def rebuild(self) -> None:
        for player_id in _everyone():
            with transaction.atomic():
                recount(directory.lock_all([player_id])[player_id])

    def faults(self) -> Iterator[str]:
        for player_id in _everyone():
            with transaction.atomic():
                person = directory.lock_all([player_id])[player_id]
                stored = Tally.objects.filter(player__in=person.ids).order_by("kind")
                found = [*map(_whole, stored.values("kind", "until", "figures"))]
                is_sound = found == _expected(person)
            if not is_sound:
                yield f"player {player_id}: the statistics differ from the logs"


def _whole(row: Any) -> Json:
    """Fills in the figures that its kind has gained since a tally was stored."""
    return dict(row, figures=_blank(row["kind"]) | row["figures"])


def _everyone() -> Iterator[str]:
    played = Performance.objects.values_list("player").distinct()
    return lots.keys(played.union(Tally.objects.values_list("player")).order_by("player"))


def _expected(person: Player) -> list[Json]:
    rows = []
    for kind in sorted(KINDS):
        found = Performance.objects.filter(player__in=person.ids, kind=kind)
        in_order = lots.rows(found.order_by("finished_at", "game_id", "won", "id"))
        figures, until = _blank(kind), None
        # Two who were merged afterwards played their common game once, and the better counts.
        for _, (*_, played) in groupby(in_order, attrgetter("game_id")):
            figures, until = _added(figures, played), played.finished_at
        if until:
            rows.append({"kind": kind, "until": until, "figures": figures})
    return rows


def _blank(kind: str) -> Json:
    own = {name: statistic.blank for name, statistic in KINDS[kind].statistics.items()}
    return dict.fromkeys(_COMMON, 0) | own


def _shown(kind: str, figures: Json) -> Json:
    return _blank(kind) | {"practice": _NO_PRACTICE} | figures


def _added(figures: Json, performance: Performance) -> Json:
    if performance.practice:
        practice = figures.get("practice", _NO_PRACTICE)
        counted = {"played": practice["played"] + 1, "won": practice["won"] + performance.won}
        return figures | {"practice": counted}
    streak = figures["streak"] + 1 if performance.won else 0
    added = figures | {
        "played": figures["played"] + 1,
        "won": figures["won"] + performance.won,
        "streak": streak,
        "best_streak": max(figures["best_streak"], streak),
    }
    for name, value in performance.figures.items():
        if known := [figure for figure in (figures.get(name), value) if figure is not None]:
            added[name] = reduce(KINDS[performance.kind].statistics[name].combine, known)
    return added
