"""The figures on On Par's pages, read back and worked out again from the game's description."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, islice, pairwise, product

import pytest

from tests.seeing import diagrams, readers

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


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("sides", [4, 6, 12])
def test_each_round_has_its_par_on_a_pennant_and_a_box_for_each_roll(look, sides):
    pages = look(f"worksheet on-par --games 1 --die d{sides}")
    rounds = [(par, boxes) for page in pages for par, boxes in diagrams.pennants(page) if boxes]
    boxes_for = {1: 2, 2: 4}  # with one for the score, and one for the sum of two rolls
    assert rounds == [(par, boxes_for[dice_for(par, sides)]) for par in range(1, 2 * sides + 1)]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
@pytest.mark.parametrize("document", ["worksheet", "rule-cards", "guide"])
def test_each_example_hops_from_the_flag_to_the_dot(look, document, options, sides, signed):
    examples = diagrams.hops(look(f"{document} on-par {options}")[0])
    assert examples
    for one in examples:
        par, roll = one.flag, one.dot
        passed = range(min(par, roll), max(par, roll) + 1)
        assert one.labels == list(range(passed[0] - 1, passed[-1] + 2))
        assert one.arcs == list(pairwise(passed))
        assert one.counts == [score(par, landing, signed) for landing in passed if landing != par]
        assert one.score == score(par, roll, signed)
        assert one.dice == ([roll] if sides == 6 and roll != par else [])
        assert roll in rolls(par, sides)


@pytest.mark.parametrize("options", ["", "--variant over-under"])
def test_the_sheets_example_is_of_the_par_and_the_die_beside_it(look, options):
    (page,) = look(f"worksheet on-par {options}")
    (example,), (par, _) = diagrams.hops(page), diagrams.pennants(page)[0]
    assert (example.flag, example.dot) == (par, page.pips(page.dice[0]))


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("options", ["", "--variant over-under"])
@pytest.mark.parametrize("document", ["rule-cards", "guide"])
def test_the_examples_go_over_and_under_par_as_their_captions_say(look, document, options):
    page = look(f"{document} on-par {options}")[0]
    drawn = [(one.flag, one.dot) for one in diagrams.hops(page)]
    assert drawn == readers.captions_of_examples(page.text)
    assert any(roll > par for par, roll in drawn)
    assert any(roll < par for par, roll in drawn)


@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_the_example_of_two_rolls(read, document, options, sides, signed):
    par, faces, roll, shown = readers.example_of_adding(read(f"{document} on-par {options}"))
    assert set(faces) <= set(range(1, sides + 1))
    assert (len(faces), dice_for(par, sides)) == (2, 2)
    assert (roll, shown) == (sum(faces), score(par, roll, signed))


@pytest.mark.parametrize("sides", [4, 6, 8])
def test_the_number_line_reaches_the_highest_roll(read, sides):
    sheet = read(f"worksheet on-par --die d{sides}")
    assert readers.number_line(sheet) == list(range(2 * sides + 1))


@pytest.mark.parametrize("document", ["worksheet", "practice"])
def test_over_unders_number_line_starts_at_the_lowest_score(read, document):
    line = readers.number_line(read(f"{document} on-par --variant over-under"))
    assert line == list(range(score(par=12, roll=2, signed=True), 13))


@pytest.mark.wide_except(2)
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


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("signed", [False, True])
def test_each_total_has_one_box_of_fair_points_for_the_games_it_beats(look, signed):
    sheets = look(
        f"worksheet on-par --players 8 --die d6 --die d8 {'--variant over-under' * signed}"
    )
    pars = {6: range(1, 13), 8: [1, 2, 4, 5, 7, 8, 9, 10, 12, 13, 15, 16]}
    for sides, sheet in zip(pars, sheets, strict=True):
        strip = readers.fair_points(sheet.text)
        chances = chances_of_totals(sides, signed, pars[sides])
        printed = [(total, points) for low, high, points in strip for total in range(low, high + 1)]
        assert [total for total, _ in printed] == list(chances)
        for total, points in printed:
            beaten = sum(chance for other, chance in chances.items() if other > total)
            beaten += chances[total] / 2
            assert abs(points - 100 * beaten) <= 2.5, f"a total of {total} with a d{sides}"


@pytest.mark.wide_except(1)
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
def test_the_guides_mean_and_usual_range(look, options, sides, signed):
    page, chances = (
        readers.chart_page(look(f"guide on-par {options}")),
        chances_of_totals(sides, signed),
    )
    mean = float(sum(total * chance for total, chance in chances.items()))
    tenth, ninetieth = (
        next(total for total in chances if percentage(chances, min(chances), total) >= share)
        for share in (10, 90)
    )
    assert readers.mean_total(page.text) == pytest.approx(mean, abs=0.051)
    low, high = readers.striped_range(page.text)
    assert readers.share_of_usual_totals(page.text) == round(percentage(chances, low, high))
    # The range runs on to the end of the bar that holds the 90th percentile.
    bands = [readers.ends_of(bar.label) for bar in diagrams.bars(page)]
    assert (low, high) == (tenth, next(end for _, end in bands if end >= ninetieth))


@pytest.mark.parametrize(("options", "sides", "signed"), GAMES)
def test_the_guides_chart_of_totals(look, options, sides, signed):
    page, chances = (
        readers.chart_page(look(f"guide on-par {options}")),
        chances_of_totals(sides, signed),
    )
    bars = diagrams.bars(page)
    bands = [readers.ends_of(bar.label) for bar in bars]
    assert [total for low, high in bands for total in range(low, high + 1)] == list(chances)

    shares = [percentage(chances, *band) for band in bands]
    assert [bar.figure or "0%" for bar in bars] == [f"{round(share)}%" for share in shares]
    heights = [bar.shape.height for bar in bars]
    assert [height / max(heights) for height in heights] == pytest.approx(
        [share / max(shares) for share in shares], abs=0.01
    )


@pytest.mark.parametrize(
    ("variant", "mean"),
    [("As printed", 275 / 9), ("Over under", -15), ("Second chance", 14443 / 648)],
)
def test_the_guide_gives_each_variant_its_own_mean(read, variant, mean):
    assert readers.variant_figure(read("guide on-par"), variant) == round(mean, 1)
