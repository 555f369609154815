"""Reading a game: as it stands, event by event, as it stood, and as a file."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.authentication import caller_or_none
from accounts.limits import key_of_caller
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from clubcore.rest.paging import page_of
from clubcore.scopes import READING
from games.api import shapes
from games.api.games import shown, shown_to
from games.engine.protocol import Viewer
from games.engine.table.state import Table
from games.log import past, read
from games.play import access, attendance, limits, presenting

EVENTS_A_PAGE = 2_000

_OUT_OF_RANGE = Phrase(
    "{name}: in this game it is at most {most}", "{name}: в этой игре — не больше {most}"
)


def watched(request: Request, game_id: str) -> Table:
    player, table = caller_or_none(request), read.load(game_id)
    access.ensure_may_watch(player, table, **shapes.WatchingShape.read_query(request))
    return attendance.note_looking(player, table)


def _through_the_eyes_of(seat: int | None, viewer: Viewer, table: Table) -> Viewer:
    if seat is None:
        return viewer
    if seat >= len(table.seats):
        raise Invalid(_OUT_OF_RANGE.fill(name="seat", most=len(table.seats) - 1))
    if seat != viewer.seat:
        access.ensure_open(table)
    return Viewer(seat)


def _spend_a_replay(request: Request) -> None:
    limits.REPLAYS.spend(key_of_caller(request))


class GameNow(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.WatchingShape], responses=shapes.GameShape)
    def get(self, request: Request, game_id: str) -> Response:
        """The game, as the caller may see it."""
        return Response(shown(request, watched(request, game_id)))


class Events(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.EventsQueryShape], responses=page_of(shapes.EventShape))
    def get(self, request: Request, game_id: str) -> Response:
        """Every event after `after`, with the fields that are secret from the caller left out."""
        query = shapes.EventsQueryShape.read_query(request)
        _spend_a_replay(request)
        after, table = query["after"], watched(request, game_id)
        until = min(table.seq, after + EVENTS_A_PAGE)
        viewer = access.viewer(caller_or_none(request), table)
        viewer = _through_the_eyes_of(query.get("seat"), viewer, table)
        found = read.events(game_id, after, until, query.get("type"))
        results = presenting.events(table, found, viewer)
        following = replace_query_param(request.build_absolute_uri(), "after", until)
        return Response({"results": results, "next": following if until < table.seq else None})


class Replay(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.ReplayQueryShape], responses=shapes.GameShape)
    def get(self, request: Request, game_id: str) -> Response:
        """The game as it stood after event `seq`. Once it has finished, every card is open."""
        query = shapes.ReplayQueryShape.read_query(request)
        _spend_a_replay(request)
        table = watched(request, game_id)
        if query.get("seq", 0) > table.seq:
            raise Invalid(_OUT_OF_RANGE.fill(name="seq", most=table.seq))
        then = past.position(game_id, query.get("seq", table.seq))
        player = caller_or_none(request)
        viewer = Viewer(access.viewer(player, then).seat, access.viewer(player, table).sees_all)
        viewer = _through_the_eyes_of(query.get("seat"), viewer, table)
        return Response(shown_to(viewer, then))


class Record(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.WatchingShape], responses=shapes.RecordShape)
    def get(self, request: Request, game_id: str) -> HttpResponse:
        """The finished game as one file, which `cardclub replay` reads and checks."""
        _spend_a_replay(request)
        table = watched(request, game_id)
        access.ensure_open(table)
        name = f"{table.terms.kind}-{table.id}.json"
        return HttpResponse(
            past.record_of(table),
            content_type="application/json",
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
        )
