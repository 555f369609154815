import unicodedata

import pytest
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


def test_different_letters_make_different_names():
    assert naming.key_of("Пётр") != naming.key_of("Петр")


@given(st.text(max_size=12))
def test_what_was_typed_and_what_is_shown_sign_in_alike(typed):
    try:
        name = naming.clean(typed)
    except Invalid:
        return
    assert naming.clean(name) == name
    assert naming.key_of(name) == naming.key_of(typed)
    assert naming.key_of(name) == naming.key_of(unicodedata.normalize("NFKD", name))
