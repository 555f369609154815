from django.urls import path

from clubsite.web.pages import page
from games.school.content.pages import PAGES

urlpatterns = [
    path("", page("lobby.html", "play")),
    path("g/<id:game_id>", page("play/game.html", "play")),
    path("g/<id:game_id>/replay", page("play/replay.html", "play")),
    path("school", page("school/steps.html", "school")),
    *(
        path(
            f"school/{name.replace('_', '-')}", page("school/rules.html", "school"), {"name": name}
        )
        for name in PAGES
    ),
    path("school/trainer", page("school/trainer.html", "school")),
    path("school/quiz", page("school/quiz.html", "school")),
    path("tournaments", page("tournaments/list.html", "tournaments")),
    path("t/<id:tournament_id>", page("tournaments/one.html", "tournaments")),
    path(
        "t/<id:tournament_id>/<int:tour>/<int:round>", page("tournaments/deal.html", "tournaments")
    ),
    path("leaderboards", page("leaderboards.html", "leaderboards")),
    path("players", page("people.html", "players")),
    path("players/<id:player_id>", page("player.html", "players")),
    path("me", page("me.html", "me"), {"tab": "profile"}),
    path("me/games", page("me.html", "me"), {"tab": "games"}),
    path("me/notices", page("me.html", "me"), {"tab": "notices"}),
    path("me/complaints", page("me.html", "me"), {"tab": "complaints"}),
    path("me/account", page("me.html", "me"), {"tab": "account"}),
    *(
        path(door, page("entrance.html", "door"), {"door": door})
        for door in ("sign-in", "register", "reset", "unsubscribe")
    ),
]
