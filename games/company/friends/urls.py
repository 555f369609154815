from django.urls import path

from games.company.friends import api

urlpatterns = [
    path("players", api.Search.as_view()),
    path("online", api.Online.as_view()),
    path("players/<id:player_id>/presence", api.Presence.as_view()),
    path("players/<id:player_id>/games", api.PlayersGames.as_view()),
    path("players/<id:player_id>/versus/<id:other_id>", api.Versus.as_view()),
    path("me/friends", api.Friends.as_view()),
    path("me/friends/<id:player_id>", api.OneFriend.as_view()),
    path("me/partners", api.Partners.as_view()),
]
