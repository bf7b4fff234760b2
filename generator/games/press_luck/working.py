"""A throw's best value as a child finds it: any set first, then the single dice as they lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from .scoring import ScoringPart


@dataclass(frozen=True)
class Run:
    """Dice that lie side by side, and that score together or do not score."""

    faces: list[int]
    scores: bool


@dataclass(frozen=True)
class Working:
    runs: list[Run]  # the whole throw, in the order in which it lies
    added: list[int]  # the points of each set or single die

    @property
    def points(self) -> int:
        return sum(self.added)


def working(throw: Sequence[int], parts: Sequence[ScoringPart]) -> Working:
    """`parts` are the dice of the throw that score."""
    unclaimed, claims = list(range(len(throw))), []
    for part in sorted(parts, key=lambda part: -len(part.dice)):
        places = []
        for face in part.dice:
            places.append(next(place for place in unclaimed if throw[place] == face))
            unclaimed.remove(places[-1])
        claims.append((sorted(places), part.points))
    claims.sort(key=lambda claim: (len(claim[0]) == 1, claim[0]))
    claim_of = {place: index for index, (places, _) in enumerate(claims) for place in places}
    runs = [
        Run([throw[place] for place in places], scores=claim is not None)
        for claim, places in groupby(range(len(throw)), claim_of.get)
    ]
    return Working(runs, [points for _, points in claims])
