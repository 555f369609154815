"""What anybody may know of the club."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import club
from accounts.authentication import caller_or_none
from clubcore.rest.inputs import Shape
from clubcore.scopes import READING

_FOR_ALL = ("name", "greeting", "contact", "language", "time_zone", "admission", "calm")


class AnnouncementShape(Shape):
    text = serializers.CharField()
    at = serializers.DateTimeField()


class ClubShape(Shape):
    name = serializers.CharField()
    greeting = serializers.CharField(allow_blank=True)
    contact = serializers.CharField(allow_blank=True)
    language = serializers.ChoiceField(["en", "ru"], help_text="For who asks for neither.")
    time_zone = serializers.CharField(help_text="That of the times in mail and notices.")
    admission = serializers.ChoiceField(club.Admission.values)
    calm = serializers.BooleanField(help_text="Newcomers get ready phrases only, and no new names.")
    announcement = AnnouncementShape(allow_null=True)
    house_rules = serializers.DictField(help_text="The default options, by kind of game.")


class TheClub(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=ClubShape)
    def get(self, request: Request) -> Response:
        """The club's name, words and door. A stranger to an `invited` club gets no news of it."""
        ours, is_inside = club.current(), not club.is_stranger(caller_or_none(request))
        announcement = {"text": ours.announcement, "at": ours.announced_at}
        inside = {
            "announcement": announcement if is_inside and ours.announcement else None,
            "house_rules": ours.house_rules if is_inside else {},
        }
        return Response({name: getattr(ours, name) for name in _FOR_ALL} | inside)
