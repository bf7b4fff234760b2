"""The guides' charts agree with their text, and the dot plots have a place for every result."""

from itertools import pairwise

import pytest

from tests.seeing import diagrams, readers
from tests.seeing.sight import pages_of

RESULTS_ONLY = "--players 9 --without guide --without key --without debrief --without rule-cards"


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("options", "step"),
    [
        ("on-par", 1),
        ("on-par --variant over-under", 1),
        ("on-par --variant second-chance", 1),
        ("on-par --die d4", 1),
        ("on-par --die d20", 1),
        ("ten-thousand", 50),
        ("farkle", 50),
    ],
)
def test_the_striped_bars_are_exactly_the_range_in_the_text(look, options, step):
    page = readers.chart_page(look(f"guide {options}"))
    striped = [readers.ends_of(bar.label) for bar in diagrams.bars(page) if bar.is_striped]
    assert (striped[0][0], striped[-1][1]) == readers.striped_range(page.text)
    assert all(start == end + step for (_, end), (start, _) in pairwise(striped))


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_most_turns_that_bank_are_in_the_striped_bars(look, game):
    bust, *bars = diagrams.bars(readers.chart_page(look(f"guide {game}")))
    assert (bust.label, bust.is_striped) == ("Bust", False)
    striped = [bar.shape.height for bar in bars if bar.is_striped]
    assert sum(striped) > sum(bar.shape.height for bar in bars) / 2


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("size", ["", "--text-size 24"])
@pytest.mark.parametrize(
    ("options", "results"),
    [
        # The worst game rolls as far from each par as it can: 24 with one die, and 45 with two.
        ("on-par", range(24 + 45 + 1)),
        # The rolls add up to anything from 18 to 108, and the pars to 78.
        ("on-par --variant over-under", range(18 - 78, 108 - 78 + 1)),
        ("on-par --die d6 --die d8", range(0, 101, 5)),  # fair points
        ("ten-thousand", range(0, 20_001, 50)),
        ("farkle", range(0, 20_001, 50)),
    ],
)
def test_each_result_has_just_one_column_of_the_dot_plot(dicepress, options, results, size):
    _, teacher = dicepress.pack(f"{options} {RESULTS_ONLY} {size}")
    (page,) = (page for page in pages_of(teacher) if "Class dot plot" in page.text)
    labels, heights = zip(*diagrams.dot_plot(page), strict=True)
    columns = [readers.ends_of(label) for label in labels]
    assert (columns, len(set(heights))) == (sorted(columns), 1)
    for result in results:
        assert sum(low <= result <= high for low, high in columns) == 1, result
