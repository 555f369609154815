"""A person's statistics: their performances added up, and kept so that reading costs one row."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce

from django.db import transaction

from accounts import directory
from accounts.models import Player
from games.company.models import Performance, Tally
from games.engine.events import Json

_COMMON = ("played", "won", "streak", "best_streak")
_FIGURES = {
    "thousand": (
        *("best_score", "rounds", "contracts", "contracts_made", "best_contract"),
        *("marriages", "bolts"),
    ),
    "forty_thieves": ("cleared", "races", "races_won", "most_cards", "fewest_moves"),
}
# The other figures are counts.
_BESTS: dict[str, Callable[[int, int], int]] = {
    "best_score": max,
    "best_contract": max,
    "most_cards": max,
    "fewest_moves": min,
}


def of(person: Player) -> dict[str, Json]:
    tallied = dict(Tally.objects.filter(player=person).values_list("kind", "figures"))
    return {kind: _blank(kind) | tallied.get(kind, {}) for kind in _FIGURES}


def count(game: Sequence[Performance], people: Mapping[str, Player]) -> None:
    """Under the people's locks. Streaks need order, so any game but the newest means a recount."""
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
                is_sound = list(stored.values("kind", "until", "figures")) == _expected(person)
            if not is_sound:
                yield f"player {player_id}: the statistics differ from the logs"


def _everyone() -> list[str]:
    played = Performance.objects.values_list("player", flat=True).distinct()
    return sorted({*played, *Tally.objects.values_list("player", flat=True)})


def _expected(person: Player) -> list[Json]:
    rows = []
    for kind in sorted(_FIGURES):
        found = Performance.objects.filter(player__in=person.ids, kind=kind)
        # Two who were merged afterwards played their common game once, and the better counts.
        by_game = {p.game_id: p for p in found.order_by("finished_at", "game_id", "won", "id")}
        if played := list(by_game.values()):
            figures = reduce(_added, played, _blank(kind))
            rows.append({"kind": kind, "until": played[-1].finished_at, "figures": figures})
    return rows


def _blank(kind: str) -> Json:
    return {name: None if name in _BESTS else 0 for name in (*_COMMON, *_FIGURES[kind])}


def _added(figures: Json, performance: Performance) -> Json:
    streak = figures["streak"] + 1 if performance.won else 0
    added = figures | {
        "played": figures["played"] + 1,
        "won": figures["won"] + performance.won,
        "streak": streak,
        "best_streak": max(figures["best_streak"], streak),
    }
    for name, value in performance.figures.items():
        if known := [figure for figure in (figures[name], value) if figure is not None]:
            added[name] = reduce(_BESTS.get(name, operator.add), known)
    return added
