"""Accounts that may be one person's. Only a hint: families share a browser and a network."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from accounts import directory, former_names, naming, official_names, traces
from accounts.models import FormerName, Player, Sanction
from clubcore.phrases import Phrase

# The strongest first.
GROUNDS = {
    "browser": Phrase("the same browser", "тот же браузер"),
    "name": Phrase("a look-alike name", "похожее имя"),
    "network": Phrase("the same network", "та же сеть"),
}
_PADDING = re.compile(r"[\W\d_]+")  # What is added to get round a name that is taken.
_LATEST = 10  # How many of a player's browsers, networks and names are followed.
_EACH = 100  # How many others are read for one of them: a mobile network has thousands.


class Alike(NamedTuple):
    player: Player
    grounds: tuple[str, ...]
    sanctions: list[Sanction]  # The newest first, ended ones too.


def likely_same(player: Player, limit: int = 20) -> list[Alike]:
    """The strongest grounds first, and among equals those who have been sanctioned."""
    links = [*_by_traces(player), *_by_names(player)]
    people = directory.behind(id for id, _ in links)
    grounds: dict[Player, set[str]] = defaultdict(set)
    for id, ground in links:
        if people[id] != player:
            grounds[people[id]].add(ground)
    records: dict[str, list[Sanction]] = defaultdict(list)
    for sanction in Sanction.objects.filter(player__in=list(grounds)).order_by("-imposed_at"):
        records[sanction.player_id].append(sanction)
    found = [
        Alike(other, tuple(ground for ground in GROUNDS if ground in shared), records[other.id])
        for other, shared in grounds.items()
    ]
    return sorted(found, key=_strength, reverse=True)[:limit]


def _strength(alike: Alike) -> tuple[list[bool], bool, float]:
    shared = [ground in alike.grounds for ground in GROUNDS]
    return shared, bool(alike.sanctions), alike.player.joined_at.timestamp()


def _by_traces(player: Player) -> Iterator[tuple[str, str]]:
    newest = traces.current().order_by("-seen_at")
    for kind in (traces.Kind.BROWSER, traces.Kind.NETWORK):
        for own in newest.filter(player=player, kind=kind)[:_LATEST]:
            yield from newest.filter(digest=own.digest).values_list("player", "kind")[:_EACH]


def _by_names(player: Player) -> Iterator[tuple[str, str]]:
    names = [player.name, *(former.name for former in former_names.of(player, _LATEST))]
    # Numbered names are given again by chance, and say nothing of who had them.
    chosen = [name for name in names if not official_names.is_given(name)]
    bare = [_PADDING.sub(gap, name) for name in chosen for gap in ("", " ")]
    looks = {naming.look_of(name) for name in (*chosen, *bare)} - {""}
    now = Player.objects.filter(name_look__in=looks).values_list("id", flat=True)
    before = FormerName.objects.filter(look__in=looks).values_list("player", flat=True)
    for id in (*now[:_EACH], *before.exclude(player=player)[:_EACH]):
        yield id, "name"
