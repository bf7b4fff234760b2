"""Known pupils in random titles, footers, columns and encodings: those pupils, or else a doubt."""

import csv
import io
import random

import pytest

from generator.problems import InputError
from tests.classroom.lists import names_of, read, workbook

GIVEN = [
    "Ava",
    "Ben",
    "José",
    "Zoë",
    "Łucja",
    "Jiří",
    "Ayşe",
    "May",
    "Page",
    "Max",
    "Jean-Luc",
    "Mary Kate",
    "Björn",
    "Hélène",
]
FAMILY = [
    "Marlow",
    "List",
    "de Wit",
    "O'Neill",
    "Müller",
    "Peña",
    "Dvořák",
    "Yıldız",
    "Wu",
    "Mean",
    "Ash-Dole",
    "Kovač",
]
TITLES = [
    "Mrs Patel 4B",
    "Robins Class",
    "Oakfield Primary",
    "Autumn 2026",
    "Period 3",
    "Room 12",
    "Class list",
    "4B",
    "Teacher: Jo Pell",
    "Klassenliste 5b",
    "Liste des élèves",
    "Year 4 maths",
    "12/09/2026",
    "Blue Group",
]
FOOTERS = [
    "Page 1 of 2",
    "Total: 24",
    "Printed 3 May 2026",
    "24 students",
    "Boys: 12 Girls: 12",
    "Confidential",
    "Do not hand out",
    "Mr Drewitt",
    "End of report",
    "Seite 1",
    "Acme SIS v4.2",
    "www.school.example",
    "Test Student",
]
NAME_COLUMNS = [
    {"Name": "{given} {family}"},
    {"Student": "{family}, {given}"},
    {"First Name": "{given}", "Last Name": "{family}"},
    {"Name": "{family}", "Vorname": "{given}"},
    {"Nom": "{family}", "Prénom": "{given}"},
    {"Apellidos": "{family}", "Nombre": "{given}"},
    {"Students.LastFirst": "{family}, {given}"},
    {"Surname Forename": "{family} {given}"},
]
OTHER_COLUMNS = {
    "ID": "70{number}",
    "Email": "p{number}@school.example",
    "Parent name": "Jo {family}",
    "Notes": "nut allergy",
    "Quiz 1": "{number}",
    "Role": "Student",
    "House": "Oak",
}
LEGACY = ["cp1252", "cp1250", "cp1254", "mac-roman"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", *LEGACY, "xlsx"]


def wrapped(seed):
    """The pupils' names, a file that holds them, and its encoding if that is not Unicode."""
    rng = random.Random(seed)
    encoding = rng.choice(ENCODINGS)

    def some(texts, count):
        codec = "utf-8" if encoding == "xlsx" else encoding
        fitting = [text for text in texts if text.encode(codec, "ignore").decode(codec) == text]
        return rng.sample(fitting, count)

    count = rng.randint(4, 8)
    pupils = list(zip(some(GIVEN, count), some(FAMILY, count), strict=True))
    is_pasted = rng.random() < 0.35
    if is_pasted:
        columns = [("", rng.choice(["", "{number}. ", "- "]) + "{given} {family}")]
    else:
        others = rng.sample(sorted(OTHER_COLUMNS.items()), rng.randint(1, 4))
        columns = [*rng.choice(NAME_COLUMNS).items(), *others]
        rng.shuffle(columns)
    body = [
        [cell.format(given=given, family=family, number=number) for _, cell in columns]
        for number, (given, family) in enumerate(pupils, start=1)
    ]
    rows = [
        *([title] for title in some(TITLES, rng.randint(0, 2))),
        *[[]] * rng.randint(0, 1),
        *([] if is_pasted else [[title for title, _ in columns]]),
        *body,
        *[[]] * rng.randint(0, 1),
        *([footer] for footer in some(FOOTERS, rng.randint(0, 2))),
    ]
    names = [" ".join(pupil) for pupil in pupils]
    if encoding == "xlsx":
        return names, workbook(rows), None
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    return names, text.getvalue().encode(encoding), encoding if encoding in LEGACY else None


@pytest.mark.wide
@pytest.mark.parametrize("first_seed", range(0, 2000, 500))
def test_the_pupils_or_a_doubt(first_seed):
    seeds, right = range(first_seed, first_seed + 500), 0
    for seed in seeds:
        names, data, encoding = wrapped(seed)
        try:
            found = read(data, encoding=encoding)
        except InputError as error:
            assert "`name_column`" in str(error), seed
            continue
        assert names_of(found) == names or found.report.doubts, seed
        assert all(
            any(set(one.split()) == set(name.split()) for one in names_of(found)) for name in names
        )
        right += names_of(found) == names
    assert right > 0.85 * len(seeds)  # so that doubting everything does not pass
