from django.apps import AppConfig


class SchoolConfig(AppConfig):
    name = "games.school"
    label = "school"

    def ready(self) -> None:
        from accounts.personal_data import SECTIONS, Section
        from games.school import personal_data

        SECTIONS["school"] = Section(
            personal_data.export, personal_data.erase, personal_data.EXPORTED
        )
