"""Which two games `odds --against` sets side by side."""

import json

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
