"""A class's dots and the theory's bars are read against one axis, and a slide is one page."""

import icepool
import pytest

from tests.pdfs import Box
from tests.seeing import diagrams, readers
from tests.seeing.sight import pages_of

TOTAL = sum(
    (abs((1 if par <= 6 else 2) @ icepool.d6 - par) for par in range(1, 13)), icepool.Die([0])
)
GAMES = [28, 29, 30, 30, 35, 22, 41, 31, 27, 33, 26, 38]


def height_of_one(page, bars):
    """From the numbers at the left of the bars."""
    left, bottom = bars[0].shape.box.left, bars[0].shape.box.bottom
    marks = {
        int(words.text): words.box.middle[1]
        for words in page.words
        if words.text.isdecimal()
        and words.box.right < left
        and -8 < words.box.middle[1] - bottom < 130
    }
    assert marks[0] == pytest.approx(bottom, abs=3)
    return (marks[max(marks)] - marks[0]) / max(marks)


@pytest.mark.parametrize(
    ("line", "games", "axis"),
    [
        ("results on-par " + " ".join(map(str, GAMES)), 12, "Number of games"),
        ("results on-par --slide " + " ".join(map(str, GAMES)), 12, "Number of games"),
        ("results on-par --slide", 100, "Games out of 100"),
        ("odds on-par --out odds.pdf", 100, "Games out of 100"),
    ],
)
def test_a_bar_is_as_tall_as_the_games_that_it_expects(dicepress, line, games, axis):
    page = pages_of(dicepress.pdf(line))[0]
    assert axis in page.text and "Total for one game" in page.text
    bars = diagrams.bars(page)
    unit = height_of_one(page, bars)
    for bar in bars:
        low, high = readers.ends_of(bar.label)
        expected = games * (TOTAL.probability("<=", high) - TOTAL.probability("<", low))
        assert bar.shape.height / unit == pytest.approx(float(expected), rel=0.02, abs=0.01)


def test_the_nth_dot_of_a_column_is_level_with_n(dicepress):
    page = pages_of(dicepress.pdf("results on-par " + " ".join(map(str, GAMES))))[0]
    bars = diagrams.bars(page)
    unit = height_of_one(page, bars)
    for bar in bars:
        low, high = readers.ends_of(bar.label)
        (x, _), bottom = bar.shape.box.middle, bar.shape.box.bottom
        spots = [
            (x - 3, bottom + row * unit - 3, x + 3, bottom + row * unit + 3) for row in range(1, 5)
        ]
        dots = [page.darkness(Box(*spot)) > 0.9 for spot in spots]
        count = sum(low <= total <= high for total in GAMES)
        assert dots == [row <= count for row in range(1, 5)]


@pytest.mark.wide_except(3)
@pytest.mark.parametrize("size", [18, 24, 36])
@pytest.mark.parametrize(
    "options",
    [
        "28 30 --paper letter",
        "28 30 --language fr --language es",
        "-15 -20 --variant over-under --language ar --language fr",
        "55 80 --die d6 --die d20 --language zh --language en",
        "240 --die d% --rounds 12 --variant best-of-two",
        "9 --variant nudge --variant hole-in-one --variant drop-worst --variant individual "
        f"--school '{'Saint Mary ' * 9}' --set 'title={'A long name ' * 8}'",
    ],
)
def test_a_slide_is_one_page_with_its_chart(dicepress, options, size):
    (page,) = pages_of(dicepress.pdf(f"results on-par --slide --text-size {size} {options}"))
    assert len([shape for shape in page.shapes if shape.is_rectangle]) >= 3
