"""The shapes of the tournaments' requests and answers."""

from datetime import datetime

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from accounts.api.players import NameTagShape
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from clubcore.rest.inputs import Shape
from clubcore.schemas import ref
from games.bots.protocol import LEVELS
from games.tournaments.models import NAME_LENGTH, Entry, Tournament

_PACES = ["live", "async"]
_NO_ZONE = Phrase(
    "starts_at: name its time zone, such as Z or +03:00",
    "starts_at: укажите часовой пояс, например Z или +03:00",
)


@extend_schema_field(ref("ThousandChosenOptions"))
class ChosenOptionsField(fields.DictField):
    pass


@extend_schema_field(ref("ThousandOptions"))
class HouseRulesField(fields.DictField):
    pass


class StartField(fields.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:  # Its organiser may well mean their own time.
            raise Invalid(_NO_ZONE)
        return super().enforce_timezone(value)


class NewTournamentShape(Shape):
    name = fields.CharField(max_length=NAME_LENGTH)
    starts_at = StartField()
    tours = fields.IntegerField(min_value=1, max_value=9, default=3)
    rounds = fields.ChoiceField([3, 6, 12], default=6, help_text="The length of a game.")
    scoring = fields.ChoiceField(Tournament.Scoring.values, default="places")
    pace = fields.ChoiceField(_PACES, default="live")
    move_seconds = fields.IntegerField(required=False)
    options = ChosenOptionsField(required=False)
    private = fields.BooleanField(required=False)
    members_only = fields.BooleanField(required=False)
    min_authority = fields.IntegerField(required=False, min_value=-(10**6), max_value=10**6)


class TournamentKeyShape(Shape):
    invite = fields.CharField(required=False, max_length=64, help_text="Of a private tournament.")


class TournamentsQueryShape(Shape):
    status = fields.ChoiceField(Tournament.Status.values, required=False)


class ListedTournamentShape(Shape):
    id = fields.CharField()
    name = fields.CharField(allow_blank=True, help_text="Empty once its organiser is deleted.")
    organiser = NameTagShape()
    status = fields.ChoiceField(Tournament.Status.values)
    starts_at = fields.DateTimeField()
    tour = fields.IntegerField(help_text="The last that has begun, or 0.")
    tours = fields.IntegerField()
    next_tour_at = fields.DateTimeField(allow_null=True, help_text="During a break.")
    rounds = fields.IntegerField()
    scoring = fields.ChoiceField(Tournament.Scoring.values)
    pace = fields.ChoiceField(_PACES)
    move_seconds = fields.FloatField()
    house_rules = HouseRulesField()
    private = fields.BooleanField()
    members_only = fields.BooleanField()
    min_authority = fields.IntegerField(allow_null=True)
    players = fields.IntegerField()
    you = fields.ChoiceField(Entry.Status.values, allow_null=True)
    may_join = fields.BooleanField(help_text="It has room and time for you.")


class StandingShape(Shape):
    place = fields.IntegerField()
    player = NameTagShape()
    points = fields.IntegerField()
    score = fields.IntegerField(help_text="The sum of the games' scores, which breaks a tie.")
    games = fields.IntegerField(help_text="Those that count.")
    withdrawn = fields.BooleanField()


class TournamentTableShape(Shape):
    id = fields.CharField(help_text="The game's.")
    tour = fields.IntegerField()
    players = NameTagShape(many=True)
    finished = fields.BooleanField()
    voided = fields.BooleanField()


class TourShape(Shape):
    tour = fields.IntegerField()
    finished = fields.BooleanField()
    seed_hash = fields.CharField(allow_null=True, help_text="In duplicate.")
    seed = fields.CharField(allow_null=True, help_text="In duplicate, once the tour is over.")


class TournamentShape(ListedTournamentShape):
    standings = StandingShape(many=True)
    games = TournamentTableShape(many=True)
    plan = TourShape(many=True)
    invite = fields.CharField(allow_null=True, help_text="Of a private one, for its people.")
    my_game = fields.CharField(allow_null=True, help_text="Your game in this tour.")


class DealtSeatShape(Shape):
    player = NameTagShape(allow_null=True)
    bot = fields.ChoiceField(LEVELS, allow_null=True)
    counts = fields.BooleanField(help_text="Its points go into the standings.")
    result = fields.IntegerField()
    points = fields.IntegerField()


class DealtTableShape(Shape):
    game = fields.CharField()
    seq = fields.IntegerField(help_text="Of this deal, in that game's log.")
    declarer = fields.IntegerField()
    contract = fields.IntegerField()
    made = fields.BooleanField()
    conceded = fields.BooleanField()
    seats = DealtSeatShape(many=True)


class DuplicateDealShape(Shape):
    tour = fields.IntegerField()
    round = fields.IntegerField()
    opener = fields.IntegerField()
    hands = fields.ListField(child=fields.ListField(child=fields.CharField()))
    talon = fields.ListField(child=fields.CharField())
    tables = DealtTableShape(many=True)


class MedalShape(Shape):
    place = fields.IntegerField()
    tournament = ListedTournamentShape()
