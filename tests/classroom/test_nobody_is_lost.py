"""Names from many languages, with every word that we know as a surname: none is lost or cut."""

import csv
import io
import random
from importlib.resources import files

import pytest
import yaml

from tests.classroom.lists import names_of, printed_of, read, workbook

GIVEN = [
    *(
        "Ava",
        "Luis",
        "Zoë",
        "Łucja",
        "Ayşe",
        "Jean-Luc",
        "Mary Kate",
        "Ji-woo",
        "Ngọc Anh",
        "Oisín",
    ),
    *("Chidi", "Priya", "Wei", "Søren", "Мария", "Νίκος", "ليلى", "נועה", "अर्जुन", "D'Andre"),
]
FAMILY = [
    *("ap Rhys", "van der Meel", "de la Cruz", "bin Ahmad", "Ó Briain", "O’Neill", "Ash-Dole"),
    *("Ruiz Soto", "Nguyễn", "Kovács", "Jónsdóttir", "Петрова", "حداد", "St. John", "MacDonald"),
]
LISTS = yaml.safe_load((files("generator.classroom") / "words.yaml").read_text(encoding="utf-8"))
WORDS = sorted(
    {
        word.strip(",*").capitalize()
        for by_language in LISTS.values()
        for line in by_language.values()
        for word in line.split()
        if word[0].isalpha()
    }
)


def as_table(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


# Each gives a file, and whether it says which part is the given name.
LAYOUTS = {
    "plain": (lambda pupils: "\n".join(map(" ".join, pupils)), False),
    "numbered": (
        lambda pupils: "\n".join(f"{at}. {' '.join(one)}" for at, one in enumerate(pupils, 1)),
        False,
    ),
    "surname first": (lambda pupils: "\n".join(f"{last}, {first}" for first, last in pupils), True),
    "one column": (
        lambda pupils: as_table([["Name", "Age"], *([" ".join(one), 8] for one in pupils)]),
        False,
    ),
    "two columns": (lambda pupils: as_table([["First name", "Last name"], *pupils]), True),
    "workbook": (
        lambda pupils: workbook([["Surname", "Forename"], *(one[::-1] for one in pupils)]),
        True,
    ),
}


@pytest.mark.wide
@pytest.mark.parametrize("layout", LAYOUTS)
def test_nobody_is_lost_or_cut(layout):
    rng, (make_file, is_split) = random.Random(layout), LAYOUTS[layout]
    assert {"Mesa", "Table", "Student", "Total", "Absent"} < set(WORDS)
    for start in range(0, len(WORDS), 3):
        words = WORDS[start : start + 3]
        for _ in words:  # each word is first, last and in the middle
            words.append(words.pop(0))
            others = rng.sample(FAMILY, 5)
            surnames = [words[0], *others[:2], *words[1:-1], *others[2:], words[-1]]
            pupils = list(zip(rng.sample(GIVEN, len(surnames)), surnames, strict=True))
            found, whole = read(make_file(pupils)), list(map(" ".join, pupils))
            assert names_of(found) == whole
            assert printed_of(found) == ([given for given, _ in pupils] if is_split else whole)
            assert not any(pupil.team or pupil.group or pupil.classes for pupil in found.pupils)
