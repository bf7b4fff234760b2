"""Files in the layouts of real exports, through the command line. The names are invented."""

import json
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("awkward")
CASES = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def cases_with(key):
    return [name for name, case in CASES.items() if key in case]


def teams(dicepress, name, *more):
    options = CASES[name].get("options", [])
    return json.loads(dicepress.output("teams --json --roster", FILES / name, *options, *more))


@pytest.mark.parametrize("name", cases_with("players"))
def test_players(dicepress, name):
    assert teams(dicepress, name)["players"] == CASES[name]["players"]


@pytest.mark.parametrize("name", cases_with("teams"))
def test_teams(dicepress, name):
    assert teams(dicepress, name)["teams"] == CASES[name]["teams"]


@pytest.mark.parametrize("name", cases_with("never_printed"))
def test_what_is_private_is_on_no_page(dicepress, name):
    for pdf in dicepress.pack("on-par --roster", FILES / name):
        assert not [word for word in CASES[name]["never_printed"] if word in pdf.text]


def test_the_account_as_json(dicepress):
    answer = teams(dicepress, "polish-cp1250.csv")
    assert answer["read_as"] == {
        "encoding": "cp1250",
        "tab": None,
        "header_row": 1,
        "columns": {"name": "Name"},
    }
    (doubt,) = answer["doubts"]
    assert doubt["line"] == 2
    assert "Łucja Wrębska" in doubt["message"]
    assert "--encoding " in doubt["message"]
    assert teams(dicepress, "polish-cp1250.csv", "--encoding", "cp1250")["doubts"] == []


def test_teams_shows_the_whole_account(dicepress, write):
    write("a.csv", "Spring\nName,Class\nAva,3A\nBen (IEP),3A\nCy,3B\nDi,3B\nTotal,4\n")
    assert dicepress.output("teams --roster a.csv --class 3a").splitlines()[2:] == [
        "",
        'Read 2 pupils from a.csv, under "Name".',
        "Encoding: utf-8",
        "Header: line 2",
        'Columns: "Name" (name), "Class" (class)',
        "On sheets: Ava, Ben",
        "Skipped line 1: above the header",
        "Skipped line 7: a summary row",
        "Skipped 2 rows of other classes.",
        'Check line 4: the words after "Ben" are taken for a note, and are not printed. '
        "To act on them, use --absent, --apart or --for. "
        'To print them, use --name, or a "Print name" column.',
    ]


@pytest.mark.parametrize("command", ["worksheet", "pack"])
def test_a_printing_command_says_how_many_it_read_and_then_its_doubts(dicepress, write, command):
    write("a.txt", "Maths Club\nAva\nBen\nCy\nDi\n")
    assert dicepress.run(f"{command} on-par --roster a.txt").stderr.splitlines()[:2] == [
        "Read 4 pupils from a.txt.",
        'a.txt:1: "Maths Club" is skipped as a title or footer. '
        "If it is a pupil, start the names there, with --header-row 0.",
    ]


def test_class_repeats(dicepress, write):
    write("a.csv", "Name,Class\nAva,3A\nBen,3B\nCy,3C\n")
    answer = json.loads(dicepress.output("teams --json --roster a.csv --class 3A --class 3C"))
    assert (answer["players"], answer["doubts"]) == (["Ava", "Cy"], [])


@pytest.mark.parametrize(
    "option", ["--tab A", "--encoding cp1250", "--header-row 0", "--name-order given-first"]
)
def test_a_choice_about_a_list_needs_a_list(dicepress, option):
    assert "Add --roster" in dicepress.problem(f"teams --players 4 {option}")


def test_a_choice_that_does_not_fit_the_file_is_said_to_do_nothing(dicepress, write):
    write("a.txt", "Ava\nBen\nCy\nDi\n")
    assert "not a workbook" in dicepress.run("teams --roster a.txt --tab 3A").stderr
