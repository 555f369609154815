from django.urls import include, path

from games.api import advice, games, lobby, moves, options, watching

_of_a_game = [
    path("moves", moves.Moves.as_view()),
    path("join", games.Joining.as_view()),
    path("leave", games.Leaving.as_view()),
    path("decline", games.Declining.as_view()),
    path("players/<id:player_id>", games.Removing.as_view()),
    path("bots", games.Bots.as_view()),
    path("events", watching.Events.as_view()),
    path("replay", watching.Replay.as_view()),
    path("record", watching.Record.as_view()),
    path("hint", advice.Hints.as_view()),
    path("review", advice.Reviews.as_view()),
]
urlpatterns = [
    path("lobby", lobby.Lobby.as_view()),
    path("options", options.Options.as_view()),
    path("games", games.Games.as_view()),
    path("games/<id:game_id>", watching.GameNow.as_view()),
    path("games/<id:game_id>/", include(_of_a_game)),
]
