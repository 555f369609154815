from django.urls import path

from games.school.api import drills, pages, progress, quizzes

urlpatterns = [
    path("school", progress.Progress.as_view()),
    path("school/pages/<id:name>", pages.Page.as_view()),
    path("school/pages/<id:name>/read", pages.Reading.as_view()),
    path("school/drills", drills.Drills.as_view()),
    path("school/drills/<id:drill_id>", drills.Answering.as_view()),
    path("school/quizzes", quizzes.Quizzes.as_view()),
    path("school/quizzes/<id:quiz_id>", quizzes.OneQuiz.as_view()),
    path("school/games", progress.GuidedGames.as_view()),
]
