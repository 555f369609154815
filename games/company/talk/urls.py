from django.urls import path

from games.company.talk import api

urlpatterns = [
    path("talk-phrases", api.ReadyPhrases.as_view()),
    path("games/<id:game_id>/talk", api.Talk.as_view()),
    path("me/silenced", api.Silences.as_view()),
    path("me/silenced/<id:player_id>", api.OneSilence.as_view()),
]
