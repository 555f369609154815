from django.urls import path

from accounts.gate import open_to_strangers
from games.school.api import drills, pages, progress, quizzes

urlpatterns = [
    path("school", open_to_strangers(progress.Progress.as_view())),
    path("school/pages/<id:name>", open_to_strangers(pages.Page.as_view())),
    path("school/pages/<id:name>/read", open_to_strangers(pages.Reading.as_view())),
    path("school/drills", open_to_strangers(drills.Drills.as_view())),
    path("school/drills/<id:drill_id>", open_to_strangers(drills.Answering.as_view())),
    path("school/quizzes", open_to_strangers(quizzes.Quizzes.as_view())),
    path("school/quizzes/<id:quiz_id>", open_to_strangers(quizzes.OneQuiz.as_view())),
    path("school/games", progress.GuidedGames.as_view()),
]
