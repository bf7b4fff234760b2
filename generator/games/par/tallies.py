"""Counting the ways to each total as rounds are added."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate


@dataclass(frozen=True)
class Tally:
    lowest: int
    ways: list[int]  # to `lowest`, to `lowest + 1` and so on

    def after(self, scores: Mapping[int, int]) -> "Tally":
        """The tally after one more round, given the ways to each of its scores.

        Those ways rise and fall in straight lines, so it is quicker to multiply by the few places
        where they bend (their second differences) and then take running sums twice.
        """
        least, size = min(scores), len(self.ways)
        bent = [0] * (size + max(scores) - least + 2)
        for score, bend in _bends(scores).items():
            index = score - least
            bent[index : index + size] = [
                before + bend * ways for before, ways in zip(bent[index:], self.ways, strict=False)
            ]
        return Tally(self.lowest + least, list(accumulate(accumulate(bent[:-2]))))

    @staticmethod
    def steps_to_add(scores: Mapping[int, int]) -> int:
        """How many times `after` goes through the tally."""
        return len(_bends(scores)) + 2

    def __add__(self, other: "Tally") -> "Tally":
        first, second = sorted((self, other), key=lambda tally: tally.lowest)
        offset = second.lowest - first.lowest
        ways = first.ways + [0] * (offset + len(second.ways) - len(first.ways))
        for index, count in enumerate(second.ways, start=offset):
            ways[index] += count
        return Tally(first.lowest, ways)

    def as_dict(self) -> dict[int, int]:
        return {total: ways for total, ways in enumerate(self.ways, start=self.lowest) if ways}


def _bends(scores: Mapping[int, int]) -> dict[int, int]:
    """The second differences of the ways to each score, where they are not zero."""
    bends: Counter[int] = Counter()
    for score, ways in scores.items():
        bends.update({score: ways, score + 1: -2 * ways, score + 2: ways})
    return {score: bend for score, bend in bends.items() if bend}
