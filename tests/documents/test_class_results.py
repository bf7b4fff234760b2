"""A slide names the best teams, and the page of results asks what its chart can answer."""

import re

import pytest

from tests.seeing.sight import pages_of

DICE = "--die d6 --die d8 --die d20"
FAIR_POINTS = "70 35 95 55 60 20 80 40 65 20 85 40"


@pytest.fixture
def slide(dicepress, write):
    def slide(lines, options=""):
        write("totals.txt", "\n".join(lines))
        return dicepress.pdf(f"results on-par --totals totals.txt --slide {options}")

    return slide


def test_the_winner_comes_first_and_a_file_has_no_last_total(slide):
    (page,) = slide(["Owls: 27", "Bats: 22", "Foxes: 31", "Moles: 35"]).pages
    assert "1 Bats Winner · Total 22 2 Owls Total 27 3 Foxes Total 31" in page
    assert "Moles" not in page and "last total" not in page


def test_a_tie_shares_a_place_and_a_team_counts_once(slide):
    (page,) = slide(["Owls: 30 22", "Bats: 22 23", "Foxes: 31 40", "Moles: 35 36"]).pages
    assert "1 Owls, Bats Winner · Total 22 3 Foxes Total 31" in page
    assert "Each team’s best game counts." in page


def test_the_most_fair_points_win(slide):
    (page,) = slide(["Owls: 20", "Bats: 85"], DICE).pages
    assert "1 Bats Winner · Fair points 85 2 Owls Fair points 20" in page


def test_only_a_typed_total_is_the_last(dicepress, slide):
    assert "last total" not in slide(["27", "35"]).text
    assert "Our last total, 35," in dicepress.pdf("results on-par 27 35 --slide").text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("size", [18, 36])
@pytest.mark.parametrize("options", ["", "--language ar --language fr --paper letter"])
@pytest.mark.parametrize("different_totals", [1, 10])
def test_thirty_long_names_leave_one_page_with_chart_and_winner(
    slide, size, options, different_totals
):
    name = "The Wonderful Wombats of Room Twelve " * 2
    lines = [f"W{team}x {name}: {20 + team % different_totals}" for team in range(30)]
    pdf = slide(lines, f"--text-size {size} {options}")
    (page,) = pages_of(pdf)
    assert "W0x" in pdf.text
    assert len([shape for shape in page.shapes if shape.is_rectangle]) >= 3


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("options", ["", "--text-size 24"])
@pytest.mark.parametrize(
    ("game", "totals"), [(DICE, FAIR_POINTS), ("", "28 35 22 31"), ("", "19 24 30 37 44 " * 8)]
)
def test_the_range_asked_about_is_whole_columns(dicepress, game, totals, options):
    text = dicepress.pdf(f"results on-par {game} {totals} {options}").text
    columns = re.findall(r"(\d+)– ?(\d+)", text)
    low, high = re.search(r"games are from (\d+) to (\d+)\?", text).groups()
    starts, ends = zip(*columns, strict=True)
    assert low in starts and high in ends and (low, high) != (starts[0], ends[-1])
    inside = sum(int(low) <= int(total) <= int(high) for total in totals.split())
    assert f"{inside} of our {len(totals.split())}." in text


@pytest.mark.parametrize(
    ("line", "is_flat"),
    [(f"{DICE} {FAIR_POINTS}", True), ("28 35", False), ("--die d2 --die d3 --rounds 2 50", False)],
)
def test_a_flat_theory_is_explained(dicepress, line, is_flat):
    assert ("bars are almost flat" in dicepress.pdf(f"results on-par {line}").text) == is_flat
