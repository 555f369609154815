from django.urls import include, path

from games.tournaments import api

_of_a_tournament = [
    path("join", api.Joining.as_view()),
    path("leave", api.Leaving.as_view()),
    path("start", api.Starting.as_view()),
    path("cancel", api.Cancelling.as_view()),
    path("players/<id:player_id>", api.Removing.as_view()),
    path("standings.csv", api.StandingsFile.as_view()),
    path("tours/<int:tour>/deals/<int:round>", api.Deal.as_view()),
]

urlpatterns = [
    path("tournaments", api.Tournaments.as_view()),
    path("tournaments/<id:tournament_id>", api.OneTournament.as_view()),
    path("tournaments/<id:tournament_id>/", include(_of_a_tournament)),
    path("players/<id:player_id>/medals", api.Medals.as_view()),
]
