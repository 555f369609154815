from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "games.company.friends"

    def ready(self) -> None:
        from accounts import blocks, merging
        from accounts.personal_data import SECTIONS, Section
        from games.company.friends import friends

        blocks.AFTER.append(friends.drop_blocked)
        merging.AFTER.append(friends.hand_over)
        SECTIONS["friends"] = Section(friends.export, friends.erase, friends.EXPORTED)
