from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"
    label = "daily"

    def ready(self) -> None:
        from games.daily.entries import ENTRIES
        from games.log import derived

        derived.PER_GAME.append(ENTRIES)
