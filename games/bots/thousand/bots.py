"""Thousand's bots, behind the protocol that every game's bots speak."""

from collections.abc import Callable, Sequence

from games.bots.protocol import Hint, Level, Review, Sight
from games.bots.thousand import club, novice
from games.bots.thousand.knowledge import Knowledge
from games.engine.events import Event
from games.engine.protocol import Config


class ThousandBots:
    """What searches is imported only when it is called for, since it loads numba."""

    searching_levels: frozenset[Level] = frozenset({"master"})

    def move(self, sight: Sight, level: Level) -> str:
        if len(sight.legal) == 1:
            return sight.legal[0]
        if level == "novice":
            return novice.move(Knowledge(sight))
        if level == "club":
            return club.move(Knowledge(sight))
        from games.bots.thousand import master

        return master.move(Knowledge(sight))

    def cautious_move(self, sight: Sight) -> str:
        return club.cautious_move(Knowledge(sight))

    def hint(self, sight: Sight) -> Hint:
        from games.bots.thousand import hints

        return hints.hint(Knowledge(sight))

    def review(
        self, config: Config, events: Sequence[Event], report: Callable[[float], None]
    ) -> Review:
        from games.bots.thousand import review

        return review.review(config, events, report)

    def warm_up(self) -> None:
        from games.bots.thousand import master

        master.warm_up()
