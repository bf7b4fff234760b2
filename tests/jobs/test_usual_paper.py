"""The locale's variables choose the paper in POSIX's order. An empty one counts as unset."""

from itertools import product

import pytest

from dicepress import Source, make
from tests.pdfs import Pdf

STRONGEST_FIRST = ("LC_ALL", "LC_PAPER", "LANG")
WIDTHS = {"en_US.UTF-8": 612, "en_GB.UTF-8": 595}
GAME = Source("game.yaml", b"family: par\nrounds: 2")


@pytest.mark.parametrize("values", [one for one in product(["", *WIDTHS], repeat=3) if any(one)])
def test_the_strongest_variable_that_is_set_chooses_the_paper(monkeypatch, values):
    for variable, value in zip(STRONGEST_FIRST, values, strict=True):
        monkeypatch.setenv(variable, value)
    (data,) = make("worksheet", GAME).files.values()
    assert round(Pdf(data).size()[0]) == WIDTHS[next(filter(None, values))]
