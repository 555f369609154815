from django.urls import include, path

from accounts.gate import open_to_strangers
from games.api.lobby import History
from games.company.afterwords import api as afterwords
from games.company.bot_accounts import api as bot_accounts
from games.company.matchmaking.api import quick_match, rematches
from games.company.notifications import api as notifications
from games.company.records import api as records
from games.company.results import api as results
from games.company.sharing import api as sharing
from games.kinds.registry import KINDS

urlpatterns = [
    path("afterword-phrases", afterwords.ReadyPhrases.as_view()),
    path("afterwords/<id:afterword_id>/hide", afterwords.Hiding.as_view()),
    path("afterwords/<id:afterword_id>/unhide", afterwords.Hiding.as_view(hides=False)),
    path("games/<id:game_id>/afterwords", afterwords.Afterwords.as_view()),
    path("games/<id:game_id>/rematch", rematches.Rematches.as_view()),
    path("games/<id:game_id>/share", sharing.ShareLinks.as_view()),
    *(
        path(f"leaderboards/{name}", results.RatingLeaders.as_view())
        for name, kind in KINDS.items()
        if kind.is_rated
    ),
    path("bots", bot_accounts.BotAccounts.as_view()),
    path("me/become-bot", bot_accounts.BecomingBot.as_view()),
    path("me/games", History.as_view()),
    path("mood", afterwords.ClubMood.as_view()),
    path("players/<id:player_id>/records", records.Records.as_view()),
    path("players/<id:player_id>/stats", results.Statistics.as_view()),
    path("unsubscribe", open_to_strangers(notifications.Unsubscribing.as_view())),
    path("", include("games.company.friends.urls")),
    path("", include("games.company.holidays.urls")),
    path("", include("games.company.talk.urls")),
    path("quick-match", quick_match.QuickMatch.as_view()),
    path("quick-match/bots", quick_match.QuickMatchBots.as_view()),
]
