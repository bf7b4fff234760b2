"""The figures on On Par's pages, read back and worked out again from the game's description."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, islice, product

import pytest

from tests.seeing import readers
from tests.seeing.sight import pages_of

GAMES = [("", 6, False), ("--variant over-under", 6, True), ("--die d4", 4, False)]


def score(par, roll, signed=False):
    return roll - par if signed else abs(roll - par)


def working(par, roll, signed=False):
    first, second = (roll, par) if signed or roll > par else (par, roll)
    return [first, second, first - second]


def dice_for(par, sides=6):
    return 1 if par <= sides else 2


def rolls(par, sides):
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=dice_for(par, sides))]


def chances_of_totals(sides, signed=False, pars=()):
    """Over the whole ladder, unless the pars are given."""
    ways = Counter({0: 1})
    for par in pars or range(1, 2 * sides + 1):
        before, ways = ways, Counter()
        for (total, count), roll in product(before.items(), rolls(par, sides)):
            ways[total + score(par, roll, signed)] += count
    return {total: Fraction(count, ways.total()) for total, count in sorted(ways.items())}


def percentage(chances, low, high):
    return float(100 * sum(chance for total, chance in chances.items() if low <= total <= high))


def test_the_dice_of_each_round_make_its_par(read):
    shown = readers.dice_by_par(read("worksheet on-par"))
    assert {par: (sum(faces), len(faces)) for par, faces in shown.items()} == {
        par: (par, dice_for(par)) for par in range(1, 13)
    }


@pytest.mark.parametrize("signed", [False, True])
@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_the_worked_examples_are_right(read, document, signed):
    text = read(f"{document} on-par {'--variant over-under' * signed}")
    examples = readers.worked_examples(text)
    assert {"Over", "Under"} <= {side for side, *_ in examples}
    for side, par, (roll,), shown in examples:
        assert side == ("Over" if roll > par else "Under" if roll < par else "On")
        assert shown == working(par, roll, signed)


@pytest.mark.parametrize("sides", [4, 6, 8])
def test_the_number_line_reaches_the_highest_roll(read, sides):
    sheet = read(f"worksheet on-par --die d{sides}")
    assert readers.number_line(sheet) == list(range(2 * sides + 1))


@pytest.mark.parametrize("players", [2, 4, 5, 6])
def test_the_die_goes_round_unbroken_and_each_game_has_a_new_starter(read, players):
    names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"][:players]
    sheet = read(f"worksheet on-par --games 3 --name {' --name '.join(names)}")
    seated, games = readers.seated_names(sheet), readers.rollers_by_game(sheet)
    assert (list(seated.values()), len(games)) == (names, 3)
    for starter, rounds in enumerate(games):
        assert [len(rollers) for rollers in rounds] == [1] * 6 + [2] * 6
        in_turn = [seated[letter] for rollers in rounds for letter in rollers]
        assert in_turn == list(islice(cycle(names), starter, starter + 18))


def test_fair_points_are_the_games_beaten_with_that_teams_die(dicepress):
    pdf = dicepress.pdf("worksheet on-par --players 8 --die d6 --die d8")
    pars = {6: range(1, 13), 8: [1, 2, 4, 5, 7, 8, 9, 10, 12, 13, 15, 16]}
    for sides, sheet in zip(pars, pages_of(pdf), strict=True):
        strip, chances = readers.fair_points(sheet.text), chances_of_totals(sides, pars=pars[sides])
        for total, tie in chances.items():
            beaten = sum(chance for other, chance in chances.items() if other > total) + tie / 2
            printed = next(points for up_to, points in strip if total <= up_to)
            assert abs(printed - 100 * beaten) <= 2.5, f"a total of {total} with a d{sides}"


@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
def test_the_look_up_grids(read, options, sides, signed):
    grids = readers.look_up_grids(read(f"answer-key on-par {options}"))
    assert grids == [
        {(par, roll): score(par, roll, signed) for par in pars for roll in rolls(par, sides)}
        for pars in (range(1, sides + 1), range(sides + 1, 2 * sides + 1))
    ]


@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
def test_the_sample_game_adds_up(read, options, sides, signed):
    blocks, total = readers.sample_game(read(f"answer-key on-par {options}"))
    played = [one for rounds, _ in blocks for one in rounds]
    assert [one.par for one in played] == list(range(1, 2 * sides + 1))
    for one in played:
        assert set(one.faces) <= set(range(1, sides + 1))
        assert (len(one.faces), sum(one.faces)) == (dice_for(one.par, sides), one.roll)
        assert one.working == working(one.par, one.roll, signed)
    for rounds, subtotal in blocks:
        assert subtotal == sum(score(one.par, one.roll, signed) for one in rounds)
    assert total == sum(score(one.par, one.roll, signed) for one in played)


@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
def test_the_guides_mean_and_usual_range(read, options, sides, signed):
    guide, chances = read(f"guide on-par {options}"), chances_of_totals(sides, signed)
    mean = float(sum(total * chance for total, chance in chances.items()))
    low, high = (
        next(total for total in chances if percentage(chances, min(chances), total) >= share)
        for share in (10, 90)
    )
    assert readers.mean_total(guide) == pytest.approx(mean, abs=0.051)
    assert readers.usual_totals(guide) == [round(percentage(chances, low, high)), low, high]


def test_the_guides_chart_of_totals(dicepress):
    page, chances = pages_of(dicepress.pdf("guide on-par"))[0], chances_of_totals(6)
    figures = readers.percentages_by_band(page.text)
    first, second, *_ = figures
    bands = [(start, start + second - first - 1) for start in figures]
    shares = [percentage(chances, *band) for band in bands]
    assert sum(shares) > 99
    assert list(figures.values()) == [round(share) for share in shares]

    bars = readers.bars(page)
    tallest = max(bar.height for bar in bars)
    assert [bar.height / tallest for bar in bars] == pytest.approx(
        [share / max(shares) for share in shares], abs=0.01
    )
    _, low, high = readers.usual_totals(page.text)
    for bar, (start, end) in zip(bars, bands, strict=True):
        if bar.height > 10:  # a lower one has no room to show stripes
            assert readers.is_striped(page, bar) == (low <= end and start <= high), start


@pytest.mark.parametrize(
    ("variant", "mean"),
    [("as printed", 275 / 9), ("over-under", -15), ("second-chance", 14443 / 648)],
)
def test_the_guide_gives_each_variant_its_own_mean(read, variant, mean):
    assert readers.variant_figure(read("guide on-par"), variant) == round(mean, 1)
