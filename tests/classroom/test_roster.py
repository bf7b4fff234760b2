import io
import json
import zipfile
from pathlib import Path

import pytest

from generator.classroom.names import split_name
from generator.classroom.pupils import Pupil, printed_names
from generator.problems import InputError
from tests.classroom.lists import read_roster, workbook

SAMPLES = Path(__file__).with_name("rosters")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TWO = ["Zoë Müller", "Ben de Wit"]
CSV = "First Name,Last Name,Notes\nZoë,Müller,private\nBen,de Wit,private\n"


def names(path, **options):
    return [pupil.name for pupil in read_roster(path, **options).pupils]


@pytest.mark.parametrize("sample", EXPECTED)
def test_samples(sample):
    assert names(SAMPLES / sample) == EXPECTED[sample]


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode("cp1252"),
        CSV.replace(",", "\t").encode("utf-16"),
        CSV.replace("\n", "\r"),
        CSV.replace(",", "|"),
        "sep=;\n" + CSV.replace(",", ";"),
        "Students\nPrinted, 3 May\n\n" + CSV + ",,\nTotal: 2,,\n",
        CSV + CSV.splitlines()[0],
        "SURNAME;FORENAME\nMüller;Zoë\nde Wit;Ben",
        "Legal First Name,Preferred Name,Family Name\nZoë,,Müller\nBenjamin,Ben,de Wit",
        "Parent first name,Student first name,Student last name\nAl,Zoë,Müller\nJo,Ben,de Wit",
        'Student Name,Notes\n"Müller, Zoë","two\nlines, private"\nBen de Wit,',
        "Name,Active\nZoë Müller,Yes\nAl Gone,No\nBen de Wit,",
        "Name\tEnroll_Status\nZoë Müller\t0\nAl Gone\t2\nBen de Wit\t0",
        "Name\nMüller, Zoë\nde Wit, Ben",
        "Room 4\n1. Zoë Müller\n2) Ben de Wit <ben@school.example>",
        "Zoë Müller,private@school.example\nBen de Wit,",
        "- Zoë Müller\n• Ben de Wit,",
        "1\tZoë Müller\n2\tBen de Wit",
        "Müller, Zoë\nStudent, Test\nde Wit, Ben",
        workbook([["Read me"]], [["Class 4"], [], *(row.split(",") for row in CSV.splitlines())]),
        workbook([[1, "Zoë Müller"], [2, "Ben de Wit"]]),
    ],
    ids=range(21),
)
def test_kinds_of_roster(write, content):
    assert names(write("class.txt", content)) == TWO


def test_rows_that_are_not_pupils_are_listed_with_the_reason():
    skipped = read_roster(SAMPLES / "oneroster_v1p1_users.csv").report.skipped
    assert [row.place.line for row in skipped] == [2, 4, 7]
    for row, word in zip(skipped, ["teacher", "guardian", "tobedeleted"], strict=True):
        assert word in row.reason
    reasons = [row.reason for row in read_roster(SAMPLES / "canvas_gradebook.csv").report.skipped]
    assert reasons == ["no name", "a points row", "a test student"]


def test_rows_merge_by_id_and_never_by_name(write):
    path = write("a.csv", "ID,Name,Class\n1,Sam Lee,A\n2,Sam Lee,A\n1,Sam Lee,B\n,Al,A\n,Al,A")
    assert names(path) == ["Sam Lee", "Sam Lee", "Al", "Al"]
    assert [pupil.id for pupil in read_roster(path, classes=("b",)).pupils] == ["1"]


def test_one_class_is_picked_from_those_that_a_pupil_is_in():
    roster = read_roster(SAMPLES / "canvas_gradebook.csv", classes=("P2",))
    assert [pupil.given for pupil in roster.pupils] == ["Bảo", "Declan", "Gino"]
    with pytest.raises(InputError, match="not one class"):
        read_roster(SAMPLES / "canvas_gradebook.csv", classes=("Math",))


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("a.csv", "Who,Allergy\nZoë Müller,private\nBen de Wit,private", "who"),
        ("a.txt", "Who,Notes\nZoë Müller,private\nBen de Wit,private", "1"),
        ("a.txt", "Müller\tZoë\tprivate\nde Wit\tBen\tprivate", "2+1"),
        ("a.csv", "Name,Name\nprivate,Zoë Müller\nprivate,Ben de Wit", "2"),
    ],
)
def test_an_unclear_name_column_is_asked_for_without_quoting_any_cell(write, name, content, column):
    with pytest.raises(InputError, match="`name_column`") as refusal:
        read_roster(write(name, content))
    assert "private" not in str(refusal.value)
    assert names(write(name, content), name_column=column) == TWO


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no pupils"),
        ("First Name,Last Name\n", "no pupils"),
        ("extends: on-par\ndie: d8\n", "does not look like a class list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", "not a text file|control character"),
        (b"%PDF-1.7", "a PDF"),
        ('Name,Notes\n"Zoë,private\nBen,private\n', "quote left open"),
        ("x" * 101, "over the limit of 100 characters"),
        pytest.param("Al\n" * 50_001, "over the limit of 50,000 players", marks=pytest.mark.wide),
        ("\n" * 60_001, "over the limit of 60,000 rows"),
        (zipped("word/document.xml", "<w/>"), "not an Excel workbook"),
        (zipped("xl/sharedStrings.xml", " " * 30_000_001), "bytes when unpacked"),
        (zipped("xl/worksheets/sheet1.xml", "<row/>" * 20_001), "20,000 rows"),
    ],
    ids=range(12),
)
def test_refusals(write, content, message):
    with pytest.raises(InputError, match=message):
        read_roster(write("class", content))


def test_absent_pupils_are_found_by_any_name_that_fits_only_them():
    roster = read_roster(SAMPLES / "pasted_list_27.txt")
    left = roster.names_without("ben", "Merriden, Ava", "Zuri Mwangale")
    gone = {pupil.name for pupil in roster.pupils} - set(left)
    assert gone == {"Ben Okafora", "Ava Merriden", "Zuri Mwangale"}
    with pytest.raises(InputError, match=r'more than one pupil.*"Ava Marlowick", "Ava Merriden"'):
        roster.names_without("Ava")
    with pytest.raises(InputError, match='Did you mean "Caleb"'):
        roster.names_without("Calib")


@pytest.mark.parametrize(
    ("full", "short"),
    [
        (
            ["Ava Marlow", "Ava Merriden", "Ava Stone", "Ben Oak"],
            ["Ava Ma.", "Ava Me.", "Ava S.", "Ben"],
        ),
        (["Sam Lee", "Sam Leeworth"], ["Sam Lee", "Sam Leew."]),
        (["Sam Leeworth", "Sam Leeworth"], ["Sam L. (1)", "Sam L. (2)"]),
        (["Sanne van der Meel", "Marcus Holt Jr."], ["Sanne", "Marcus"]),
        (["ليلى الحوراني", "ليلى حداد"], ["ليلى الحوراني", "ليلى حداد"]),
    ],
)
def test_short_names(full, short):
    pupils = [Pupil(str(at), *split_name(name, "given-first")) for at, name in enumerate(full)]
    assert list(printed_names(pupils).values()) == short
