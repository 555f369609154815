from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.db.transaction import on_commit


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import members, merging, notices
        from games.clocks import bot_turns, timers
        from games.log import hooks
        from games.play import preferences
        from games.sockets import presence
        from games.sockets.hub import hub

        hooks.after_commit(hub.announce)
        hooks.after_commit(timers.follow)
        hooks.after_commit(bot_turns.count_weaker_moves)
        hooks.after_rewind(hub.restart)
        notices.LOOKING.append(presence.is_looking)
        members.AFTER_UPDATE.append(preferences.record)
        merging.AFTER.append(
            lambda member, guest: on_commit(lambda: preferences.record(member), robust=True)
        )
        post_migrate.connect(_rebuild_outdated, sender=self)


def _rebuild_outdated(**_: Any) -> None:
    from games.log import upkeep

    upkeep.rebuild_outdated()
