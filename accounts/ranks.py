"""The names that Authority goes by."""

from typing import NamedTuple

from clubcore.phrases import Phrase


class Rank(NamedTuple):
    code: str
    title: Phrase
    least: int | None


RANKS = (
    Rank("doubted", Phrase("In doubt", "Под вопросом"), None),
    Rank("newcomer", Phrase("Newcomer", "Новичок"), 0),
    Rank("familiar", Phrase("Familiar face", "Знакомое лицо"), 10),
    Rank("regular", Phrase("Regular", "Завсегдатай"), 50),
    Rank("respected", Phrase("Respected player", "Уважаемый игрок"), 150),
    Rank("soul", Phrase("Life of the table", "Душа компании"), 400),
    Rank("legend", Phrase("Club legend", "Легенда клуба"), 1000),
)


def rank_of(authority: int) -> Rank:
    return next(r for r in reversed(RANKS) if r.least is None or authority >= r.least)


def next_threshold(authority: int) -> int | None:
    return next((r.least for r in RANKS if r.least is not None and r.least > authority), None)
