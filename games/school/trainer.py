"""Step two: the counting trainer."""

from random import SystemRandom

from django.db.models import Count, Q

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from games.school import counting
from games.school.models import Drill

_NO_DRILL = Phrase("you have no such drill", "у вас нет такого упражнения")


def start(player: Player, level: int) -> Drill:
    count = counting.draw(level, SystemRandom())
    return Drill.objects.create(player=player, **count._asdict())


def answer(player: Player, drill_id: str, answer: int) -> Drill:
    """Stores and judges an answer. Only the first counts, even if two come at once."""
    drill = Drill.objects.filter(id=drill_id, player__in=player.ids).first()
    if drill is None:
        raise NotFound(_NO_DRILL)
    correct = answer == count_of(drill).expected
    Drill.objects.filter(id=drill_id, answer=None).update(answer=answer, correct=correct)
    drill.refresh_from_db()
    return drill


def count_of(drill: Drill) -> counting.Count:
    return counting.Count(drill.level, drill.cards, drill.marriages)


def tally(player: Player) -> dict[str, int]:
    return Drill.objects.filter(player__in=player.ids).aggregate(
        right=Count("id", filter=Q(correct=True)), attempts=Count("answer")
    )
