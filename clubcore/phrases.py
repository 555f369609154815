"""Text in the club's two languages. Needs no Django, so that bots can explain themselves."""

from typing import Literal, NamedTuple

Language = Literal["en", "ru"]


class Phrase(NamedTuple):
    en: str
    ru: str

    def say(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en

    def fill(self, **facts: object) -> "Phrase":
        """Fill the `{placeholders}`. A fact that is itself a phrase goes in translated."""

        def filled(language: Language) -> str:
            said = {k: v.say(language) if isinstance(v, Phrase) else v for k, v in facts.items()}
            return self.say(language).format(**said)

        return Phrase(filled("en"), filled("ru"))
