from functools import partial

from django.db.models import Q, QuerySet
from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import directory, sanctions
from accounts.authentication import caller, caller_or_none
from accounts.limits import key_of_caller
from accounts.models import Player
from clubcore import spreadsheets
from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import PLAYING, READING
from games.play import limits
from games.tournaments import access, entering, organising, presenting, shapes
from games.tournaments.models import Entry, Tournament

NEW_TOURNAMENTS = RateLimit("tournaments", "30/hour", Phrase("tournaments", "турниров"))
_COLUMNS = ("place", "name", "id", "points", "score", "games")

Status = Tournament.Status
_PUBLIC = Q(invite="") & ~Q(status=Status.CANCELLED)


def _shown(request: Request, tournament_id: str, status: int = 200) -> Response:
    tournament = access.find(tournament_id)
    return Response(presenting.whole(tournament, caller_or_none(request)), status=status)


def _asked_for(request: Request, tournament_id: str) -> Tournament:
    invite = shapes.TournamentKeyShape.read_query(request).get("invite")
    limits.REPLAYS.spend(key_of_caller(request))
    return access.visible(caller_or_none(request), tournament_id, invite)


def _own_or(public: Q, viewer: Player | None) -> QuerySet[Tournament]:
    if viewer is None:
        return Tournament.objects.filter(public)
    entered = Entry.objects.filter(player__in=viewer.ids).exclude(status=Entry.Status.REMOVED)
    return Tournament.objects.filter(
        public | Q(organiser=viewer) | Q(id__in=entered.values("tournament"))
    )


class Tournaments(APIView):
    token_scopes = READING
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="tournaments_list",
        parameters=[shapes.TournamentsQueryShape, CURSOR],
        responses=page_of(shapes.ListedTournamentShape),
    )
    def get(self, request: Request) -> Response:
        """The public ones and your own: the latest first, or the `upcoming` soonest first."""
        viewer, query = caller_or_none(request), shapes.TournamentsQueryShape.read_query(request)
        order = "starts_at" if query.get("status") == Status.UPCOMING else "-starts_at"
        public = _PUBLIC & ~Q(organiser__in=sanctions.banned_ids())
        found = _own_or(public, viewer).filter(**query)
        return page(request, found, (order, "id"), lambda rows: presenting.listed(rows, viewer))

    @extend_schema(request=shapes.NewTournamentShape, responses={201: shapes.TournamentShape})
    def post(self, request: Request) -> Response:
        """As a member, announce a tournament. This does not enter you in it."""
        plan = organising.Plan(**shapes.NewTournamentShape.read_body(request))
        NEW_TOURNAMENTS.spend(caller(request).id)
        return _shown(request, organising.create(caller(request), plan).id, status=201)


class OneTournament(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.TournamentKeyShape], responses=shapes.TournamentShape)
    def get(self, request: Request, tournament_id: str) -> Response:
        """A tournament, with its standings and games."""
        return Response(
            presenting.whole(_asked_for(request, tournament_id), caller_or_none(request))
        )


class Joining(APIView):
    token_scopes = PLAYING

    @extend_schema(request=shapes.TournamentKeyShape, responses=shapes.TournamentShape)
    def post(self, request: Request, tournament_id: str) -> Response:
        """Enter, or come back after a withdrawal. You play from the next tour."""
        invite = shapes.TournamentKeyShape.read_body(request).get("invite")
        limits.TABLES.spend(caller(request).id)
        entering.join(caller(request), tournament_id, invite)
        return _shown(request, tournament_id)


class Leaving(APIView):
    token_scopes = PLAYING

    @extend_schema(request=shapes.TournamentKeyShape, responses=shapes.TournamentShape)
    def post(self, request: Request, tournament_id: str) -> Response:
        """Play no further tour. A game that you are in goes on."""
        invite = shapes.TournamentKeyShape.read_body(request).get("invite")
        entering.leave(caller(request), access.visible(caller(request), tournament_id, invite).id)
        return _shown(request, tournament_id)


class Starting(APIView):
    @extend_schema(request=None, responses=shapes.TournamentShape)
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the organiser, start it now."""
        organising.start(caller(request), tournament_id)
        return _shown(request, tournament_id)


class Cancelling(APIView):
    @extend_schema(request=None, responses=shapes.TournamentShape)
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the organiser, call it off. Games under way are played on."""
        organising.cancel(caller(request), tournament_id)
        return _shown(request, tournament_id)


class Removing(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: str, player_id: str) -> Response:
        """As the organiser, remove a player for good."""
        organising.remove(caller(request), tournament_id, player_id)
        return Response(status=204)


class StandingsFile(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="tournaments_standings_file",
        parameters=[shapes.TournamentKeyShape],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, tournament_id: str) -> HttpResponseBase:
        """The standings, for a spreadsheet."""
        rows = presenting.table_of_standings(_asked_for(request, tournament_id))
        cells = ([(row | row["player"])[column] for column in _COLUMNS] for row in rows)
        return spreadsheets.download(f"tournament-{tournament_id}", _COLUMNS, cells)


class Deal(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.TournamentKeyShape], responses=shapes.DuplicateDealShape)
    def get(self, request: Request, tournament_id: str, tour: int, round: int) -> Response:
        """A duplicate deal of a finished tour: the hands, and what each table made of them."""
        return Response(presenting.deal(_asked_for(request, tournament_id), tour, round))


class Medals(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[CURSOR], responses=page_of(shapes.MedalShape))
    def get(self, request: Request, player_id: str) -> Response:
        """A player's first, second and third places in the tournaments that you may see."""
        viewer, ids = caller_or_none(request), directory.find(player_id).ids
        won = Entry.objects.filter(
            player__in=ids, medal__isnull=False, tournament__in=_own_or(_PUBLIC, viewer)
        )
        present = partial(presenting.medals, viewer=viewer)
        return page(request, won.select_related("tournament"), "-id", present)
