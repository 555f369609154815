from celery import shared_task

from games.clocks import bot_turns, ticks
from games.clocks import sweep as sweeping
from games.log import damage
from games.play import reviews


@shared_task
def sweep() -> None:
    sweeping.sweep()


@shared_task
def tick(*game_ids: str) -> None:
    ticks.tick_all(game_ids)


@shared_task
def move_bots(*game_ids: str) -> None:
    ticks.move_bots(game_ids)


@shared_task
def search(game_id: str, seat: int, moved_seq: int) -> None:
    bot_turns.search(game_id, seat, moved_seq)


@shared_task
def review(game_id: str) -> None:
    reviews.make(game_id)


@shared_task
def resume_reviews() -> None:
    reviews.resume_stalled()


@shared_task
def check_damaged(*game_ids: str) -> None:
    """Checks these games' logs, or with none given those that are set aside."""
    for game_id in game_ids:
        damage.check(game_id)
    if not game_ids:
        damage.check_known()
