from django.db.models import F
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit
from clubcore.rest.paging import CURSOR, page, page_of
from moderation import appeals, presenting
from moderation.api import shapes

APPEALS = RateLimit("appeals", "20/minute", Phrase("appeals", "апелляций"))


class Sanctions(APIView):
    @extend_schema(parameters=[CURSOR], responses=page_of(shapes.VerdictShape))
    def get(self, request: Request) -> Response:
        """The verdicts against the caller, newest first."""
        # A cursor holds the time that it orders by, and the time of filing is not theirs to see.
        cases = presenting.sanctions_of(caller(request)).annotate(at=F("verdict__at"))
        language = current_language()
        return page(
            request, cases, "-at", lambda rows: [presenting.sanction(c, language) for c in rows]
        )


class Appealing(APIView):
    @extend_schema(request=shapes.NewAppealShape, responses={201: shapes.VerdictShape})
    def post(self, request: Request, sanction_id: str) -> Response:
        """Appeal against a verdict, once. The same appeal again returns the first."""
        player, text = caller(request), shapes.NewAppealShape.read_body(request)["text"]
        APPEALS.spend(player.id)
        appeals.file(player, sanction_id, text, timezone.now())
        case = presenting.sanctions_of(player).get(id=sanction_id)
        return Response(presenting.sanction(case, current_language()), status=201)
