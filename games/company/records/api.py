from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts import directory
from accounts.authentication import caller_or_none
from accounts.limits import key_of_caller
from clubcore.rest.paging import page_of
from clubcore.scopes import READING
from games.api.lobby import HistoryQueryShape
from games.api.shapes import RecordShape
from games.company import limits
from games.company.friends import together
from games.engine import moments, record
from games.log import read
from games.models import Seat
from games.play import access

GAMES_A_PAGE = 50
EVENTS_A_PAGE = 5_000  # A longer game is a page by itself, so no page outgrows a record's limit.


class MomentField(fields.DateTimeField):
    def to_internal_value(self, value: Any) -> Any:
        # The plus of a time zone becomes a space unless the caller escapes it.
        text = str(value).strip().upper()
        day, time = text[:11], text[11:]
        return super().to_internal_value(day + time.replace(" ", "+"))


class RecordsQueryShape(HistoryQueryShape):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value({name: data[name] for name in data if data[name]})

    since = MomentField(
        required=False, help_text="A time or a date: games that finished from then on."
    )
    cursor = fields.RegexField(
        r"^\d{1,14}\.[\w-]{1,32}$", required=False, help_text="Comes in `next`."
    )


class Records(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[RecordsQueryShape], responses=page_of(RecordShape))
    def get(self, request: Request, player_id: str) -> HttpResponse:
        """The records of a player's finished games that you may see, the oldest first."""
        query = RecordsQueryShape.read_query(request)
        limits.RECORDS.spend(key_of_caller(request))
        player, viewer = directory.find(player_id), caller_or_none(request)
        seats = _following(together.games_of(player, viewer, kind=query.get("kind")), query)
        # A merge can give two seats in one game.
        rows = seats.values_list("finished_at", "game_id", "game__seq").distinct()
        found = list(rows.order_by("finished_at", "game_id")[: GAMES_A_PAGE + 1])
        chosen = list(_a_page_of(found))
        following = None
        if len(chosen) < len(found):
            at, game_id, _ = chosen[-1]
            cursor = f"{moments.from_datetime(at)}.{game_id}"
            following = replace_query_param(request.build_absolute_uri(), "cursor", cursor)
        records = _open_records([game_id for _, game_id, _ in chosen])
        return HttpResponse(record.write_page(records, following), content_type="application/json")


def _following(seats: QuerySet[Seat], query: dict[str, Any]) -> QuerySet[Seat]:
    if "since" in query:
        seats = seats.filter(finished_at__gte=query["since"])
    if "cursor" in query:
        millis, _, game_id = query["cursor"].partition(".")
        at = moments.to_datetime(int(millis))
        seats = seats.filter(Q(finished_at__gt=at) | Q(game__gt=game_id), finished_at__gte=at)
    return seats


def _a_page_of(games: list[Any]) -> Iterator[Any]:
    events = 0
    for number, game in enumerate(games[:GAMES_A_PAGE]):
        events += game[2]
        if number and events > EVENTS_A_PAGE:
            return
        yield game


def _open_records(game_ids: list[str]) -> Iterator[bytes]:
    """Passes over a game that is still sealed, or whose log is damaged."""
    for game_id in game_ids:
        with suppress(read.Damaged):
            events = read.events(game_id)
            if not events or events[-1].type != "game_finished":
                continue
            may_be_sealed = any(map(events[0].data.get, ("sealed_until", "shares_deal")))
            if not may_be_sealed or access.is_open(read.load(game_id)):
                yield record.write(events)
