"""The pupil whom an option names."""

import pytest

from generator.problems import InputError
from tests.classroom.lists import read

LIST = (
    "First,Last,Print name\nAva,Marlow,\nSam,Lee,\nSam,Oak,\nBenjamin,Okoro,Benji\n"
    "도윤,한,\nLi Wei,,\nDara,O’Neill,"
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ava", "Ava Marlow"),
        ("AVA MARLOW", "Ava Marlow"),
        ("Marlow, Ava", "Ava Marlow"),
        ("Sam L.", "Sam Lee"),
        ("benji", "Benjamin Okoro"),
        ("Benjamin", "Benjamin Okoro"),
        ("한도윤", "한도윤"),
        ("도윤", "한도윤"),
        ("Li Wei", "Li Wei"),
        ("wei", "Li Wei"),
        ("Dara O'Neill", "Dara O’Neill"),
    ],
)
def test_she_is_found_as_printed_or_in_full_and_in_any_letters(typed, meant):
    found = read(LIST)
    assert {pupil.name for pupil in found.pupils} - set(found.names_without(typed)) == {meant}


def test_a_name_that_fits_two_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r'"Sam L\.", "Sam O\."'):
        read(LIST).names_without("sam")


@pytest.mark.parametrize("header", ["Name,Age", "Name,ID"])
def test_an_identity_outlasts_a_mended_spelling(header):
    slip, mended = (read(f"{header}\n{name},7\nBen Oak,8") for name in ("Avva Li", "Ava Li"))
    identities = [pupil.identity for pupil in mended.pupils]
    assert [pupil.identity for pupil in slip.pupils] == identities
    assert len(set(identities)) == 2
