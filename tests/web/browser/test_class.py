"""The class: its list, its table and its teams."""

import io
import re
import zipfile

import pytest

from tests.pdfs import Pdf
from tests.web.browser.teacher import NAMES


def test_absence_shuffling_and_moving_reach_the_pdf(teacher, dicepress, write):
    write("class.txt", NAMES)
    teacher.type("Your class", NAMES)
    first_teams = teacher.teams
    teacher.press("Shuffle the teams")
    assert teacher.teams != first_teams
    shuffled = teacher.teams
    teacher.tick("Cy Ray is away")
    assert teacher.teams == [[name for name in team if name != "Cy Ray"] for team in shuffled]
    teacher.press("Even up the teams")
    (mover, *stayers), others = teacher.teams
    teacher.page.get_by_label(f"Team of {mover}").select_option("Team 2")
    assert teacher.teams == [stayers, [*others, mover]]
    line = f'worksheet on-par --roster class.txt --seed 2 --absent Cy --move "{mover}:2"'
    assert teacher.download()[1].pages == dicepress.pdf(line).pages
    teacher.tick(f"{others[0]} is away")
    assert teacher.teams == [stayers, [*others[1:], mover]]
    teacher.type("Your class", NAMES.replace("Cy Ray\n", ""))  # who was ticked as away
    assert teacher.teams == [stayers, [*others[1:], mover]]


def test_a_download_that_is_pressed_before_the_preview_still_leaves_out_who_is_away(teacher):
    teacher.type("Your class", NAMES)
    teacher.tick("Zebedee Quill is away")
    teacher.choose("Debrief cards")
    teacher.wait()
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("radio", name="Team sheets").evaluate(
            "(radio) => { radio.click(); document.getElementById('download-0').click(); }"
        )
    printed = Pdf.open(download.value.path()).text
    assert ("Ava" in printed, "Zebedee" in printed) == (True, False)


def test_the_account_shows_doubts_and_the_columns_can_be_corrected(teacher, write):
    teacher.type("Your class", "Room 4:\nAva (IEP)\nBen")
    account = teacher.read("#account")
    assert re.search(r"Read 2 pupils.*Line 2: .*a note.*Line 1: a heading", account)
    teacher.drop(write("pets.csv", "Pet;Who;Kin\nRex;Ava;Li\nTib;Ben;Oak"))
    assert "not clear which" in teacher.read("#roster-remarks")
    assert "1+2" not in teacher.read("#roster-remarks")
    teacher.press("What each column is")
    teacher.select("Column 2: Who", "First name")
    teacher.select("Column 3: Kin", "Surname")
    teacher.press("Line of the headings: 1")
    assert teacher.teams == [["Ava", "Ben"]]
    assert "under “Who” and “Kin”" in teacher.read("#account")


def test_a_lesson_for_each_class_with_wishes_and_large_print(teacher, dicepress, write):
    rows = [f"{name},{'3A' if at < 8 else '3B'}" for at, name in enumerate(NAMES.splitlines())]
    teacher.choose("Whole lesson")
    teacher.drop(write("year.csv", "\n".join(["Name,Class", *rows])))
    teacher.tick("A pack for each class")
    teacher.type("Week", "2")
    teacher.wait()
    teacher.unfold("Keep pupils apart")
    teacher.select("Keep apart: a pupil", "Ava Li")
    teacher.select("Keep apart: and", "Ben Oak")
    teacher.press("Add to: Keep apart")
    teacher.unfold("Class table")
    teacher.select("Print size for Cy Ray", "18 pt")
    assert "for 2 classes" in teacher.read("#status")
    archive = zipfile.ZipFile(io.BytesIO(teacher.save("Download all")[1]))
    line = "--roster year.csv --each-class --week 2 --apart Ava+Ben --for Cy:text-size=18"
    paths = dicepress.output(f"pack on-par {line} --out made").splitlines()
    assert {f"made/{name}": Pdf(archive.read(name)).pages for name in archive.namelist()} == {
        path: Pdf.open(path).pages for path in paths
    }


def test_saved_teams_open_again(teacher, write):
    teacher.type("Your class", NAMES)
    teacher.wait()
    teacher.press("Shuffle the teams")
    teams = teacher.teams
    saved = write(*teacher.save("Save the teams"))
    teacher.press("Start again")
    teacher.drop(saved)
    assert teacher.teams == teams


@pytest.mark.parametrize(
    ("button", "ending"), [("Save the teams", ".xlsx"), ("Save as CSV", ".csv")]
)
def test_a_pupil_who_was_saved_as_away_comes_back_to_her_team(teacher, write, button, ending):
    teacher.type("Your class", NAMES)
    teams = teacher.teams
    name = teams[0][0]
    teacher.tick(f"{name} is away")
    teacher.wait()
    saved = write(*teacher.save(button))
    assert saved.suffix == ending
    teacher.press("Start again")
    teacher.drop(saved)
    assert "1 away" in teacher.read("#account")
    assert name not in teacher.sheet
    teacher.tick(f"{name} is away", False)
    assert list(map(set, teacher.teams)) == list(map(set, teams))
    assert name in teacher.sheet


def test_those_whom_the_list_keeps_apart_are_shown(teacher, write):
    rows = "Name,Keep apart\nAva,1\nBen,\nCy,1\nDi,\nEd,\nFlo,\nGus,\nHal,"
    teacher.drop(write("class.csv", rows))
    assert "From your list: Ava and Cy" in teacher.read("[data-control=apart]")


def paste_and_open_the_table(teacher, text):
    teacher.type("Your class", text)
    teacher.wait()
    teacher.unfold("Class table")


def away(teacher):
    teacher.wait()
    return teacher.page.locator(".team.away bdi").all_text_contents()


def test_the_table_corrects_each_pupil(teacher, dicepress, write):
    teacher.choose("Ten Thousand")
    paste_and_open_the_table(
        teacher, "Name,Print language,Print size\nAva,French,18\nBen,,\nCy,,\nDi,,"
    )
    assert teacher.page.get_by_label("Language for Ava").input_value() == "fr"
    teacher.select("Print size for Ava", "Usual")
    teacher.select("Language for Ben", "Español")
    teacher.select("Print size for Ben", "24 pt")
    teacher.page.get_by_label("Name to print for Cy").press_sequentially("Little ", delay=120)
    teacher.type("Age for Cy", "6")
    teacher.tick("Di is a pupil", False)
    rows = "Ava,French,,,\nBen,Spanish,24,,\nCy,,,Little Cy,6"
    write("class.csv", f"Name,Print language,Print size,Print name,Age\n{rows}")
    made = dicepress.pdf("worksheet ten-thousand --roster class.csv")
    assert teacher.download()[1].pages == made.pages
    assert "Little Cy" in made.text


def test_a_skipped_line_can_be_a_pupil(teacher):
    paste_and_open_the_table(teacher, "Ava\nBen\nTotal\nCy")
    assert teacher.teams == [["Ava", "Ben", "Cy"]]
    teacher.page.get_by_label("Total is a pupil").click()
    assert teacher.teams == [["Ava", "Ben", "Total", "Cy"]]
    teacher.type("Your class", "Di\nAva\nBen\nTotal\nCy")
    assert teacher.teams == [["Di", "Ava", "Ben", "Total", "Cy"]]


def test_one_switch_shortens_every_name(teacher):
    teacher.type("Your class", "Ava Lowe\nBen Oak\nAva Kim")
    teacher.tick("First names only")
    assert teacher.teams == [["Ava L.", "Ben", "Ava K."]]
    assert "Oak" not in teacher.sheet


def test_with_each_class_an_absence_moves_nobody_and_a_pupil_can_be_in_two(teacher, write):
    rows = [
        f"{name},{group},{group}{at}"
        for group in "AB"
        for at, name in enumerate(["Al", "Bo", "Cy", "Di", "Ed", "Fi", "Gil"])
    ]
    rows += ["Zed,A,z", "Zed,B,z"]
    teacher.choose("Whole lesson")
    teacher.drop(write("year.csv", "\n".join(["Name,Class,Student ID", *rows])))
    teacher.tick("A pack for each class")
    before = teacher.teams
    assert sum(team.count("Zed") for team in before) == 2
    teacher.tick("Zed is away")
    assert teacher.teams == [[name for name in team if name != "Zed"] for team in before]
    teacher.tick("Zed is away", False)
    assert teacher.teams == before
    teacher.select("Team of Zed", "A: Team 2" if "Zed" in before[0] else "A: Team 1")
    assert teacher.teams[:2] != before[:2]
    assert teacher.teams[2:] == before[2:]
    assert len(zipfile.ZipFile(io.BytesIO(teacher.save("Download all")[1])).namelist()) == 4


def test_a_saved_list_comes_before_earlier_ticks_moves_and_a_team_size(teacher, write):
    teacher.type("Your class", NAMES)
    teacher.type("Players in a team", "3")
    teacher.tick("Cy Ray is away")
    teacher.select("Team of Ava Li", "Team 3")
    names = NAMES.splitlines()
    rows = [f"{name},{'Owls' if at < 7 else 'Bats'}" for at, name in enumerate(names)]
    teacher.drop(write("teams.csv", "\n".join(["Name,Team", *rows])))
    assert sorted(teacher.teams) == [names[:7], names[7:]]
    teacher.tick("Mix up the list’s own teams")
    assert list(map(len, teacher.teams)) == [3, 3, 3]


def test_two_quick_moves_both_hold(teacher):
    teacher.type("Your class", NAMES)
    (first, second, *others), other_team = teacher.teams
    teacher.page.evaluate(
        """(names) => names.forEach((name) => {
            const menu = document.querySelector(`[aria-label="Team of ${name}"]`);
            menu.value = "2";
            menu.dispatchEvent(new Event("change"));
        })""",
        [first, second],
    )
    assert list(map(set, teacher.teams)) == [set(others), {*other_team, first, second}]


@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_tick_follows_its_pupil_through_edits_and_goes_to_no_other_class(teacher, between):
    names = NAMES.replace("\n", between)
    teacher.type("Your class", names)
    teacher.tick("Cy Ray is away")
    teacher.type("Your class", names := names.replace("Cy Ray", "Cy Wray"))
    assert away(teacher) == ["Cy Wray"]
    teacher.type("Your class", f"Ida Noon{between}{names}")
    assert away(teacher) == ["Cy Wray"]
    teacher.type(
        "Your class", between.join(["Jo Bell", "Kit Lowe", "Lou Day", "Cy Wray", "Mo Ash"])
    )
    assert away(teacher) == []


@pytest.mark.parametrize("printable", ["Team sheets", "Six-week course"])
def test_the_saved_teams_are_those_that_are_shown(teacher, write, printable):
    teacher.choose("Pig")  # whose teams are smaller than most
    teacher.choose(printable)
    teacher.type("Your class", NAMES)
    teams = teacher.teams
    assert len(teams) == 3
    saved = write(*teacher.save("Save as CSV"))
    teacher.press("Start again")
    teacher.drop(saved)
    assert teacher.teams == teams


def test_a_course_says_what_it_does_with_own_teams_and_with_who_is_away(teacher):
    rows = [
        f"{name},{at % 2 + 1},{'' if at else 'yes'}" for at, name in enumerate(NAMES.split("\n"))
    ]
    teacher.choose("Six-week course")
    teacher.type("Your class", "\n".join(["Name,Team,Away", *rows]))
    assert "left out of every week" in teacher.read("#move-remarks")
    assert "switch on Mix up the list" in teacher.read("#mixes_own_teams-remarks")
    teacher.tick("Mix up the list’s own teams")
    assert "own teams are" not in teacher.read("main")
