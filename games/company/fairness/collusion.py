"""Finding people who seem to play for one of their number. It is a hint for a moderator."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import combinations
from typing import NamedTuple

from accounts.models import Player
from clubcore.phrases import Phrase
from games.company.fairness.signs import LEAST_GAMES, Pair, Showing, weigh
from games.company.models import Afterword, Performance
from games.models import Game

__all__ = ["FIGURES", "SIGNS", "Pair", "Ring", "among", "rings"]

PERIOD = timedelta(days=30)
MOST_GAMES = 100_000  # The newest, in a club that finishes more in that time.
LISTED_GAMES = 100

FIGURES = {
    "games": Phrase("Games together", "Игр вместе"),
    "ahead": Phrase("Finished below the gainer", "Место ниже, чем у получателя"),
    "left": Phrase("Games left", "Уходов из игры"),
    "contracts": Phrase("Contracts", "Заказов"),
    "conceded": Phrase("Conceded", "Из них расписано"),
    "points": Phrase("Points a round", "Очков за кон"),
    "points_elsewhere": Phrase("Points a round in other company", "Очков за кон в другой компании"),
    "afterwords": Phrase("Afterwords to the gainer", "Послесловий получателю"),
    "returned": Phrase("Afterwords in return", "Послесловий в ответ"),
}
SIGNS = {
    "results": Phrase("loses by playing unusually badly", "проигрывает, играя необычно плохо"),
    "concessions": Phrase("loses by conceding", "проигрывает, расписывая заказы"),
    "afterwords": Phrase(
        "sends afterwords to the gainer alone, unanswered",
        "пишет послесловия только получателю, без ответа",
    ),
}
_COLUMNS = ("game", "player", "finished_at", "kind", "ladder", "place", "won", "left", "conceded")


class Ring(NamedTuple):
    gainer: str
    givers: tuple[str, ...]
    pairs: tuple[Pair, ...]
    game_ids: tuple[str, ...]  # The newest first.
    last_at: datetime

    @property
    def players(self) -> tuple[str, ...]:
        return self.gainer, *self.givers

    @property
    def key(self) -> str:
        return self.gainer


def rings(now: datetime) -> list[Ring]:
    """Looks through the last 30 days' games, but for the voided. It locks and writes nothing."""
    return among(_showings(now))


def among(showings: Iterable[Showing]) -> list[Ring]:
    """One ring for each person to whom others seem to give."""
    pairs: dict[str, list[Pair]] = defaultdict(list)
    games: dict[str, set[tuple[datetime, str]]] = defaultdict(set)
    for pair, together in _suspects(showings):
        pairs[pair.gainer].append(pair)
        games[pair.gainer].update((one.at, one.game) for one in together)
    found = []
    for gainer in sorted(pairs):
        newest = sorted(games[gainer], reverse=True)[:LISTED_GAMES]
        own = tuple(sorted(pairs[gainer], key=lambda pair: (-pair.games, pair.giver)))
        givers = tuple(dict.fromkeys(pair.giver for pair in own))
        found.append(Ring(gainer, givers, own, tuple(id for _, id in newest), newest[0][0]))
    return found


def _suspects(showings: Iterable[Showing]) -> Iterator[tuple[Pair, list[Showing]]]:
    """Points compare only within one contest, so each is looked at apart."""
    contests: dict[object, list[Showing]] = defaultdict(list)
    for one in showings:
        contests[one.contest].append(one)
    for contest in contests.values():
        played: dict[str, dict[str, Showing]] = defaultdict(dict)
        tables: dict[str, set[str]] = defaultdict(set)
        for one in contest:
            played[one.person][one.game] = one
            tables[one.game].add(one.person)
        met = Counter(two for table in tables.values() for two in combinations(sorted(table), 2))
        for two in (two for two, count in met.items() if count >= LEAST_GAMES):
            common = played[two[0]].keys() & played[two[1]].keys()
            for gainer, giver in (two, two[::-1]):
                gains, gives = ([played[id][game] for game in common] for id in (gainer, giver))
                apart = [one for game, one in played[giver].items() if game not in common]
                if (pair := weigh(gains, gives, apart)).signs:
                    yield pair, gives


def _showings(now: datetime) -> Iterator[Showing]:
    games = Game.objects.filter(
        finished_at__range=(now - PERIOD, now), people__gt=1, practice=False
    )
    newest = games.order_by("-finished_at").values("id")[:MOST_GAMES]
    members = dict(Player.objects.exclude(merged_into=None).values_list("id", "merged_into"))
    thanked = defaultdict(list)
    sent = Afterword.objects.filter(game__in=newest).values_list("game", "sender", "receiver")
    for game_id, sender, receiver in sent.iterator():
        thanked[game_id, sender].append(members.get(receiver) or receiver)
    rows = Performance.objects.filter(game__in=newest, player__is_bot=False)
    for row in rows.values_list(*_COLUMNS, "figures", "game__people", named=True).iterator():
        is_rated = row.place is not None
        score, rounds = row.figures.get("best_score"), row.figures.get("rounds")
        yield Showing(
            person=members.get(row.player) or row.player,
            game=row.game,
            at=row.finished_at,
            contest=(row.kind, row.ladder, is_rated),
            place=row.place or (1 if row.won else 2),
            left=row.left,
            points=score / rounds if is_rated and rounds and score is not None else None,
            contracts=row.figures.get("contracts", 0) if is_rated else 0,
            conceded=row.conceded,
            others=row.game__people - 1,
            thanked=tuple(thanked.get((row.game, row.player), ())),
        )
