"""The one routine that divides totals into a chart's bands."""

from generator.games.bands import equal_bands


def test_bands_start_at_whole_widths_from_the_origin():
    assert equal_bands(-3, 5, 5) == [(-5, -1), (0, 4), (5, 9)]
    assert equal_bands(-3, 5, 5, origin=12) == [(-3, 1), (2, 6)]


def test_a_band_ends_on_a_total_that_can_be_made():
    assert equal_bands(0, 250, 200, step=50) == [(0, 150), (200, 350)]


def test_the_outer_bands_reach_the_ends():
    assert equal_bands(10, 20, 5, ends=(2, 99)) == [(2, 14), (15, 19), (20, 99)]
    assert equal_bands(10, 11, 5, ends=(2, 99)) == [(2, 99)]
