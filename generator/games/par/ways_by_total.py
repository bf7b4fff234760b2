"""Counting the ways to each total as rounds are added."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from ...cancelling import stop_if_cancelled


@dataclass(frozen=True)
class WaysByTotal:
    lowest: int
    ways: list[int]  # to `lowest`, to `lowest + 1` and so on

    def after(self, scores: Mapping[int, int]) -> "WaysByTotal":
        """The counts after one more round, given the ways to each of its scores.

        If those ways rise and fall in straight lines, it is quicker to multiply by the few places
        where they bend (their second differences) and then take running sums twice.
        """
        bends = _bends(scores)
        if len(scores) <= len(bends) + 2:
            return WaysByTotal(self.lowest + min(scores), self._times(scores))
        return WaysByTotal(
            self.lowest + min(scores), list(accumulate(accumulate(self._times(bends)[:-2])))
        )

    def _times(self, weights: Mapping[int, int]) -> list[int]:
        least, size = min(weights), len(self.ways)
        product = [0] * (size + max(weights) - least)
        for score, weight in weights.items():
            index = score - least
            product[index : index + size] = [
                before + weight * ways
                for before, ways in zip(product[index:], self.ways, strict=False)
            ]
        return product

    @staticmethod
    def steps_to_add(scores: Mapping[int, int]) -> int:
        """How many times `after` goes through the list of ways."""
        return len(_bends(scores)) + 2

    def __add__(self, other: "WaysByTotal") -> "WaysByTotal":
        first, second = sorted((self, other), key=lambda one: one.lowest)
        offset = second.lowest - first.lowest
        ways = first.ways + [0] * (offset + len(second.ways) - len(first.ways))
        for index, count in enumerate(second.ways, start=offset):
            ways[index] += count
        return WaysByTotal(first.lowest, ways)

    def as_dict(self) -> dict[int, int]:
        return {total: ways for total, ways in enumerate(self.ways, start=self.lowest) if ways}


def _bends(scores: Mapping[int, int]) -> dict[int, int]:
    """The second differences of the ways to each score, where they are not zero."""
    bends: Counter[int] = Counter()
    for score, ways in scores.items():
        stop_if_cancelled()
        bends.update({score: ways, score + 1: -2 * ways, score + 2: ways})
    return {score: bend for score, bend in bends.items() if bend}
