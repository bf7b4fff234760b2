"""The bars of the guides' charts."""

from dataclasses import dataclass

_LEAST_FIGURE = 0.005  # a smaller share would be labelled 0%


@dataclass(frozen=True)
class ChartBand:
    start: int
    end: int
    share: float
    is_usual: bool  # it holds some of the usual range

    @classmethod
    def of(cls, start: int, end: int, share: float, usual: tuple[int, int]) -> "ChartBand":
        return cls(start, end, share, end >= usual[0] and start <= usual[1])

    @property
    def has_figure(self) -> bool:
        return self.share >= _LEAST_FIGURE

    @property
    def width(self) -> int:
        return self.end - self.start + 1
