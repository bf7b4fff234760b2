"""A half rounds up, and nothing that is uncertain is printed as 0% or 100%."""

import json
import re
from fractions import Fraction

import pytest

from generator import phrases
from generator.rounding import exact


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (phrases.decimal(Fraction(117, 4)), "29.3"),
        (phrases.decimal(Fraction(-57, 4)), "−14.3"),
        (phrases.decimal(Fraction(5, 2), 0), "3"),
        (phrases.decimal(1.005, 2), "1.01"),  # whose float is a little less
        (phrases.decimal(Fraction(117, 4) - Fraction(1, 10**30)), "29.2"),
        (phrases.decimal(Fraction(19999, 20)), "1,000.0"),
        (phrases.percent(Fraction(1, 8)), "13%"),
        (phrases.percent(0.285), "29%"),
        (phrases.percent(Fraction(1, 16), 1), "6.3%"),
        (phrases.percent(Fraction(1, 200)), "1%"),
        (phrases.percent(Fraction(199, 200)), "over 99%"),
        (phrases.percent(Fraction(1, 10**5000)), "under 1%"),
        (phrases.percent(1 - Fraction(1, 10**5000)), "over 99%"),
        (phrases.percent(0), "0%"),
        (phrases.one_in(Fraction(2, 5)), "about 1 in 3"),
        (phrases.one_in(Fraction(1, 2_500_000)), "about 1 in 3 million"),
        (phrases.one_in(Fraction(1, 999_500_000)), "about 1 in 1 billion"),
        (phrases.one_in(Fraction(1, 10**5000)), "far less than 1 in a trillion"),
        (phrases.number(Fraction(275, 9)), "275/9"),
        (phrases.number(Fraction(10**5000 + 1, 3 * 10**5000)), "≈ 0.3333"),
    ],
)
def test_figures(found, expected):
    assert found == expected


def test_a_fraction_is_exact_for_as_long_as_python_can_read_it_back():
    longest = Fraction(1, 10**4300 - 1)
    assert Fraction(exact(longest)) == longest
    assert exact(Fraction(1, 4 * 10**4399)) == "2.5E-4400"


def test_the_mean_and_the_gap_agree_as_they_are_printed(dicepress):
    page, _ = dicepress.pdf("results on-par 28 29 30 30").pages
    assert "Our mean 29.3" in page
    assert "Our mean is 1.3 lower" in page  # than 30.6


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("totals", ["14 13 13 11 11 12 12 12", "0 " * 70, "69", "30 31 " * 60])
def test_what_can_happen_and_can_fail_is_never_0_or_100_percent(dicepress, totals):
    line = f"results on-par 20 {totals}"
    assert not re.search(r"\b(0|100)%", dicepress.pdf(line).text)
    assert 0 < json.loads(dicepress.output(f"{line} --json"))["chance_of_this_gap"] < 1


def test_a_gap_that_every_class_has_is_certain(dicepress):
    """No whole number is nearer than 31 to the mean of 30.6."""
    assert "1 game, 100% of them" in dicepress.pdf("results on-par 31").text


def test_a_win_that_cannot_happen_is_0_percent_and_a_rare_one_is_not(dicepress):
    def wins(line):
        text = dicepress.pdf(f"odds {line} --out odds.pdf").text
        return re.search(r"A wins (\S+) It is a tie (\S+) B wins (\S+)", text).groups()

    assert wins("on-par --against over-under") == ("<1%", "<1%", ">99%")
    # A scores from 0 to 5, and B from −5 to 0. They tie if A rolls a 6 and so does B.
    assert wins("on-par --set rounds=[6] --against over-under") == ("0%", "3%", "97%")
