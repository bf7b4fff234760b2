"""How often a class gets a total as good as its best, against every way that the dice can fall."""

import re
from itertools import product

import pytest


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("sides", "pars", "totals"),
    [
        (6, [1], [0]),
        (6, [1], [2]),
        (6, [1], [4, 1, 1, 3]),
        (6, [1], [5, 5]),
        (6, [1, 3], [0, 8]),
        (6, [1, 3], [6, 2, 4]),
        (6, [1, 3], [3, 3]),
        (4, [1, 2, 4], [7, 2]),
    ],
)
def test_the_chance_of_the_best_total_is_that_of_every_roll(dicepress, sides, pars, totals):
    games = [
        sum(abs(roll - par) for roll, par in zip(rolls, pars, strict=True))
        for rolls in product(range(1, sides + 1), repeat=len(pars))
    ]
    as_good = [min(played) <= min(totals) for played in product(games, repeat=len(totals))]
    line = f"results on-par --die d{sides} --set 'rounds={pars}'"
    _, answers = dicepress.pdf(line, *totals).pages
    assert f"Our best total is {min(totals)}." in answers
    printed = re.search(r"that good, or better, (\S+)% of the time", answers)[1]
    assert printed == f"{100 * sum(as_good) / len(as_good):.0f}"
