"""The leaderboard and the streaks. Only a person's first game of a day counts."""

from collections.abc import Collection, Sequence
from datetime import date

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.directory import name_tags
from accounts.models import LIVING_MEMBERS, Player
from games.daily import days
from games.daily.models import Entry
from games.engine import moments
from games.engine.events import Json
from games.engine.forty_thieves.deals import DECK


def ranked(day: date) -> QuerySet[Entry]:
    """Members' counted games that finished in time. A merged guest is the member it became."""
    earlier = Entry.objects.filter(
        Q(started_at__lt=OuterRef("started_at"))
        | Q(started_at=OuterRef("started_at"), pk__lt=OuterRef("pk")),
        day=day,
        player__in=Player.objects.filter(
            Q(id=OuterRef(OuterRef("person"))) | Q(merged_into=OuterRef(OuterRef("person")))
        ),
    )
    return (
        Entry.objects.filter(day=day, mark__isnull=False)
        .annotate(person=Coalesce("player__merged_into", "player"))
        .filter(Exists(Player.objects.filter(LIVING_MEMBERS, id=OuterRef("person"))))
        .filter(~Exists(earlier))
    )


def placed(day: date, entries: Sequence[Entry]) -> list[Json]:
    places, tags = _places(day), name_tags(entry.player_id for entry in entries)
    return [
        {
            "place": places[entry.mark],
            "player": tags[entry.player_id],
            "game": entry.game_id,
            "cards": entry.cards,
            "moves": entry.moves,
        }
        for entry in entries
        if entry.mark in places  # A merge may have just unseated it.
    ]


def day_heading(day: date) -> Json:
    return {"day": day, "ends_at": moments.to_text(days.end_of(day))}


def today_of(player: Player | None) -> Json:
    today = days.today()
    # The earliest of a day comes last, and so stays.
    own = Entry.objects.filter(player__in=player.ids if player else ())
    counted = {entry.day: entry for entry in own.order_by("-started_at", "-pk")}
    won = {day for day, e in counted.items() if e.mark is not None and e.cards == len(DECK)}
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


def _own_game(entry: Entry) -> Json:
    is_ranked = ranked(entry.day).filter(pk=entry.pk).exists()
    return {
        "id": entry.game_id,
        "finished": entry.cards is not None,
        "cards": entry.cards,
        "moves": entry.moves,
        "place": _places(entry.day).get(entry.mark) if is_ranked else None,
    }


def _places(day: date) -> dict[int | None, int]:
    """By mark. Equals share a place, and the next places are skipped."""
    places, ahead = {}, 0
    for mark, equals in ranked(day).values_list("mark").annotate(Count("pk")).order_by("mark"):
        places[mark] = ahead + 1
        ahead += equals
    return places


def _run_up_to(day: date, marked: Collection[date]) -> int:
    length = 0
    while day - length * days.ONE_DAY in marked:
        length += 1
    return length
