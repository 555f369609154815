from django.urls import path

from games.daily import api

urlpatterns = [
    path("daily", api.Today.as_view()),
    path("daily/games/<id:game_id>", api.Ranking.as_view()),
    path("daily/games/<id:game_id>/rounds", api.Rounds.as_view()),
    path("daily/leaderboard", api.Leaderboard.as_view()),
]
