"""The shapes of the games' requests and answers."""

from typing import get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from accounts.api.players import NameTagShape
from clubcore.rest.inputs import Shape
from clubcore.schemas import ANY_OBJECT, TEXT
from games.api.table_schemas import REASONS
from games.bots.protocol import LEVELS
from games.engine.registry import RULES
from games.engine.table import seating
from games.engine.table.state import Pace, Presence, Status
from games.play.limits import MOVE_ID_LENGTH
from games.refused import as_problems


@extend_schema_field(ANY_OBJECT)
class ObjectField(fields.DictField):
    """A JSON object that differs by game. `variants` spells it out for each."""


@extend_schema_field(TEXT | {"examples": ["bid 100", "play TH", "draw"]})
class MoveField(fields.CharField):
    pass


def _check_entropy(text: str) -> None:
    with as_problems():
        seating.check_entropy(text)


def _entropy() -> fields.CharField:
    return fields.CharField(
        validators=[_check_entropy],
        max_length=64,
        required=False,
        allow_blank=True,
        help_text="Up to 64 hex digits, mixed into every shuffle.",
    )


class NewGameShape(Shape):
    kind = fields.ChoiceField(list(RULES))
    pace = fields.ChoiceField(get_args(Pace), required=False)
    seats = fields.IntegerField(required=False)
    bots = fields.ListField(child=fields.ChoiceField(LEVELS), required=False)
    private = fields.BooleanField(required=False)
    hints = fields.BooleanField(required=False)
    options = ObjectField(required=False)
    setup = ObjectField(required=False)
    min_authority = fields.IntegerField(required=False, min_value=-(10**6), max_value=10**6)
    entropy = _entropy()
    invited = fields.ListField(
        child=fields.CharField(max_length=64),
        required=False,
        max_length=10,
        help_text="Ids of players. Their seats are kept, and each gets a challenge.",
    )
    move_seconds = fields.IntegerField(
        required=False, help_text="10 to 300 for `live`, and an hour to 7 days for `async`."
    )
    members_only = fields.BooleanField(required=False, help_text="No guests.")


class JoiningShape(Shape):
    invite = fields.CharField(required=False, max_length=64)
    entropy = _entropy()


class BotsShape(Shape):
    level = fields.ChoiceField(LEVELS, default="club")


class MoveShape(Shape):
    move = MoveField()
    id = fields.CharField(
        required=False,
        max_length=MOVE_ID_LENGTH,
        trim_whitespace=False,
        help_text="Your own. The same id again gives the first outcome and appends nothing.",
    )
    seen = fields.IntegerField(
        required=False,
        min_value=0,
        help_text="The last seq that you had. The move is `stale` if your seat has moved since.",
    )


class WatchingShape(Shape):
    invite = fields.CharField(required=False, help_text="Shows a private table while it waits.")
    share = fields.CharField(required=False, help_text="The key of a private game's share link.")


class EventsQueryShape(WatchingShape):
    after = fields.IntegerField(default=0, min_value=0)
    type = fields.RegexField(
        r"^[a-z_]{1,40}$", required=False, help_text="Only events of this type."
    )
    seat = fields.IntegerField(
        required=False, min_value=0, help_text="Of a finished game: only what this seat saw."
    )


class ReplayQueryShape(WatchingShape):
    seq = fields.IntegerField(required=False, min_value=1, help_text="By default, the last.")
    seat = fields.IntegerField(
        required=False, min_value=0, help_text="Of a finished game: only what this seat saw."
    )


class SeatShape(Shape):
    player = NameTagShape(allow_null=True)
    bot = fields.ChoiceField(LEVELS, allow_null=True)
    presence = fields.ChoiceField(get_args(Presence), allow_null=True, help_text="Null if free.")
    deadline = fields.DateTimeField(allow_null=True)
    invited = NameTagShape(allow_null=True, help_text="For whom this free seat is kept.")
    holiday_until = fields.DateTimeField(allow_null=True, help_text="It may have passed.")


class ResultShape(Shape):
    reason = fields.ChoiceField(REASONS)
    winners = fields.ListField(child=fields.IntegerField())
    credited = fields.ListField(
        child=fields.IntegerField(), help_text="The winners, less those whose seats count as left."
    )
    scores = fields.ListField(child=fields.IntegerField(), required=False)
    cards = fields.ListField(child=fields.IntegerField(), required=False)
    moves = fields.ListField(child=fields.IntegerField(), required=False)


class FairDealShape(Shape):
    seed_hash = fields.CharField()
    seed = fields.CharField(allow_null=True)
    entropy = fields.ListField(child=fields.CharField())
    sealed_until = fields.DateTimeField(allow_null=True)


class TableShape(Shape):
    id = fields.CharField()
    kind = fields.ChoiceField(list(RULES))
    pace = fields.ChoiceField(get_args(Pace))
    status = fields.ChoiceField(get_args(Status))
    practice = fields.BooleanField()
    private = fields.BooleanField()
    house_rules = ObjectField(help_text="The options that differ from the club's rules.")
    min_authority = fields.IntegerField(allow_null=True)
    members_only = fields.BooleanField()
    tournament = fields.CharField(required=False, help_text="The id of its tournament, if any.")
    move_seconds = fields.FloatField(allow_null=True)
    created_at = fields.DateTimeField()
    finished_at = fields.DateTimeField(allow_null=True)
    you = fields.IntegerField(allow_null=True)
    to_act = fields.ListField(child=fields.IntegerField())
    result = ResultShape(allow_null=True)


class GameShape(TableShape):
    invite = fields.CharField(allow_null=True)
    barred = fields.ListField(child=fields.CharField(), help_text="Ids that the host has removed.")
    voided = fields.BooleanField(
        required=False, help_text="Of a finished game, by REST: a moderator has struck it out."
    )
    hints = fields.BooleanField()
    options = ObjectField()
    window_seconds = fields.FloatField(allow_null=True)
    fair_deal = FairDealShape()
    seq = fields.IntegerField()
    seats = SeatShape(many=True)
    closes_at = fields.DateTimeField(
        allow_null=True, help_text="Of a waiting table, a race or a tour."
    )
    legal = fields.ListField(child=fields.CharField())
    forced_move = fields.CharField(
        allow_null=True, help_text="The club is about to make it for you."
    )
    state = ObjectField()


class EventShape(Shape):
    seq = fields.IntegerField()
    type = fields.CharField()
    seat = fields.IntegerField(allow_null=True)
    at = fields.DateTimeField()
    data = ObjectField()  # type: ignore[assignment]
    by = fields.ChoiceField(
        ["player", "bot", "clock"], required=False, help_text="On a move's first event."
    )
    forced = fields.BooleanField(
        required=False, help_text="The club made it for its player. Shown as `move` is."
    )
    weaker = fields.BooleanField(
        required=False, help_text="`club` made it for `master`, whose search was late or failed."
    )
    move = fields.CharField(required=False, help_text="Your own, or any once the game is open.")
    check = fields.CharField(required=False, help_text="In a record: finds a change to the event.")


class MoveOutcomeShape(Shape):
    seq = fields.IntegerField()
    events = EventShape(many=True)
    game = GameShape()


class RecordShape(Shape):
    format = fields.CharField()
    version = fields.IntegerField()
    events = EventShape(many=True)
