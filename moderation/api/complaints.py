from django.conf import settings
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from clubcore.rate_limits import RateLimit
from clubcore.rest.paging import CURSOR, page, page_of
from moderation import complaints, presenting
from moderation.api import shapes
from moderation.models import MAX_TEXT, WITHOUT_A_GAME
from moderation.wording import reasons

COMPLAINTS = RateLimit("complaints", "20/minute;60/hour", Phrase("complaints", "жалоб"))

_NO_SUCH_COMPLAINT = Phrase("you have no such complaint", "у вас нет такой жалобы")


class Reasons(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.ComplaintReasonsShape)
    def get(self, request: Request) -> Response:
        """What a complaint form needs, in both languages."""
        results = [
            {
                "id": reason,
                "name": name._asdict(),
                "hint": reasons.HINTS[reason]._asdict(),
                "needs_game": reason not in WITHOUT_A_GAME,
            }
            for reason, name in reasons.NAMES.items()
        ]
        return Response(
            {
                "results": results,
                "next": None,
                "answer_seconds": settings.CLUB_COMPLAINT_SLA_SECONDS,
                "max_text": MAX_TEXT,
                "guessable": reasons.GUESSABLE._asdict(),
            }
        )


class Complaints(APIView):
    @extend_schema(
        operation_id="complaints_list",
        parameters=[shapes.ComplaintsQueryShape, CURSOR],
        responses=page_of(shapes.ComplaintShape),
    )
    def get(self, request: Request) -> Response:
        """The caller's own complaints, newest first."""
        mine = complaints.filed_by(caller(request))
        if game_id := shapes.ComplaintsQueryShape.read_query(request).get("game"):
            mine = mine.filter(case__game_id=game_id)
        return page(request, mine, "-filed_at", lambda rows: map(presenting.complaint, rows))

    @extend_schema(request=shapes.NewComplaintShape, responses={201: shapes.ComplaintShape})
    def post(self, request: Request) -> Response:
        """Complain about another player: of your game, or with no game about anybody.

        The same again returns the last one, while that is open or nothing new has happened.
        """
        body = shapes.NewComplaintShape.read_body(request)
        grievance = complaints.Grievance(body.pop("game", ""), **body)
        COMPLAINTS.spend(caller(request).id)
        filed = complaints.file(caller(request), grievance, timezone.now())
        return Response(presenting.complaint(filed), status=201)


class OneComplaint(APIView):
    @extend_schema(responses=shapes.ComplaintShape)
    def get(self, request: Request, complaint_id: str) -> Response:
        """One of the caller's own complaints, with its answer once there is one."""
        filed = complaints.filed_by(caller(request)).filter(id=complaint_id).first()
        if filed is None:
            raise NotFound(_NO_SUCH_COMPLAINT)
        return Response(presenting.complaint(filed))
