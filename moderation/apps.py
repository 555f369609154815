from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps

_TO_PLAYERS = (
    *("complaint_answered", "complaint_late", "sanctioned"),
    *("appeal_answered", "appeal_late", "verdict_overturned"),
)


class ModerationConfig(AppConfig):
    name = "moderation"
    default = True

    def ready(self) -> None:
        from accounts import notices
        from accounts.personal_data import SECTIONS
        from moderation import alerts, personal_data

        SECTIONS.update(personal_data.SECTIONS)
        notices.KINDS.update(dict.fromkeys((*_TO_PLAYERS, *alerts.KINDS), False))


class ConsoleConfig(admin_apps.SimpleAdminConfig):
    """No autodiscovery: a stock admin page would be a way round the club's rules."""

    default = False
    default_site = "moderation.console.site.Console"

    def ready(self) -> None:
        from moderation.console import pages

        super().ready()
        pages.register()
