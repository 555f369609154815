import unicodedata
from collections import defaultdict
from string import ascii_letters, ascii_lowercase

import pytest
from confusable_homoglyphs import confusables
from hypothesis import given
from hypothesis import strategies as st

from accounts import naming
from clubcore.problems import Invalid


@pytest.mark.parametrize(
    "name",
    [
        "Ян",
        "李明",
        "O'Neil-Smith",
        "می\u200cخواهم",
        "हिन्दी",
        "👩\u200d🚀 ♥\ufe0f",
        "=1+1",
        "x" * 30,
    ],
)
def test_any_script_makes_a_name(name):
    assert naming.clean(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("", "x", " x ", "x" * 31, "x\u200d", "\u200d\u200d"),
        *("a\nb", "ab\n", "a\tb", "a\0b", "a\x85b", "a\u2028b", "a\ud800b"),
        *("a\u202eb", "a\u2066b", "a\u200fb", "a\u061cb"),
        *("a\u200bb", "a\u00adb", "\u3164\u3164", "\u2800\u2800", "\u0301ab", "az" + "\u0316" * 5),
    ],
)
def test_a_name_of_the_wrong_length_or_with_hidden_characters_is_refused(name):
    with pytest.raises(Invalid):
        naming.clean(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ПЁТР", "пе\u0308тр"),
        ("Straße", "STRASSE"),
        ("Ａｎｎ", "ann"),
        ("ﬁsh", "Fish"),
        ("A  b", "a\u00a0b"),
        ("An\u200dn\ufe0f", "Ann"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert naming.key_of(one) == naming.key_of(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ольга", "Oльга"),
        ("ольга", "0ЛЬГА"),
        ("Злой Ёжик", "злой ежик"),
        ("Пётр", "Пëтр"),  # A Latin ë.
        ("Вера", "Bepa"),
        ("Игорь", "Иropb"),
        ("Alice", "AIice"),
        ("Ivan", "Iνan"),  # A Greek nu.
        ("Tom", "Torn"),
        ("Anna", "𝐀𝐧\u200d𝐧𝐚"),
        ("Solo", "Sסlo"),  # A Hebrew samekh.
    ],
)
def test_names_that_look_alike_share_a_look(one, other):
    assert naming.look_of(one) == naming.look_of(other)


@pytest.mark.parametrize(
    ("alphabet", "twins"),
    [(ascii_lowercase, ["il"]), ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ["вь", "её"])],
)
def test_a_look_knows_no_case_and_keeps_nearly_all_letters_apart(alphabet, twins):
    letters = defaultdict(str)
    for letter in alphabet:
        assert naming.look_of(letter) == naming.look_of(letter.upper()), letter
        letters[naming.look_of(letter)] += letter
    assert [same for same in letters.values() if len(same) > 1] == twins


def test_every_confusable_of_a_latin_letter_has_its_look():
    for letter in ascii_letters:
        for other in confusables.is_confusable(letter)[0]["homoglyphs"]:
            assert naming.look_of(other["c"].strip("\u200e")) == naming.look_of(letter), other


@given(st.text(max_size=12))
def test_what_was_typed_and_what_is_shown_sign_in_alike(typed):
    try:
        name = naming.clean(typed)
    except Invalid:
        return
    assert naming.clean(name) == name
    assert naming.key_of(name) == naming.key_of(typed)
    assert naming.key_of(name) == naming.key_of(unicodedata.normalize("NFKD", name))
