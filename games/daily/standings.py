"""The leaderboard and the streaks. Only a person's first game of a day counts."""

from collections.abc import Collection, Sequence
from datetime import date, datetime

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts import sanctions
from accounts.directory import name_tags
from accounts.models import LIVING_MEMBERS, Player
from games.daily import days
from games.daily.models import USUAL_KIND, Entry, Superseded
from games.engine import moments
from games.engine.events import Json
from games.engine.forty_thieves.deals import DECK
from games.log.derived import is_void

UNRANKED = ("another_counts", "late", "guest", "voided", "banned", "left")
KINDS = (USUAL_KIND, "thousand")


def begun_before(started_at: datetime | OuterRef, game_id: str | OuterRef) -> Q:
    """Matches the entries that began before this one. Ids settle a tie."""
    return Q(started_at__lt=started_at) | Q(started_at=started_at, pk__lt=game_id)


def counted_games(player_ids: Collection[str], kind: str = USUAL_KIND) -> dict[date, Entry]:
    """Finds the game that counts for one person on each day that they played."""
    # The earliest of a day comes last, and so stays.
    own = _eligible(kind).filter(player__in=player_ids).order_by("-started_at", "-pk")
    return {entry.day: entry for entry in own}


def ranked(day: date, kind: str = USUAL_KIND) -> QuerySet[Entry]:
    """Lists members' counted games that finished in time, but for the banned's. A merged guest
    is its member."""
    earlier = _eligible(kind).filter(
        begun_before(OuterRef("started_at"), OuterRef("pk")),
        day=day,
        player__in=Player.objects.filter(
            Q(id=OuterRef(OuterRef("person"))) | Q(merged_into=OuterRef(OuterRef("person")))
        ),
    )
    return (
        _eligible(kind)
        .filter(day=day, mark__isnull=False)
        .annotate(person=Coalesce("player__merged_into", "player"))
        .filter(Exists(Player.objects.filter(LIVING_MEMBERS, id=OuterRef("person"))))
        .exclude(person__in=sanctions.banned_ids())
        .filter(~Exists(earlier))
    )


def in_order(day: date, after: Entry | None = None, kind: str = USUAL_KIND) -> QuerySet[Entry]:
    """Lists a day's leaderboard from the top, or from below a row, whoever has finished since."""
    rows = ranked(day, kind).order_by("mark", "started_at", "pk")
    if after is None:
        return rows
    above = Q(mark__lt=after.mark) | Q(begun_before(after.started_at, after.pk), mark=after.mark)
    return rows.exclude(above).exclude(pk=after.pk)


def placed(day: date, entries: Sequence[Entry]) -> list[Json]:
    places = _places(day, entries[0].kind) if entries else {}
    tags = name_tags(entry.player_id for entry in entries)
    return [
        {
            "place": places[entry.mark],
            "player": tags[entry.player_id],
            "game": entry.game_id,
            "cards": entry.cards,
            "moves": entry.moves,
            **_score(entry),
        }
        for entry in entries
        if entry.mark in places  # Its player may have just been deleted.
    ]


def own_row(day: date, player: Player | None, kind: str = USUAL_KIND) -> Json | None:
    """Finds a player's row of a day's leaderboard, on whichever page it is."""
    entry = player and ranked(day, kind).filter(player__in=player.ids).first()
    return next(iter(placed(day, [entry])), None) if entry else None


def day_heading(day: date) -> Json:
    return {"day": day, "ends_at": moments.to_text(days.end_of(day))}


def today_of(player: Player | None, kind: str = USUAL_KIND) -> Json:
    today, counted = days.today(), counted_games(player.ids if player else (), kind)
    won = {
        day for day, e in counted.items() if e.mark is not None and (e.won or e.cards == len(DECK))
    }
    entry = counted.get(today)
    is_decided = entry is not None and entry.cards is not None
    return day_heading(today) | {
        "game": entry and _own_game(entry),
        "streak": _run_up_to(today if entry else today - days.ONE_DAY, counted),
        "best_streak": max(
            (_run_up_to(day, counted) for day in counted if day + days.ONE_DAY not in counted),
            default=0,
        ),
        "win_streak": _run_up_to(today if is_decided else today - days.ONE_DAY, won),
    }


def ranking_of(player: Player, entry: Entry) -> Json:
    """Says where one of a player's daily games stands, or why it will have no place."""
    counted, unranked = counted_games(player.ids, entry.kind)[entry.day], None
    if counted.pk != entry.pk:
        unranked = "another_counts"
    elif is_void(entry.pk):
        unranked = "voided"
    elif entry.kind != USUAL_KIND and entry.cards is not None and entry.score is None:
        unranked = "left"
    elif entry.mark is None and days.today() > entry.day:
        unranked = "late"
    elif player.guest:
        unranked = "guest"
    elif sanctions.is_banned(player):
        unranked = "banned"
    ranking = {"unranked": unranked, "counted_game": counted.pk}
    return day_heading(entry.day) | _own_game(entry) | ranking


def _eligible(kind: str) -> QuerySet[Entry]:
    return Entry.objects.filter(
        ~Exists(Superseded.objects.filter(game_id=OuterRef("pk"))), kind=kind
    )


def _score(entry: Entry) -> Json:
    return {} if entry.score is None else {"score": entry.score}


def _own_game(entry: Entry) -> Json:
    is_ranked = ranked(entry.day, entry.kind).filter(pk=entry.pk).exists()
    return {
        "id": entry.game_id,
        "finished": entry.cards is not None,
        "cards": entry.cards,
        "moves": entry.moves,
        **_score(entry),
        "place": _places(entry.day, entry.kind).get(entry.mark) if is_ranked else None,
    }


def _places(day: date, kind: str) -> dict[int | None, int]:
    """Gives each mark its place. Equals share one, and the next places are skipped."""
    places, ahead = {}, 0
    marks = ranked(day, kind).values_list("mark").annotate(Count("pk"))
    for mark, equals in marks.order_by("mark"):
        places[mark] = ahead + 1
        ahead += equals
    return places


def _run_up_to(day: date, marked: Collection[date]) -> int:
    length = 0
    while day - length * days.ONE_DAY in marked:
        length += 1
    return length
