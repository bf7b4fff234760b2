"""A language for one pupil, from an option or from the class list."""

import pytest

from generator.classroom.options import PupilOptions, class_of_names, with_options
from generator.classroom.pupils import Needs
from generator.problems import InputError
from tests.classroom.lists import doubts_of, read, read_roster


def needs_from(settings):
    options = PupilOptions(own_copies=[f"Ava:{settings}"])
    return with_options({"": class_of_names(["Ava"])}, options)[""].pupils[0].needs


def languages_of(found):
    return [pupil.needs.languages for pupil in found.pupils]


@pytest.mark.parametrize("typed", ["es", "Spanish", "Español", "es_MX"])
def test_a_language_is_set_beside_a_size(typed):
    assert needs_from(f"Language={typed}, text-size=18,5") == Needs(18.5, ("es",))


@pytest.mark.parametrize("typed", ["Klingon", ""])
def test_another_language_is_refused_with_the_codes(typed):
    with pytest.raises(InputError, match=r"is not a language .* Use en, .*es, fr"):
        needs_from(f"language={typed}")


@pytest.mark.parametrize(
    "header", ["Print language", "Idioma de impresión", "Langue d'impression", "Drucksprache"]
)
def test_the_column_is_read(header):
    found = read(f"Name,{header}\nAva Li,French\nBen Oak,\nCy Ray,N/A\nDee Fox,中文")
    assert (languages_of(found), doubts_of(found)) == ([("fr",), (), (), ("zh",)], [])


@pytest.mark.parametrize("header", ["Language", "Home language", "First language", "Idioma"])
def test_no_other_column_implies_it(header):
    assert languages_of(read(f"Name,{header}\nAva Li,Spanish\nBen Oak,fr")) == [(), ()]


def test_a_language_that_is_not_printed_is_doubted_but_not_quoted():
    found = read("Name,Print language\nAva Li,es\nBen Oak,Dari (refugee)")
    ((line, message),) = doubts_of(found)
    assert (languages_of(found), line) == ([("es",), ()], 3)
    assert "print language" in message
    assert "Dari" not in message


def test_saved_teams_keep_it(dicepress, write, tmp_path):
    write("class.csv", "Name,Print language,Print size\nAva Li,Arabic,18\nBen Oak,,\nCy Ray,en,")
    dicepress.output("teams --roster class.csv --out saved.csv")
    needs = {
        pupil.name.split()[0]: pupil.needs for pupil in read_roster(tmp_path / "saved.csv").pupils
    }
    assert needs == {"Ava": Needs(18, ("ar",)), "Ben": Needs(), "Cy": Needs(None, ("en",))}
