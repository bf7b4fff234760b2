"""Which two games `odds --against` sets side by side."""

import json
import re

import pytest


def mean(dicepress, line, side=None):
    data = json.loads(dicepress.output(f"odds {line} --json"))
    return (data[side] if side else data)["mean"]


@pytest.mark.parametrize(
    ("line", "other_side"),
    [
        ("on-par --die d8 --variant nudge --against nudge", "on-par --die d8"),
        ("on-par --die d8 --variant nudge --against on-par --same-dice", "on-par --die d8"),
        ("on-par --die d8 --variant nudge --against on-par", "on-par"),
        ("mine.yaml --against on-par --same-dice", "on-par --die d8 --rounds 5"),
        ("on-par --die d4 --against on-par --same-dice", "on-par --die d4"),
        ("only-the-die.yaml --against on-par --same-dice", "on-par"),
    ],
)
def test_the_other_side(dicepress, write, line, other_side):
    write("mine.yaml", "extends: on-par\ndie: d8\nrounds: 5\nnudges: 1")
    write("only-the-die.yaml", "extends: on-par\ndie: d4")
    assert mean(dicepress, line, "against") == mean(dicepress, other_side)


def test_the_page_sets_two_games_of_pig_side_by_side_at_their_best(dicepress):
    text = dicepress.pdf("odds pig --set bust_on=[1,6] --against pig --out a.pdf").text
    assert re.findall(r"mean is ([\d.]+\d)", text) == ["3.2", "8.1"]  # Pig's best is 8.14


def test_a_change_that_the_odds_cannot_show_gets_a_note(dicepress):
    assert "same figures" in dicepress.run("odds pig --set target=50 --against pig").stderr
    assert "same figures" not in dicepress.run("odds pig --die d8 --against pig").stderr
