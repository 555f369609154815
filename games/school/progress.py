"""How far a player has come through the four steps."""

from accounts.models import Player
from games.engine.events import Json
from games.school import guided_game, quizzes, reading, trainer
from games.school.content.pages import THOUSAND
from games.school.questions.bank import QUIZ_LENGTH

STEPS = ("rules", "trainer", "quiz", "game")
RIGHT_DRILLS_TO_PASS = 10
QUIZ_PASS_MARK = 7


def of(player: Player) -> Json:
    needed = [section.id for section in THOUSAND.sections if not section.is_extra]
    read = [id for id in reading.sections_read(player, THOUSAND) if id in needed]
    sections = len(needed)
    tally = trainer.tally(player)
    scores = quizzes.finished_scores(player)
    best, quiz = max(scores, default=0), quizzes.under_way(player)
    current, finished = guided_game.under_way(player), guided_game.played_to_the_end(player)
    steps: dict[str, Json] = {
        "rules": {"read": read, "sections": sections, "done": len(read) == sections},
        "trainer": {**tally, "done": tally["right"] >= RIGHT_DRILLS_TO_PASS},
        "quiz": {
            "current": quiz.id if quiz else None,
            "best": best,
            "taken": len(scores),
            "questions": QUIZ_LENGTH,
            "done": best >= QUIZ_PASS_MARK,
        },
        "game": {
            "current": current.id if current else None,
            "finished": finished,
            "done": finished > 0,
        },
    }
    return {**steps, "next": next((step for step in STEPS if not steps[step]["done"]), None)}
