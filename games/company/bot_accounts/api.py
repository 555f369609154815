from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import directory, sanctions
from accounts.api.me import MeShape
from accounts.api.players import NameTagShape
from accounts.authentication import caller, caller_or_none
from accounts.limits import key_of_caller
from accounts.models import Player
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page
from clubcore.scopes import READING
from games.company import limits
from games.company.bot_accounts.becoming import become_bot
from games.company.friends import online
from games.company.models import Rating, Tally
from games.company.results import bot_games, profiles
from games.company.results.api import RatingShape
from games.engine.events import Json


class ByLevelShape(Shape):
    novice = fields.IntegerField()
    club = fields.IntegerField()
    master = fields.IntegerField()


class BotAccountShape(Shape):
    player = NameTagShape()
    rating = RatingShape(allow_null=True, help_text="From games among bots and the club's own.")
    wins_against = ByLevelShape(help_text="Alone with the club's bots, by the weakest of them.")


class BotAccountPageShape(Shape):
    results = BotAccountShape(many=True)
    next = fields.CharField(allow_null=True)
    house = ByLevelShape(help_text="The fixed ratings of the club's own bots, on the same scale.")


class BecomingBot(APIView):
    @extend_schema(request=None, responses=MeShape)
    def post(self, request: Request) -> Response:
        """As a member who has played no game, become a bot account. It cannot be undone."""
        limits.CHANGES.spend(caller(request).id)
        return Response(MeShape(become_bot(caller(request))).data)


class BotAccounts(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[CURSOR], responses=BotAccountPageShape)
    def get(self, request: Request) -> Response:
        """The bot accounts that are online and take anybody's challenge, by name."""
        limits.SEARCHES.spend(key_of_caller(request))
        found = online.bots(caller_or_none(request)).exclude(id__in=sanctions.banned_ids())
        willing = found.filter(challenges_from=Player.Challengers.EVERYONE)
        response = page(request, willing, "name_key", _present)
        response.data["house"] = {level: skill.value for level, skill in bot_games.HOUSE.items()}
        return response


def _present(bots: list[Player]) -> list[Json]:
    rated = Rating.objects.filter(player__in=bots, ladder=bot_games.LADDER)
    ratings = {rating.player_id: profiles.present(rating) for rating in rated}
    tallies = list(Tally.objects.filter(player__in=bots).values_list("player", "figures"))

    def wins(bot: Player, level: str) -> int:
        return sum(own.get(f"wins_against_{level}", 0) for id, own in tallies if id == bot.id)

    return [
        {
            "player": directory.name_tag(bot),
            "rating": ratings.get(bot.id),
            "wins_against": {level: wins(bot, level) for level in bot_games.HOUSE},
        }
        for bot in bots
    ]
