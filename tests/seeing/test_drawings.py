"""Dice, number lines and charts show what their tags say."""

from itertools import pairwise

import pytest

from tests.seeing import diagrams
from tests.seeing.sight import dice, numbers


@pytest.mark.parametrize(("scale", "options"), [(1, ""), (1.5, ""), (1.5, "--text-size 24")])
def test_each_face_has_its_number_of_pips(draw, scale, options):
    (page,) = draw(f'<p><dice faces="1 2 3 4 5 6" scale="{scale}" alt="Dice"/></p>', options)
    assert dice(page.text) == [1, 2, 3, 4, 5, 6]


def test_only_kept_dice_have_a_bar(draw):
    (page,) = draw('<p><dice faces="1 2 3 4 5" kept="0 3" alt="Dice"/></p>')
    assert page.text == "[1]_ [2] [3] [4]_ [5]"


def test_a_row_of_dice_that_wraps_keeps_its_bars(draw):
    (page,) = draw(f'<p><dice faces="{"1 2 3 4 " * 4}" kept="1 14" scale="3" alt="Dice"/></p>')
    assert len({die.box.top for die in page.dice}) > 1
    assert page.text == "[1] [2]_ [3] [4] [1] [2] [3] [4] [1] [2] [3] [4] [1] [2] [3]_ [4]"


def test_each_ring_is_round_its_own_dice_and_over_its_own_points(draw):
    (page,) = draw('<p><dice faces="4 4 4 1 2" rings="3 1" points="400 100" alt="Dice"/></p>')
    assert page.text == "[4]° [4]° [4]° [1]° [2] 400 100"
    assert diagrams.ringed_sets(page) == [([4, 4, 4], 400), ([1], 100)]


def funky_die(draw, sides):
    (page,) = draw(f'<p><dice faces="{sides}" sides="{sides}" numerals="yes" alt="Dice"/></p>')
    return page


def is_within(inner, outer):
    across = outer.left <= inner.left < inner.right <= outer.right
    return across and outer.bottom <= inner.bottom < inner.top <= outer.top


@pytest.mark.wide_except(3)
@pytest.mark.parametrize(
    ("sides", "corners", "face_corners"),
    [(4, 4, 3), (8, 6, 3), (10, 6, 4), (12, 10, 5), (20, 6, 3), (30, 10, 4)],
)
def test_a_funky_die_is_its_numeral_on_a_face_of_its_solid(draw, sides, corners, face_corners):
    page = funky_die(draw, sides)
    (numeral,), (_, face, *edges, outline) = page.words, page.shapes
    assert numeral.text == str(sides)
    assert (outline.straights, face.straights) == (corners, face_corners)
    assert is_within(numeral.box, face.box)
    assert all(is_within(facet.box, outline.box) for facet in [face, *edges])


def test_no_two_funky_dice_are_drawn_alike(draw):
    pages = [funky_die(draw, sides) for sides in (4, 7, 8, 10, 12, 20, 30)]
    drawings = {tuple((one.straights, one.curves) for one in page.shapes) for page in pages}
    assert len(drawings) == len(pages)


def test_each_label_of_a_number_line_is_under_its_own_tick(draw):
    (page,) = draw('<number-line from="-3" to="12" alt="A line"/>')
    ticks = [shape.box.left for shape in page.shapes if shape.is_line and shape.width == 0]
    steps = [right - left for left, right in pairwise(ticks)]
    assert numbers(page.text) == list(range(-3, 13))
    assert [words.box.middle[0] for words in page.words] == pytest.approx(ticks, abs=1)
    assert steps == pytest.approx([abs(steps[0])] * 15, abs=0.05)


def test_each_row_of_a_long_number_line_starts_where_the_last_ended(draw):
    (page,) = draw('<number-line from="0" to="100" alt="A line"/>')
    labels = numbers(page.text)
    assert list(dict.fromkeys(labels)) == list(range(101))
    rows = sum(shape.is_line and shape.height == 0 for shape in page.shapes)
    assert len(labels) - 101 == rows - 1 > 0


def test_bars_are_as_tall_as_their_values_and_stand_between_label_and_figure(draw):
    values = {"a": 2, "b": 8, "c": 5, "d": 4}
    tags = "".join(
        f'<bar label="{label}" value="{value}" figure="{value}" marked="{label in "bc"}"/>'
        for label, value in values.items()
    )
    (page,) = draw(f'<chart height="50" alt="A chart">{tags}</chart>')
    bars = [bar.shape for bar in diagrams.bars(page)]
    boxes = {words.text: words.box for words in page.words}
    assert [bar.height / bars[0].height for bar in bars] == pytest.approx([1, 4, 2.5, 2], abs=0.01)
    assert [bar.is_striped for bar in diagrams.bars(page)] == [False, True, True, False]
    for bar, (label, value) in zip(bars, values.items(), strict=True):
        under, over = boxes[label], boxes[str(value)]
        assert [under.middle[0], over.middle[0]] == pytest.approx([bar.box.middle[0]] * 2, abs=1)
        assert 0 < bar.box.bottom - under.top < 12
        assert 0 < over.bottom - bar.box.top < 12


def test_a_dot_plot_has_a_column_of_rings_over_each_label(draw):
    (page,) = draw('<chart dots="5" alt="A plot"><bar label="1"/><bar label="2"/></chart>')
    rings = [shape.box.middle for shape in page.shapes if shape.is_empty_circle]
    assert len(set(rings)) == len(rings) == 10
    for label in page.words:
        assert sum(abs(x - label.box.middle[0]) < 1 for x, _ in rings) == 5
