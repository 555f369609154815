"""Every option of every game, so that a client can draw the form for a new table."""

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import club
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import page_of
from clubcore.scopes import READING
from games.api.shapes import ObjectField
from games.engine.events import Json
from games.engine.options import Option
from games.kinds.kind import Kind
from games.kinds.registry import KINDS


@extend_schema_field({"type": ["string", "integer", "boolean"]})
class ValueField(fields.JSONField):
    pass


class PhraseShape(Shape):
    en = fields.CharField()
    ru = fields.CharField()


class OptionValueShape(Shape):
    value = ValueField()
    explanation = PhraseShape()


class OptionShape(Shape):
    name = fields.CharField()
    title = PhraseShape()
    default = ValueField()
    seats = fields.ListField(child=fields.IntegerField(), help_text="Where it applies.")
    values = OptionValueShape(many=True)


class PresetShape(Shape):
    name = fields.CharField()
    title = PhraseShape()
    options = ObjectField()


class GameOptionsShape(Shape):
    kind = fields.CharField()
    title = PhraseShape()
    seats = fields.ListField(child=fields.IntegerField(), help_text="The first is the default.")
    options = OptionShape(many=True)
    presets = PresetShape(many=True)
    house_rules = ObjectField(help_text="What this club's tables get where they choose nothing.")


class Options(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=page_of(GameOptionsShape))
    def get(self, request: Request) -> Response:
        """Each game's seats, options and presets, explained in both languages."""
        return Response({"results": [_game(kind) for kind in KINDS.values()], "next": None})


def _game(kind: Kind) -> Json:
    rules = kind.rules
    return {
        "kind": kind.name,
        "title": kind.title._asdict(),
        "seats": rules.seat_counts,
        "house_rules": club.current().house_rules.get(kind.name, {}),
        "options": [_option(option, kind) for option in rules.options],
        "presets": [
            {"name": name, "title": kind.presets[name]._asdict(), "options": dict(options)}
            for name, options in rules.presets.items()
        ],
    }


def _option(option: Option, kind: Kind) -> Json:
    wording = kind.options[option.name]
    return {
        "name": option.name,
        "title": wording.title._asdict(),
        "default": option.default,
        "seats": [n for n in kind.rules.seat_counts if option.name not in kind.unused_options(n)],
        "values": [{"value": v, "explanation": wording.values[v]._asdict()} for v in option.values],
    }
