from django.urls import path

from accounts.api import notices, players

urlpatterns = [
    path("guests", players.Guests.as_view()),
    path("me", players.Me.as_view()),
    path("players/<id:player_id>", players.Profile.as_view()),
    path("notices", notices.Notices.as_view()),
    path("notices/read", notices.NoticesRead.as_view()),
]
