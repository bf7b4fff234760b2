"""A saved list is replaced only while it holds nothing that a teacher would lose."""

import csv
from pathlib import Path

import pytest
import xlsxwriter

SAVED = [["Team", "First name", "Last name"], ["1", "Ava", "Lee"], ["1", "Ben", "Roy"]]
HEADER, AVA, BEN = SAVED
ADDED_TO = {
    "a column": [[*HEADER, "Notes"], [*AVA, "shy"], BEN],
    "a column in front": [["Notes", *HEADER], ["shy", *AVA], ["", *BEN]],
    "a note with no header": [HEADER, AVA, [*BEN, "shy"]],
    "a note further off": [HEADER, [*AVA, "", "", "shy"], BEN],
    "a title": [["Spring term"], *SAVED],
}
SAVE = "teams --name Cy --name Dee --out"


def saved(ending, *tabs):
    path = Path(f"teams.{ending}")
    if ending == "csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(*tabs)
        return path
    with xlsxwriter.Workbook(path) as workbook:
        for rows in tabs:
            sheet = workbook.add_worksheet()
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
    return path


def assert_is_kept(dicepress, path):
    before = path.read_bytes()
    assert "left as it is" in dicepress.problem(SAVE, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_list_as_it_was_saved_is_replaced(dicepress, ending):
    path = saved(ending, SAVED)
    dicepress.output(SAVE, path)
    teams = dicepress.output("teams --roster", path)
    assert ("Cy" in teams, "Ava" in teams) == (True, False)


@pytest.mark.parametrize("added", ADDED_TO)
@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_list_with_something_added_is_kept(dicepress, ending, added):
    assert_is_kept(dicepress, saved(ending, ADDED_TO[added]))


def test_a_workbook_with_another_tab_is_kept(dicepress):
    assert_is_kept(dicepress, saved("xlsx", SAVED, [["Marks"], ["7"]]))
