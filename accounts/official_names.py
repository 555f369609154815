"""Names that would pass for the staff's, a bot's, or one that the club gives."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from accounts import club, naming
from accounts.models import Club
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

GUEST = Phrase("Guest {number}", "Гость {number}")
MEMBER = Phrase("Player {number}", "Игрок {number}")
DELETED = Phrase("Former player {number}", "Бывший игрок {number}")

# The shorter a title, the more honest names hold it: "Badminton", «Ботаник», «Система Кацмана».
_ANYWHERE = ("moderator", "administrat", "модератор", "модераци", "администра", "техподдержка")
_AS_A_WORD = ("admin", "admins", "админ", "админы", "модер")
_AS_THE_NAME = (
    *("staff", "support", "system", "club", "cardclub", "club staff", "club support"),
    *("support team", "moderation", "поддержка", "система", "клуб", "поддержка клуба"),
    "служба поддержки",
)
_AS_THE_FIRST_WORD = ("bot", "бот")
_DIGITS = "0123456789"
_GIVEN_DIGITS = 4  # "player1" is nothing that the club would give.

_STAFF = Phrase(
    "this name would pass for the club's or its staff's; choose another",
    "такое имя можно принять за имя клуба или его модератора; выберите другое",
)
_BOT = Phrase(
    "this name would pass for a bot's; choose another",
    "такое имя можно принять за имя бота; выберите другое",
)
_GIVEN = Phrase(
    "only the club gives names of this form; choose another",
    "такие имена даёт только клуб; выберите другое",
)


def ensure_unofficial(name: str) -> None:
    for passes, refusal in ((_is_staffs, _STAFF), (_is_bots, _BOT), (is_given, _GIVEN)):
        if passes(name):
            raise Invalid(refusal, rule="name_reserved")


def _is_staffs(name: str) -> bool:
    whole = _readings(name)
    titles = _looks([*_AS_A_WORD, *_AS_THE_NAME, Club().name, club.current().name])
    return (
        any(stem in _squeezed(name) for stem in _looks(_ANYWHERE))
        or any(_readings(word) & _looks(_AS_A_WORD) for word in _parts(name))
        or bool(whole & titles)
    )


def _is_bots(name: str) -> bool:
    beginnings = [name, *_words(name)[:1], *_parts(name)[:1]]
    return any(_readings(beginning) & _looks(_AS_THE_FIRST_WORD) for beginning in beginnings)


def is_given(name: str) -> bool:
    words = _words(name)
    ends_in_a_number = bool(words) and words[-1].isdigit()
    if not ends_in_a_number and sum(map(str.isdigit, name)) < _GIVEN_DIGITS - 1:
        return False
    patterns = (GUEST.fill(number=""), MEMBER.fill(number=""), DELETED.fill(number=""))
    titles = _looks(title for pattern in patterns for title in (pattern.en, pattern.ru))
    number = f"[{naming.look_of(_DIGITS)}]{{{1 if ends_in_a_number else _GIVEN_DIGITS},}}"
    look = _squeezed("".join(words))
    return any(re.fullmatch(re.escape(title) + number, look) for title in titles)


def _words(name: str) -> list[str]:
    runs = groupby(name, lambda character: unicodedata.category(character)[0] in "LMN")
    return ["".join(run) for is_word, run in runs if is_word]


def _parts(name: str) -> list[str]:
    """The words, and also the halves of one like "SuperAdmin"."""
    before = f" {name}"
    spaced = (f" {c}" if c.isupper() and before[n].islower() else c for n, c in enumerate(name))
    return [*_words("".join(spaced)), *_words(name)]


def _squeezed(text: str) -> str:
    """The look of its letters and digits, with no spaces, signs or accents."""
    return "".join(filter(str.isalnum, naming.look_of(text)))


def _readings(text: str) -> set[str]:
    """A digit at an end may be a letter in disguise, or only a number."""
    return _looks([text, text.strip(_DIGITS)])


def _looks(texts: Iterable[str]) -> set[str]:
    return set(map(_squeezed, texts)) - {""}
