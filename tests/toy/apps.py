from django.apps import AppConfig


class ToyConfig(AppConfig):
    name = "tests.toy"

    def ready(self):
        from games.engine import registry as rules
        from games.kinds import registry as kinds
        from tests.toy.high_card import HighCard, HighCardKind

        rules.register(HighCard())
        kinds.register(HighCardKind())
