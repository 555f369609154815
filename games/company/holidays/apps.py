from django.apps import AppConfig


class HolidaysConfig(AppConfig):
    name = "games.company.holidays"

    def ready(self) -> None:
        from accounts import merging
        from accounts.personal_data import SECTIONS, Section
        from games.company.holidays import holidays, recording
        from games.log import hooks

        hooks.in_transaction(recording.follow, recording.wants)
        merging.AFTER.append(lambda member, guest: recording.schedule(holidays.current(member)))
        SECTIONS["holidays"] = Section(holidays.export, holidays.erase, holidays.EXPORTED)
