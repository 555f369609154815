from django.urls import path

from clubsite.web.pages import page

urlpatterns = [
    path("", page("lobby.html", "play")),
    path("g/<id:game_id>", page("play/game.html", "play")),
    path("g/<id:game_id>/replay", page("play/replay.html", "play")),
]
