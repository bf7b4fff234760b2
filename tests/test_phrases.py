from fractions import Fraction

import pytest

from generator import phrases


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (phrases.number(-10000), "−10,000"),
        (phrases.decimal(-0.01), "0.0"),
        (phrases.counted(1, "die", "dice"), "1 die"),
        (phrases.counted(0, "round"), "0 rounds"),
        (phrases.listed([1]), "1"),
        (phrases.listed([1, 2, 3], "or"), "1, 2 or 3"),
        (phrases.percent(Fraction(1, 5000), 1), "under 0.1%"),
        (phrases.percent(Fraction(4999, 5000)), "over 99%"),
        (phrases.percent(1), "100%"),
        (phrases.one_in(Fraction(1, 36)), "1 in 36"),
        (phrases.one_in(Fraction(5, 705277476864)), "about 1 in 141 billion"),
    ],
)
def test_wording(found, expected):
    assert found == expected
