from django.apps import AppConfig


class SchoolConfig(AppConfig):
    name = "games.school"
    label = "school"

    def ready(self) -> None:
        from accounts.personal_data import HOLDINGS, Holding
        from games.school import personal_data

        HOLDINGS["school"] = Holding(personal_data.export, personal_data.erase)
