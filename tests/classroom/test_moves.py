import json

import pytest

NAMES = ["Ava", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


@pytest.fixture
def teams(dicepress, write):
    write("class.txt", "\n".join(NAMES))

    def teams(options=""):
        return json.loads(dicepress.output(f"teams --json --roster class.txt {options}"))["teams"]

    return teams


def test_a_move_moves_nobody_else(teams):
    first, second, third = teams()
    assert teams(f"--move {first[1]}:3") == [[first[0], *first[2:]], second, [*third, first[1]]]


def test_with_everybody_placed_an_absence_moves_nobody(teams):
    before = teams()
    moves = [f"--move {name}:{at}" for at, team in enumerate(before, start=1) for name in team]
    after = teams(f"{' '.join(moves)} --absent Ava")
    assert after == [[name for name in team if name != "Ava"] for team in before]


def test_the_teachers_own_teams_go_by_name(dicepress, write):
    write("own.csv", "Name,Team\nAva,Owls\nBen,Owls\nCy,Bats\nDee,Bats\nEli,Bats")
    shown = dicepress.output("teams --roster own.csv --move eli:owls")
    assert "Owls: Ava, Ben, Eli\nBats: Cy, Dee\n" in shown
    assert 'Did you mean "Owls"?' in dicepress.problem("teams --roster own.csv --move Eli:Owl")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--move Ava", 'Write it like "Ava:3"'),
        ("--move Avva:1", 'Did you mean "Ava"?'),
        ("--move Ava:1 --move Ava:2", "moved to two teams"),
        ("--move Ava:0", "no team called"),
    ],
)
def test_a_bad_move_is_refused(dicepress, teams, options, message):
    assert message in dicepress.problem(f"teams --roster class.txt {options}")
