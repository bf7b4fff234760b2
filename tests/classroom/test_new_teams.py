"""`--new-teams` and `--team-count`. Repeats are counted here, from the teams that are shown."""

import json
from itertools import combinations

import pytest

from tests.pdfs import Pdf

NAMES = [f"Kid{first}{second}" for first in "abcd" for second in "abcdefgh"]


@pytest.fixture
def teams(dicepress, write):
    def teams(size, options):
        write("class.txt", "\n".join(NAMES[:size]))
        return json.loads(dicepress.output(f"teams --roster class.txt --json {options}"))

    return teams


def pairs(data):
    return {frozenset(pair) for team in data["teams"] for pair in combinations(team, 2)}


def table_of(data):
    return {name: at for at, team in enumerate(data["teams"]) for name in team}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("seed", range(1, 13))
def test_twenty_four_in_fours_have_no_repeat_for_four_weeks(teams, seed):
    options = f"--team-size 4 --seed {seed} --new-teams --week"
    weeks = [teams(24, f"{options} {week}") for week in range(1, 5)]
    assert len(set().union(*map(pairs, weeks))) == 4 * 6 * 6
    assert all(sorted(table_of(week)) == NAMES[:24] for week in weeks)


def test_twenty_five_in_fives_meet_everyone_once_in_six_weeks(teams):
    weeks = [teams(25, f"--new-teams --week {week}") for week in range(1, 7)]
    assert len(set().union(*map(pairs, weeks))) == 25 * 24 // 2


def test_the_first_week_has_the_usual_teams(teams):
    assert teams(27, "--new-teams --week 1")["teams"] == teams(27, "")["teams"]


def test_it_says_how_many_pairs_meet_again(teams, dicepress):
    """Twelve in fours: a new team of four must take two from one of the three old ones."""
    first, second = (teams(12, f"--team-size 4 --new-teams --week {week}") for week in (1, 2))
    assert len(pairs(first) & pairs(second)) == second["repeats"] == 3
    said = dicepress.run("teams --roster class.txt --team-size 4 --new-teams --week 2").stderr
    assert "3 repeats" in said


def test_apart_and_together_hold_every_week(teams):
    options = '--apart "Kidaa+Kidab+Kidac" --together "Kidba+Kidbb" --together "Kidbb+Kidca"'
    for week in range(1, 9):
        data = teams(27, f"{options} --new-teams --week {week}")
        table = table_of(data)
        assert len({table[name] for name in ("Kidaa", "Kidab", "Kidac")}) == 3
        assert table["Kidba"] == table["Kidbb"] == table["Kidca"]
        assert sorted(map(len, data["teams"])) == [4, 4, 4, 5, 5, 5]
        assert data["repeats"] == 0 or week > 2


@pytest.mark.parametrize("week", [1, 4])
def test_an_absence_moves_nobody_else(teams, week):
    options = f'--apart "Kidaa+Kidab" --new-teams --week {week}'
    everyone = table_of(teams(27, options))
    today = table_of(teams(27, f"{options} --absent Kidaa --absent Kidcd"))
    assert today == {name: at for name, at in everyone.items() if name not in ("Kidaa", "Kidcd")}


def test_the_lists_own_teams_are_the_first_week(dicepress, write):
    rows = [f"{name},{'BCHR'[at % 4]}ats" for at, name in enumerate(NAMES[:16])]
    write("own.csv", "\n".join(["Name,Team", *rows]))
    line = "teams --roster own.csv --json"
    own, second = (
        json.loads(dicepress.output(line + more)) for more in ("", " --new-teams --week 2")
    )
    assert pairs(own).isdisjoint(pairs(second))


@pytest.mark.parametrize("command", ["worksheet", "pack"])
def test_the_sheets_have_the_teams_that_are_shown(teams, dicepress, command):
    options = "--team-count 7 --new-teams --week 3"
    shown = teams(27, options)["teams"]
    path = dicepress.output(f"{command} on-par --roster class.txt {options}").split()[0]
    pages = [page for page in Pdf.open(path).pages if "Team score sheet" in page and "Kid" in page]
    assert [{name for name in NAMES if name in page} for page in pages] == list(map(set, shown))


@pytest.mark.parametrize(("tables", "sizes"), [(4, [7, 7, 7, 6]), (9, [3] * 9)])
def test_a_team_for_each_table(teams, tables, sizes):
    assert list(map(len, teams(27, f"--team-count {tables}")["teams"])) == sizes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            "--team-count 2",
            "--team-count: 27 players cannot make 2 teams of 1 to 12. Use a number from 3 to 27.",
        ),
        ("--team-count 28", "Use a number from 3 to 27."),
        ("--new-teams", "Add --week."),
    ],
)
def test_what_cannot_be_done_is_refused(dicepress, options, message):
    assert message in dicepress.problem(f"teams --players 27 {options}")


def test_a_size_and_a_count_cannot_both_be_given(dicepress):
    assert dicepress.run("teams --players 27 --team-count 6 --team-size 4").exit_code == 2


def test_a_pupil_who_is_left_alone_is_named(teams, dicepress):
    (first, second), *_ = teams(8, "--team-size 2 --new-teams --week 2")["teams"]
    line = f"teams --roster class.txt --team-size 2 --new-teams --week 2 --absent {first}"
    assert f'To join Team 2, use --move with "{second}:2".' in dicepress.run(line).stderr
    assert "alone" not in dicepress.run(f"{line} --move {second}:2").stderr
