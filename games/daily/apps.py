from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"
    label = "daily"

    def ready(self) -> None:
        from accounts import merging
        from games.daily import merges
        from games.daily.entries import ENTRIES
        from games.log import derived

        derived.PER_GAME.append(ENTRIES)
        merging.AFTER.append(merges.keep_results)
