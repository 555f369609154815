from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import notices
        from games.clocks import timers
        from games.log import hooks
        from games.sockets import presence
        from games.sockets.hub import hub

        hooks.after_commit(hub.announce)
        hooks.after_commit(lambda commit: timers.set_if_soon(commit.table))
        hooks.after_rewind(hub.restart)
        notices.LOOKING.append(presence.is_looking)
        post_migrate.connect(_rebuild_outdated, sender=self)


def _rebuild_outdated(**_: Any) -> None:
    from games.log import upkeep

    upkeep.rebuild_outdated()
