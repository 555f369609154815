from django.apps import AppConfig


class TalkConfig(AppConfig):
    name = "games.company.talk"

    def ready(self) -> None:
        from accounts import merging
        from accounts.personal_data import SECTIONS, Section
        from games.company.talk import listening, silencing, talk
        from games.sockets import consumer

        consumer.SIDELINES["talk"] = listening.listen
        merging.AFTER.append(silencing.hand_over)
        SECTIONS["talk"] = Section(talk.export, talk.erase, talk.EXPORTED)
        SECTIONS["silenced"] = Section(silencing.export, silencing.erase, silencing.EXPORTED)
