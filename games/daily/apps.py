from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"
    label = "daily"

    def ready(self) -> None:
        from accounts import merging
        from games.daily import deals, merges, thousand
        from games.daily.entries import ENTRIES
        from games.log import derived
        from games.play import tables

        derived.PER_GAME.append(ENTRIES)
        merging.AFTER.append(merges.keep_results)
        tables.PREPARERS += [deals.claim, thousand.claim]
        tables.WISH_PREPARERS.append(thousand.fill_in)
