"""A class that is saved comes back whole."""

import json

import openpyxl
import pytest

from tests.classroom.lists import read_roster

LIST = (
    "First name,Last name,Age,Print size,Print name,ID\n"
    "Zoë,Müller,8,24 pt,,007\nMary Ann,de la Cruz,9,,Mimi,\n=Ava,+Li,8,,,\nBo;=Cy,@Oak,8,,,\n"
    "Suharti,,8,,,\n明,李,8,,,\nDee,Fox,8,,,\nEli,Moss,8,,,\nFay,Hill,8,,,\nLi Wei,,8,,,"
)
OPTIONS = "--absent Dee --apart Mimi+Eli --together Fay+Dee --for Eli:language=es"
each_format = pytest.mark.parametrize("saved", ["saved.xlsx", "saved.csv"])


@pytest.fixture
def teams(dicepress, write):
    write("class.csv", LIST)
    return lambda options: json.loads(dicepress.output(f"teams --json {options}"))


def team_of(name, answer):
    return next(at for at, team in enumerate(answer["teams"]) if name in team)


@each_format
def test_every_pupil_comes_back_with_all_that_was_said_of_her(teams, tmp_path, saved):
    before = teams(f"--roster class.csv --seed 5 {OPTIONS} --out {saved}")
    assert teams(f"--roster {saved}")["teams"] == before["teams"]
    classroom = read_roster(tmp_path / saved).classroom
    assert {
        pupil.name: (classroom.printed_names[pupil.identity], pupil.id, pupil.is_away, *pupil.needs)
        for pupil in classroom.pupils
    } == {
        "Zoë Müller": ("Zoë", "007", False, 24, ()),
        "Mary Ann de la Cruz": ("Mimi", "", False, None, ()),
        "=Ava +Li": ("=Ava", "", False, None, ()),
        "Bo @Oak": ("Bo", "", False, None, ()),
        "Suharti": ("Suharti", "", False, None, ()),
        "李明": ("李明", "", False, None, ()),
        "Dee Fox": ("Dee", "", True, None, ()),
        "Eli Moss": ("Eli", "", False, None, ("es",)),
        "Fay Hill": ("Fay", "", False, None, ()),
        "Li Wei": ("Li Wei", "", False, None, ()),
    }
    assert sorted(pupil.age for pupil in classroom.pupils) == [*[8] * 9, 9]


@pytest.mark.wide_except(1)
@each_format
def test_apart_and_together_hold_in_new_teams(teams, saved):
    teams(f"--roster class.csv {OPTIONS} --out {saved}")
    for seed in range(12):
        again = teams(f"--roster {saved} --present Dee --team-size 5 --seed {seed}")
        assert team_of("Mary Ann de la Cruz", again) != team_of("Eli Moss", again)
        assert team_of("Fay Hill", again) == team_of("Dee Fox", again)


@pytest.mark.wide_except(1)
@each_format
def test_one_who_is_away_is_skipped_with_a_note_and_keeps_her_team(dicepress, teams, saved):
    everybody = teams("--roster class.csv --out first.csv")
    teams(f"--roster first.csv --absent Dee --out {saved}")
    said = dicepress.run(f"worksheet on-par --roster {saved}").stderr
    assert '"Dee Fox" as away. For anyone who is back, use --present.' in said
    assert "--team-size makes new" in dicepress.run(f"teams --roster {saved} --seed 2").stderr
    assert "Dee Fox" not in teams(f"--roster {saved}")["players"]
    back = teams(f"--roster {saved} --present Dee")
    assert list(map(set, back["teams"])) == list(map(set, everybody["teams"]))


def test_a_team_that_is_all_away_is_still_a_team(teams, write):
    write("own.csv", "Name,Team\nAva,Owls\nBen,Bats\nCy,Owls\nDi,Bats")
    teams("--roster own.csv --absent Ben --absent Di --out saved.xlsx")
    back = teams("--roster saved.xlsx --present Ben --present Di")
    assert back["teams"] == [["Ava", "Cy"], ["Ben", "Di"]]


@each_format
@pytest.mark.parametrize("name", ["Sam (the tall one)", "Total", "Mr Bean", "-Jo", "Cara IEP", "7"])
def test_a_name_that_was_given_as_typed_comes_back_so(dicepress, tmp_path, saved, name):
    dicepress.output(f"teams --name Ava --name Ben --out {saved} --name", name)
    found = read_roster(tmp_path / saved)
    assert (list(found.classroom.printed_names.values()), found.report.doubts) == (
        ["Ava", "Ben", name],
        [],
    )


def test_names_may_be_typed_in_the_columns_for_apart_and_together(teams, write):
    rows = "Ava Li,Ben,\nBen Oak,,\nCy Ho,,Di Wu\nDi Wu,,\nEd Ray,Zed,\nFay Hill,,"
    write("own.csv", f"Name,Keep apart,Keep together\n{rows}")
    for seed in range(12):
        answer = teams(f"--roster own.csv --team-size 3 --seed {seed}")
        assert team_of("Ava Li", answer) != team_of("Ben Oak", answer)
        assert team_of("Cy Ho", answer) == team_of("Di Wu", answer)
        assert [doubt["line"] for doubt in answer["doubts"]] == [6]


def test_a_spreadsheet_keeps_the_accents_and_runs_nothing(teams, tmp_path):
    teams("--roster class.csv --out saved.csv")
    data = (tmp_path / "saved.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert "Zoë,Müller".encode() in data
    cells = data.decode().replace("\r\n", ",").replace(";", ",").split(",")
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    teams("--roster class.csv --out saved.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "saved.xlsx").active
    types = {cell.value: cell.data_type for row in sheet.iter_rows() for cell in row}
    assert (types["=Ava"], types["007"]) == ("s", "s")


@each_format
def test_only_a_saved_list_is_replaced_and_that_is_said(dicepress, teams, saved):
    assert "Replaced" not in dicepress.run(f"teams --roster class.csv --out {saved}").stderr
    assert "Replaced" in dicepress.run(f"teams --roster class.csv --seed 2 --out {saved}").stderr
    assert "being read" in dicepress.problem(f"teams --roster {saved} --out {saved}")
    assert "left as it is" in dicepress.problem(f"teams --roster {saved} --out class.csv")
    assert ".xlsx or .csv" in dicepress.problem("teams --roster class.csv --out saved.txt")


def test_a_saved_list_that_has_gained_a_column_is_not_replaced(dicepress, teams, write):
    write("saved.csv", "Team,First name,Last name,My notes\n1,Ava,Li,keep this")
    assert "left as it is" in dicepress.problem("teams --roster class.csv --out saved.csv")
