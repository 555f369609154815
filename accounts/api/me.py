"""The caller's own profile and data."""

from typing import Any

from django.conf import settings
from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import (
    calm,
    limits,
    members,
    merging,
    notices,
    passwords,
    personal_data,
    sanctions,
    tokens,
)
from accounts.api import fields
from accounts.api.players import PlayerShape
from accounts.authentication import caller, session_holder, token_used
from accounts.models import Player, Sanction
from clubcore import downloads
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import Invalid, Unauthenticated
from clubcore.rest.inputs import Shape
from clubcore.scopes import READING

_NO_GUEST = Phrase(
    "guest_token: send the guest's token, or their session cookie; it must still be valid",
    "guest_token: нужен действующий токен гостя или cookie его сессии",
)


class SanctionInForceShape(Shape):
    id = serializers.CharField()
    kind = serializers.CharField(help_text="`mute` or `ban`.")
    reason = serializers.SerializerMethodField()
    imposed_at = serializers.DateTimeField()
    until = serializers.DateTimeField(allow_null=True, help_text="Null is for good.")

    def get_reason(self, sanction: Sanction) -> str:
        return sanction.reason.say(current_language())


class MeShape(PlayerShape):
    email = serializers.CharField(allow_blank=True)
    language = serializers.CharField(help_text="That of the mail which the player gets.")
    mail_turns = serializers.BooleanField(help_text="A digest of turns by days goes by mail.")
    show_online = serializers.BooleanField()
    challenges_from = serializers.ChoiceField(Player.Challengers.values)
    talk = serializers.ChoiceField(Player.Talk.values, help_text="How much table talk to take.")
    play_forced = serializers.BooleanField(
        help_text="The club plays your only legal card, or your lone pass."
    )
    bot_speed = serializers.ChoiceField(Player.BotSpeed.values, help_text="Against bots alone.")
    staff = serializers.BooleanField(source="is_staff", help_text="May open the admin.")
    unread = serializers.SerializerMethodField(help_text="How many notices are unread.")
    sanctions = serializers.SerializerMethodField()
    calm = serializers.SerializerMethodField(
        help_text="Calm mode holds you to ready phrases and your present name."
    )

    def get_calm(self, player: Player) -> bool:
        return calm.holds(player)

    def get_unread(self, player: Player) -> int:
        return notices.unread_count(player)

    @extend_schema_field(SanctionInForceShape(many=True))
    def get_sanctions(self, player: Player) -> Any:
        return SanctionInForceShape(sanctions.in_force(player), many=True).data


class ProfileChangeShape(Shape):
    name = fields.name(required=False)
    email = fields.email(required=False, allow_blank=True)
    language = serializers.ChoiceField(["en", "ru"], required=False)
    mail_turns = serializers.BooleanField(required=False)
    show_online = serializers.BooleanField(required=False)
    challenges_from = serializers.ChoiceField(Player.Challengers.values, required=False)
    talk = serializers.ChoiceField(Player.Talk.values, required=False)
    play_forced = serializers.BooleanField(required=False)
    bot_speed = serializers.ChoiceField(Player.BotSpeed.values, required=False)
    password = fields.password(required=False, help_text="A member needs it to change `email`.")


class PasswordChangeShape(Shape):
    old_password = fields.password()
    new_password = fields.password()


class MergeShape(Shape):
    guest_token = serializers.CharField(
        required=False, help_text="Default: the guest of the session cookie."
    )


class DeletionShape(Shape):
    password = fields.password(required=False, allow_blank=True, help_text="A guest has none.")


class Me(APIView):
    token_scopes = READING

    @extend_schema(responses=MeShape)
    def get(self, request: Request) -> Response:
        """The caller's own profile."""
        return Response(MeShape(caller(request)).data)

    @extend_schema(request=ProfileChangeShape, responses=MeShape)
    def patch(self, request: Request) -> Response:
        """Change the fields that are sent: all of them, or none."""
        player, body = caller(request), ProfileChangeShape.read_body(request)
        limits.CHANGES.spend(player.id)
        if "password" in body:
            limits.spend_confirmation(player.id)
        return Response(MeShape(members.update(player, **body)).data)


class Password(APIView):
    @extend_schema(request=PasswordChangeShape, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change the password, and revoke every other token."""
        body = PasswordChangeShape.read_body(request)
        limits.spend_confirmation(caller(request).id)
        old, new = body["old_password"], body["new_password"]
        passwords.change(caller(request), old, new, keep=token_used(request))
        return Response(status=204)


class Merge(APIView):
    @extend_schema(request=MergeShape, responses=MeShape)
    def post(self, request: Request) -> Response:
        """As a member, take in a guest with their games, Authority and sanctions."""
        guest = _guest_shown(request, MergeShape.read_body(request).get("guest_token"))
        limits.CHANGES.spend(caller(request).id)
        return Response(MeShape(merging.merge(caller(request), guest)).data)


class Export(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponseBase:
        """All that the club holds about the caller, as a file."""
        player = caller(request)
        limits.EXPORTS.spend(player.id)
        pieces = downloads.json_pieces(personal_data.export_lazily(player, current_language()))
        return downloads.attachment(f"cardclub-{player.id}.json", "application/json", pieces)


class Deletion(APIView):
    @extend_schema(request=DeletionShape, responses={204: None})
    def post(self, request: Request) -> Response:
        """Erase the caller's profile and texts, for good. Their games stay replayable."""
        password = DeletionShape.read_body(request).get("password", "")
        limits.spend_confirmation(caller(request).id)
        passwords.confirm(caller(request), password)
        personal_data.delete(caller(request))
        return Response(status=204)


def _guest_shown(request: Request, secret: str | None) -> Player:
    try:
        cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        guest = tokens.find(secret)[0] if secret else session_holder(cookie)
    except Unauthenticated:  # A 401 would say that the member's own token is bad.
        guest = None
    if guest is None:
        raise Invalid(_NO_GUEST)
    return guest
