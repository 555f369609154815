from django.apps import AppConfig


class CompanyConfig(AppConfig):
    name = "games.company"

    def ready(self) -> None:
        from accounts import blocks, merging
        from accounts.personal_data import SECTIONS
        from games.company.lifecycle import departures, merges, personal_data
        from games.company.models import Performance
        from games.company.results import performances, ratings, statistics
        from games.log import derived

        derived.PER_GAME.append(derived.PerGame(Performance, performances.rows))
        derived.ACROSS_GAMES += [statistics.Tallies(), ratings.Ratings()]
        blocks.AFTER.append(departures.part_from_blocked)
        merging.CHECKS.append(merges.ensure_apart)
        merging.AFTER.append(merges.follow)
        SECTIONS.update(personal_data.ALL)
