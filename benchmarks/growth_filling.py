"""A club of any size, written straight into the tables that lists read. It has no logs."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Expression, Model
from django.utils import timezone

from accounts.models import AuthorityEntry, FormerName, Player, Sanction, Trace
from games.company.models import Performance, Rating, Tally
from games.models import Game, Seat
from moderation import roles
from moderation.complaints import Grievance, file
from moderation.models import AuditEntry, Case, Complaint, Verdict

Row = dict[str, Any]

FIRST_GAMES = 100
GAMES_A_YEAR = 100_000
_EVIDENCE = {"name": "Rude", "seq": 1, "afterwords": [{"id": "a", "text": "Fool."}], "talk": []}
_RESULT = {"reason": "won", "winners": [0], "scores": [1000, 640, 415]}


class Filling:
    """The first hundred games fill the pages as far as they can, so that a later slowdown is not
    merely a longer page: 40 are the regular's own and over, 40 wait, and 20 run. Of the rest 3%
    wait, 3% run, and the regular and the moderator have each played one in twenty. They are spread
    over the last year. Every complaint is open, but for those of `add_history`."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        self._start = timezone.now() - timedelta(days=365)
        self._players: list[str] = []
        self._finished: list[tuple[str, list[str]]] = []
        self._games = self._complaints = 0
        self.regular = Player.objects.create_user("Regular")
        self.moderator = Player.objects.create_user("Moderator")
        roles.appoint(self.moderator, roles.SENIOR)
        Tally.objects.create(player=self.regular, kind="thousand", until=self._start, figures={})

    def grow_to(self, games: int, complaints: int) -> None:
        with _in_bulk():
            self._add_players(max(200, games // 5))
            self._add_games(games)
            self._add_complaints(complaints)

    def open_case(self) -> Case:
        """Opens a case with no game, as the others have no log to show, against a busy player."""
        grievance = Grievance("", self.regular.id, "name")
        town = Trace.objects.filter(kind="network").first()
        assert town is not None
        Trace.objects.create(
            player=self.regular, kind=town.kind, digest=town.digest, seen_at=town.seen_at
        )
        return file(town.player, grievance, timezone.now()).case

    def add_history(self, total: int) -> None:
        """Adds upheld cases of 30 to 330 days ago, each with a warning and its audit trail."""
        rows: dict[str, list[Row]] = defaultdict(list)
        for number, (game_id, accused, reporter) in zip(
            range(total), self._quarrels(), strict=False
        ):
            at = _stored(self._start + timedelta(days=35 + 300 * number / total))
            case, sanction = {"case_id": self._id()}, self._id()
            of_game = {"game_id": game_id, "accused_id": accused}
            rows["cases"].append(of_game | {"id": case["case_id"], "opened_at": at})
            own = {"id": self._id(), "reporter_id": reporter, "fingerprint": self._id()}
            rows["complaints"].append(
                case | own | {"filed_at": at, "due_at": at, "answered_at": at}
            )
            rows["steps"].append(case | {"at": at})
            rows["sanctions"].append({"id": sanction, "player_id": accused, "imposed_at": at})
            rows["links"].append({"verdict_id": case["case_id"], "sanction_id": sanction})
        with _in_bulk():
            _insert(Case(status="upheld"), rows["cases"])
            _insert(Complaint(reason="rudeness", evidence=_EVIDENCE), rows["complaints"])
            _insert(Verdict(moderator=self.moderator), rows["steps"])
            _insert(AuditEntry(step="filed"), rows["steps"])
            _insert(AuditEntry(step="upheld", moderator=self.moderator), rows["steps"])
            _insert(Sanction(kind="warn"), rows["sanctions"])
            _insert(Verdict.sanctions.through(), rows["links"])

    def grow_company_to(self, members: int, games: int, common: str) -> None:
        """Adds members, a tenth with a common beginning, and games of regular and moderator."""
        ids = [self._id() for _ in range(members - len(self._players))]
        names = [f"{common * (number % 10 == 0)}{id}" for number, id in enumerate(ids)]
        people = ({"id": i, "name": n, "name_key": n} for i, n in zip(ids, names, strict=True))
        with _in_bulk():
            _insert(Player(guest=False), people)
            self._players += ids
            played = [self._game(number, "finished") for number in range(self._games, games)]
            self._games = games
            three = (self.regular.id, self.moderator.id, ids[0])
            self._store([(game, three) for game in played])

    def _id(self) -> str:
        return f"{self._random.getrandbits(80):020x}"

    def _add_players(self, total: int) -> None:
        """Half of them are guests. Each has had another name, and all share one network."""
        ids, luck = [self._id() for _ in range(total - len(self._players))], self._random.randrange
        people = (
            dict.fromkeys(("id", "name", "name_key", "name_look"), id)
            | {
                "guest": n % 2 == 0,
                "authority": luck(999),
                "joined_at": _stored(self._start + timedelta(minutes=n)),
            }
            for n, id in enumerate(ids)
        )
        _insert(Player(), people)
        _insert(FormerName(), ({"player_id": i, "name": i[::-1], "look": i[::-1]} for i in ids))
        seen = Trace(seen_at=timezone.now())
        _insert(seen, ({"player_id": i, "kind": "browser", "digest": i} for i in ids))
        _insert(seen, ({"player_id": i, "kind": "network", "digest": "a town's"} for i in ids))
        _insert(
            Rating(deviation=90, games=20, settled=True, opponents=5),
            ({"player_id": i, "value": luck(2000)} for i in ids),
        )
        tally = Tally(kind="thousand", until=self._start, figures={})
        _insert(tally, ({"player_id": id} for id in ids))
        self._players += ids

    def _add_games(self, total: int) -> None:
        games = []
        for number in range(self._games, total):
            game = self._game(number, _status(number))
            games.append((game, self._people(number, game["status"])))
        self._games = total
        self._store(games)

    def _store(self, tables: Sequence[tuple[Row, Sequence[str | None]]]) -> None:
        games, seats = [game for game, _ in tables], []
        for game, people in tables:
            of_game = {"game_id": game["id"], "finished_at": game["finished_at"]}
            seats += [of_game | {"number": n, "player_id": id} for n, id in enumerate(people)]
            if game["finished_at"]:
                self._finished.append((game["id"], [id for id in people if id]))
        terms = {"kind": "thousand", "pace": "async", "private": False, "practice": False}
        _insert(Game(**terms, house_rules={}, people=3, seq=1, turns=[], result=_RESULT), games)
        _insert(Seat(), seats)
        self._add_outcomes([seat for seat in seats if seat["finished_at"]])

    def _add_outcomes(self, seats: list[Row]) -> None:
        common = ("game_id", "player_id", "finished_at")
        performance = Performance(kind="thousand", won=False, place=2, figures={})
        _insert(performance, ({key: seat[key] for key in common} for seat in seats))
        entries = (
            {
                "id": self._id(),
                "key": self._id(),
                "player_id": s["player_id"],
                "at": s["finished_at"],
            }
            for s in seats
        )
        _insert(AuthorityEntry(points=1, reason="stayed"), entries)

    def _game(self, number: int, status: str) -> Row:
        moment = _stored(self._start + timedelta(days=365) * number / GAMES_A_YEAR)
        return {
            "id": self._id(),
            "status": status,
            "created_at": moment,
            "started_at": None if status == "waiting" else moment,
            "finished_at": moment if status == "finished" else None,
        }

    def _people(self, number: int, status: str) -> list[str | None]:
        host, *others = self._random.sample(self._players, 3)
        if status == "waiting":
            return [host, None, None]
        if number < FIRST_GAMES:
            return [self.regular.id if status == "finished" or number % 10 == 0 else host, *others]
        known = {18: self.moderator.id, 19: self.regular.id} if status == "finished" else {}
        return [known.get(number % 20, host), *others]

    def _add_complaints(self, total: int) -> None:
        now, cases, complaints = timezone.now(), [], []
        for number, (game_id, accused, reporter) in zip(
            range(self._complaints, total), self._quarrels(), strict=False
        ):
            filed = now - timedelta(seconds=2 * number)
            case_id, due_at = self._id(), _stored(filed + timedelta(hours=4))
            case = {"id": case_id, "game_id": game_id, "accused_id": accused}
            cases.append(case | {"opened_at": _stored(filed), "due_at": due_at})
            complaint = {"id": self._id(), "case_id": case_id, "reporter_id": reporter}
            times = {"filed_at": _stored(filed), "due_at": due_at}
            complaints.append(complaint | times | {"fingerprint": self._id()})
        assert self._complaints + len(cases) == total, "there are too few games to complain of"
        self._complaints = total
        _insert(Case(), cases)
        _insert(Complaint(reason="rudeness", evidence=_EVIDENCE), complaints)

    def _quarrels(self) -> Iterator[tuple[str, str, str]]:
        """Each finished game gives three, and only once."""
        while self._finished:
            game_id, people = self._finished.pop()
            yield from ((game_id, people[n], people[n - 1]) for n in range(3))


def _status(number: int) -> str:
    waiting, running = (40, 60) if number < FIRST_GAMES else (3, 6)
    share = number % 100
    return "waiting" if share < waiting else "playing" if share < running else "finished"


@contextmanager
def _in_bulk() -> Iterator[None]:
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA cache_size = -400000")
    with transaction.atomic():
        yield
    if connection.vendor == "postgresql":  # As its autovacuum would. SQLite has none.
        connection.cursor().execute("VACUUM ANALYZE")
    connection.close()  # The pages are to be measured on an ordinary connection.


def _stored(moment: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)


def _value(template: Model, field: Any) -> Any:
    value = getattr(template, field.attname)
    return field.db_default if isinstance(value, Expression) else value


def _insert(template: Model, rows: Iterable[Row]) -> None:
    """Copies of the template, each with a row's columns changed. `bulk_create` would take
    minutes over a million of them."""
    meta, quote = template._meta, connection.ops.quote_name
    common = {
        field.column: field.get_db_prep_save(_value(template, field), connection)
        for field in meta.concrete_fields
        if field is not meta.auto_field
    }
    table = f"{quote(meta.db_table)} ({', '.join(map(quote, common))})"
    values = (tuple((common | row).values()) for row in rows)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            marks = ", ".join(["%s"] * len(common))
            cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", values)
        else:
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
