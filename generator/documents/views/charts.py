"""The bars of a chart or a dot plot, each for a range of totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, fsum, gcd

from ...games.bands import Band, equal_bands
from ...rounding import uncertain

_LEAST_FIGURE = 0.005  # a smaller share would be labelled 0%


@dataclass(frozen=True)
class ChartBand:
    start: int
    end: int
    share: float = 0
    is_usual: bool = False

    @classmethod
    def of(
        cls, chances: Mapping[int, float | Fraction], band: Band, is_usual: bool = False
    ) -> "ChartBand":
        start, end = band
        inside = [chance for total, chance in chances.items() if start <= total <= end]
        share = fsum(inside)
        return cls(
            start, end, uncertain(share) if 0 < len(inside) < len(chances) else share, is_usual
        )

    @property
    def has_figure(self) -> bool:
        return self.share >= _LEAST_FIGURE


@dataclass(frozen=True)
class Distribution:
    """Bands that hold every total between them. The usual range starts and ends with a band."""

    bands: list[ChartBand]

    @classmethod
    def of(
        cls, shares: Mapping[int, float], usual: tuple[int, int], shown: tuple[int, int], most: int
    ) -> "Distribution":
        """About `most` equal bands over the range `shown`. Those at its ends take in the rest."""
        low, high = usual
        step = gcd(*(total - low for total in shares)) or 1
        in_usual, in_shown = (high - low) // step + 1, (shown[1] - shown[0]) // step + 1
        least = ceil(in_shown / (most - 1))
        # A width that divides the usual range leaves it as it is. Any other widens it a little.
        widths = range(least, ceil(least * 1.5) + 1)
        width = step * min(widths, key=lambda width: -in_usual % width)
        bands = equal_bands(*shown, width, origin=low, step=step, ends=(min(shares), max(shares)))
        usual_bands = [(start, end) for start, end in bands if start <= high and end >= low]
        return cls([ChartBand.of(shares, band, band in usual_bands) for band in bands])

    @property
    def usual(self) -> ChartBand:
        """The striped bands, as one."""
        striped = [band for band in self.bands if band.is_usual]
        share = fsum(band.share for band in striped)
        is_all = len(striped) == len(self.bands)
        return ChartBand(
            striped[0].start, striped[-1].end, share if is_all else uncertain(share), True
        )
