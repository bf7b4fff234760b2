"""A drawing that is put inside another. The expected points follow from the paths."""

from unittest.mock import Mock

import pytest

from generator.pages.figures.drawings import Stroke, draw, moved, spot
from generator.pages.text.colours import Palette


def drawn(drawing, unit=1, tilt=0):
    """The point at which each step of its one stroke ends, and the stroke's weight."""
    surface = Mock()
    draw(surface, drawing, (100, 100), unit, Palette(), tilt)
    segments, weight, *_ = surface.path.call_args.args
    return [pytest.approx(points[-1]) for _, points in segments if points], weight


def test_a_drawing_that_is_moved_twice_is_scaled_and_shifted_twice():
    twice = moved(moved([Stroke("M1 0 l0 1", weight=1)], 1, 2, scale=2), 10, 0, scale=3)
    assert drawn(twice) == ([(119, 94), (119, 88)], 6)


def test_a_spot_turns_about_the_origin_of_its_drawing():
    ends, _ = drawn([spot(5, 0, 1)], unit=2, tilt=90)
    assert ends == [(100, 112), (102, 110), (100, 108), (98, 110), (100, 112)]
