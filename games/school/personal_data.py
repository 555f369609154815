"""The school's part of a player's export and deletion."""

from accounts.models import Player
from clubcore import lots
from clubcore.schemas import FLAG, NUMBER, TEXT, TIME, list_of, nullable, record, ref
from games.engine.events import Json
from games.school import progress
from games.school.models import Drill, Quiz, Reading

_PHRASE = ref("Phrase")
_DRILL = record(
    at=TIME,
    level=NUMBER,
    cards=list_of(TEXT),
    marriages=list_of(nullable(TEXT)),
    answer=nullable(NUMBER),
    correct=nullable(FLAG),
)
_QUIZ = record(at=TIME, answers=list_of(record(question=_PHRASE, choice=_PHRASE, correct=FLAG)))
EXPORTED = record(
    progress=ref("SchoolProgress"),
    read=list_of(record(page=TEXT, section=TEXT, at=TIME)),
    drills=list_of(_DRILL),
    quizzes=list_of(_QUIZ),
)


def export(player: Player) -> Json:
    readings = Reading.objects.filter(player__in=player.ids).order_by("at")
    drills = Drill.objects.filter(player__in=player.ids).order_by("created_at")
    quizzes = Quiz.objects.filter(player__in=player.ids).order_by("created_at")
    return {
        "progress": progress.of(player),
        "read": [{"page": r.page, "section": r.section, "at": r.at.isoformat()} for r in readings],
        "drills": map(_drill, lots.rows(drills)),
        "quizzes": map(_quiz, lots.rows(quizzes.prefetch_related("answers"))),
    }


def erase(player: Player) -> None:
    for rows in (Reading.objects, Drill.objects, Quiz.objects):
        rows.filter(player__in=player.ids).delete()


def _drill(drill: Drill) -> Json:
    kept = ("level", "cards", "marriages", "answer", "correct")
    return {"at": drill.created_at.isoformat(), **{name: getattr(drill, name) for name in kept}}


def _quiz(quiz: Quiz) -> Json:
    """Exports a quiz's answered questions. The open ones would give their right choices away."""
    answers = [
        {
            "question": quiz.questions[answer.question]["text"],
            "choice": quiz.questions[answer.question]["choices"][answer.choice],
            "correct": answer.correct,
        }
        for answer in quiz.answers.all()
    ]
    return {"at": quiz.created_at.isoformat(), "answers": answers}
