"""Rows that are not pupils, rows that are the same pupil, and classes."""

import re

import pytest

from generator.problems import InputError
from tests.classroom.lists import FOUR, doubts_of, filled, names_of, read

LIST = filled("{name}")
TABLE = "Name,Grade\n" + filled("{name},3")
ROLES = "Name,Role\n" + filled("{name},Student")


@pytest.mark.parametrize(
    "text",
    [
        "Robins Class\n\n" + LIST,
        "Blue Group\n" + filled("- {name}"),
        "Oakfield Primary School\nSpring 2026\n" + LIST,
        "Teacher: Petra Lindqvar\n" + LIST,
        "Monday 4 May, 2026\n" + LIST,
        "Robins\n\n" + filled("{n}. {name}"),
        LIST + "\nMr. Drewitt",
        LIST + "\nStaff\nPetra Lindqvar",
        LIST + "Withdrawn students:\nGus Ho",
        LIST + "\nSorted by first name",
        LIST + "12 March 2026",
        "From: Jo Pell\nGirls\nAva Marlow\nBoys\nBen Okafor\nCara Wind\nEli Fenn",
        LIST + "Tutora: Carmen Sanz",
        TABLE + "\nTeacher,Mrs Patel\nHighest,9",
        "Name,Withdrawn\n" + filled("{name},No") + "Gus Ho,Yes",
        TABLE + "Seite 1 von 2,\nName,Grade\n",
        TABLE + "Printed by: P Lindqvar,\n© Acme Ltd 2026,",
        TABLE + "Class average,3",
        TABLE + "\nParents\nName,Grade\nPetra Lindqvar,",
        TABLE + "\nName,Phone,Email\nPetra Lindqvar,1,a@b.example",
        "Class:,4B\nName:,Mrs Patel\n" + TABLE,
        "First,Last\n" + filled("{first},{last}") + "Preview,User\nTest,Student 2",
        ROLES + "Jo Pell,TeacherEnrollment\nDi Pell,Student teacher\nBo Pell,Coach",
        ROLES + "Jo Pell,Lehrerin\nAl Pell,Profesora\nDi Pell,Enseignante\nBo Pell,Parent helper",
        "Name,Student: Status\n" + filled("{name},Transferred in") + "Gus Ho,Transferred out",
        "Name,Estado\n" + filled("{name},Activo") + "Gus Ho,Baja",
        "Name,Leaving date\n" + filled("{name},") + "Gus Ho,3/4/2026",
    ],
)
def test_others_are_skipped_and_each_is_accounted_for(text):
    found = read(text)
    assert names_of(found) == FOUR
    lines = {number for number, line in enumerate(text.split("\n"), start=1) if line}
    read_lines = {pupil.place.line for pupil in found.pupils} | {found.report.header_row}
    assert {row.place.line for row in found.report.skipped} == lines - read_lines


@pytest.mark.parametrize(
    "name",
    ["Anna List", "Page Turner", "May June", "Max Mean", "Ben Child", "Dean Parent", "Mark Date"],
)
@pytest.mark.parametrize("text", ["{}\n" + LIST, LIST + "{}", TABLE + "{},3"])
def test_a_child_whose_name_is_also_a_word_plays(name, text):
    found = read(text.format(name))
    assert (sorted(names_of(found)), doubts_of(found)) == (sorted([*FOUR, name]), [])


@pytest.mark.parametrize(
    "first", ["Oak Room", "Robins Class", "Guest List", "Uczniowie", "Robins Nest\n"]
)
def test_a_first_line_that_could_be_either_is_a_doubt_that_its_advice_settles(first):
    ((line, message),) = doubts_of(read(f"{first}\n{LIST}"))
    assert (line, "`header_row=1`" in message) == (1, True)
    settled = read(f"{first}\n{LIST}", header_row=1)
    assert (names_of(settled), doubts_of(settled)) == (FOUR, [])


def test_a_line_skipped_as_a_title_can_be_kept():
    found = read("Tom School\n" + LIST, header_row=0)
    assert (names_of(found), doubts_of(found)) == (["Tom School", *FOUR], [])


def test_a_later_section_can_be_read_instead():
    text = "Name,Phone\nJo Pell,1\nAl Pell,2\n\nThe children\n" + TABLE
    assert "`header_row=6`" in doubts_of(read(text))[0][1]
    assert names_of(read(text, header_row=6)) == FOUR


def test_classroom_jobs_are_not_adults():
    jobs = ["Line leader", "Librarian", "Teacher's assistant", "Dice keeper"]
    rows = "".join(f"{name},{job}\n" for name, job in zip(FOUR, jobs, strict=True))
    assert names_of(read(f"Name,Role\n{rows}Jo Pell,Teacher")) == FOUR


def test_users_with_no_roles_get_them_from_beside_or_are_a_doubt():
    users = "sourcedId,givenName,familyName\n" + filled("{n},{first},{last}") + "9,Jo,Pell"
    roles = "userSourcedId,orgSourcedId,role\n" + filled("{n},s,student") + "9,s,aide\n1,t,aide"
    found = read(users, beside={"roles.csv": roles.encode()})
    assert (names_of(found), doubts_of(found)) == (FOUR, [])
    assert "roles.csv" in doubts_of(read(users))[0][1]


@pytest.mark.parametrize(
    ("text", "count", "doubted"),
    [
        ("Name,Admission No\nSam Lee,7\nSam Lee,7", 1, []),
        ("Name,Matrícula\nSam Lee,7\nSam Lee,8", 2, []),
        ("Name,E-mail\nSam Lee,s@x.example\nsam lee,S@x.example", 1, []),
        ("Name,E-mail\nSam Lee,mum@x.example\nJo Lee,mum@x.example", 2, []),
        ("Name,E-mail\nSam Lee,s@x.example\nSam L,s@x.example", 2, [3]),
        ("Name,ID\nSam Lee,7\nJo Pell,7", 2, [3]),
        ("Name,ID\nSam Lee,1.2E+11\nSam Lee,1.2E+11", 2, [3]),
        ("Name,ID,Class\nSam Lee,1,A\nSam Lee,1,B\nJo Pell,1,C", 3, [None]),
        ("Sam Lee\nJo Pell\nSam Lee", 3, [3]),
    ],
)
def test_rows_are_one_pupil_only_if_the_name_and_an_id_agree(text, count, doubted):
    found = read(text)
    assert (len(found.pupils), [line for line, _ in doubts_of(found)]) == (count, doubted)


SECTIONS = (
    "Name,Section\nAva,Art and Design\nBen,Art and Design and Music\nCy,Music\n"
    'Di,Art\nEd,"Lee, J P1"'
)


@pytest.mark.parametrize(
    ("text", "classes", "expected"),
    [
        (SECTIONS, ("Art and Design",), ["Ava", "Ben"]),
        (SECTIONS, ("music",), ["Ben", "Cy"]),
        (SECTIONS, ("Lee, J P1",), ["Ed"]),
        ("Name,Klasse\nAva,1\nBen,11\nCy,1", ("1",), ["Ava", "Cy"]),
        ("Class 3A\nAva\nBen\n\nClass 3B\nCy\nDi", ("3B",), ["Cy", "Di"]),
        ("3A\nName,Age\nAva,8\n\n3B\nName,Age\nCy,8", ("3A",), ["Ava"]),
        ("Name,Age\nPeriod 1,\nAva,8\nPeriod 2,\nCy,8", ("2",), ["Cy"]),
    ],
)
def test_classes(text, classes, expected):
    assert names_of(read(text, classes=classes)) == expected
    assert any("`class`" in message for _, message in doubts_of(read(text)))


def test_doubts_about_those_who_do_not_play_are_not_raised(dicepress, write):
    write("a.csv", "Name,Class\nAva (IEP),A\nBen (504),B\nCy,B")
    assert re.findall(r"Check line (.)", dicepress.output("teams --roster a.csv --class B")) == [
        "3"
    ]
    assert "Check" not in dicepress.output("teams --roster a.csv --class B --absent Ben")


def test_a_list_whose_rows_are_all_skipped_says_why():
    with pytest.raises(InputError, match=r"line 2: not a pupil.*Teacher"):
        read("Name,Role\nJo Pell,Teacher")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (LIST + "Mr. Drewitt", [5]),
        (LIST + "Jo Pell - left", [5]),
        (ROLES + "Al Pell,Bursar", [6]),
        (TABLE + "\nAcme Software,", [7]),
        (LIST + "\nBest Wishes\nJo Pell", [6, 7]),
        ("Lions\nAva Marlow\nBen Okafor\nCy Ho\n\nTigers\nDi Oo\nEd Wu\nFay Li", [1, 6]),
        ("Name,Age,Sex\nAva,8,F\n\nBen,8,M\nCy,8,M\nDi,8,F", []),
        ("Name,Attendance\nAva,Present\nBen,Absent", [3]),
        ("Ava Marlow\nBen Okafor\nCara Wind\nEli Fenn\n王小明", []),
    ],
)
def test_rows_that_may_not_belong_are_read_with_a_doubt(text, lines):
    assert [line for line, _ in doubts_of(read(text))] == lines


def test_the_advice_about_a_repeated_name_works():
    found = read("Sam Lee\nJo Pell\nSam Lee")
    assert doubts_of(found)[0][1].endswith('`absent` "Sam Lee (2)".')
    assert found.names_without("Sam Lee (2)") == ["Sam Lee", "Jo Pell"]


def test_a_list_that_was_pasted_in_pieces_loses_nobody():
    first = ["1. Amelia Jones", "2. Oliver Smith", "3. Isla Reid", "4. mohammed khan", "5. Jo Pell"]
    rest = [f"{letter}ana Oak" for letter in "BDFHJKLMNRST"]
    found = read("\n".join(["Name", *first, "", *rest, "• Leo Nguyen"]))
    assert names_of(found) == [name[3:] for name in first] + rest + ["Leo Nguyen"]
    assert len(doubts_of(found)) <= 1


def test_a_bullet_in_a_table_is_not_part_of_the_name():
    assert names_of(read("Name,Age\nAva Li,7\n• Leo Nguyen,8")) == ["Ava Li", "Leo Nguyen"]
