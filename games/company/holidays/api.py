from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.rest.inputs import Shape
from clubcore.scopes import READING
from games.company import limits
from games.company.holidays import holidays, recording


class NewHolidayShape(Shape):
    until = fields.DateTimeField()


class HolidayShape(Shape):
    until = fields.DateTimeField(allow_null=True, help_text="Null while there is none.")
    days_left = fields.IntegerField(help_text="Of 30 in any 365 days, less those booked.")


class MyHoliday(APIView):
    token_scopes = READING

    @extend_schema(responses=HolidayShape)
    def get(self, request: Request) -> Response:
        """Your holiday, and the days that you have left."""
        return Response(holidays.present(caller(request)))

    @extend_schema(request=NewHolidayShape, responses=HolidayShape)
    def put(self, request: Request) -> Response:
        """Stop your clocks in games by days until then. A move of your own starts them again."""
        player, until = caller(request), NewHolidayShape.read_body(request)["until"]
        limits.HOLIDAYS.spend(player.id)
        with transaction.atomic():
            recording.schedule(holidays.set_until(player, until))
        return Response(holidays.present(player))

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Come back early. The days that have not begun are not charged."""
        with transaction.atomic():
            recording.schedule(holidays.end(caller(request)))
        return Response(status=204)
