"""Finding a team for each pupil whom a constraint names.

This is graph colouring with bin packing, so no quick method is sure. The search is exact, and tries
only one of any teams that are alike, which settles a class at once. It gives up when its effort is
spent. Pupils go by their identities.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..classroom import Constraint


class SearchTooLong(Exception):
    """The effort ran out before a way was found or ruled out."""


@dataclass
class Effort:
    """What searches may still spend. Each dead end costs one for every team."""

    left: int = 300_000


class Seats(NamedTuple):
    free: Sequence[int]  # in each team, beside the pupils who are fixed there
    may_grow: Sequence[bool]  # whether it may take one of the extra seats
    extra: int
    fixed: Mapping[str, int]
    dealt: Mapping[str, int]  # where each would be with no constraints, which is tried first


@dataclass(eq=False)
class _Party:
    """Pupils who must be together."""

    pupils: list[str]
    kept_apart: set[int] = field(default_factory=set)  # two parties in one of these cannot meet


def place(constraints: Sequence[Constraint], seats: Seats, effort: Effort) -> dict[str, int] | None:
    """The team of each pupil in the constraints, or None if they cannot all hold."""
    parties = _parties(constraints)
    return None if parties is None else _Search(parties, seats, effort).run()


def _parties(constraints: Sequence[Constraint]) -> list[_Party] | None:
    party_of = {pupil: _Party([pupil]) for constraint in constraints for pupil in constraint.pupils}
    for constraint in constraints:
        if constraint.kind == "together":
            first, *others = dict.fromkeys(party_of[pupil] for pupil in constraint.pupils)
            for pupil in [pupil for other in others for pupil in other.pupils]:
                first.pupils.append(pupil)
                party_of[pupil] = first
    for number, constraint in enumerate(constraints):
        if constraint.kind == "apart":
            for pupil in constraint.pupils:
                if number in party_of[pupil].kept_apart:
                    return None
                party_of[pupil].kept_apart.add(number)
    return list(dict.fromkeys(party_of.values()))


class _Search:
    def __init__(self, parties: list[_Party], seats: Seats, effort: Effort) -> None:
        self._seats, self._effort = seats, effort
        self._free, self._extra = list(seats.free), seats.extra
        self._constraints_in: list[frozenset[int]] = [frozenset() for _ in seats.free]
        self._parties = self._hardest_first(parties)
        self._dead_ends: set[object] = set()

    def run(self) -> dict[str, int] | None:
        """Depth first, on a stack of its own: there may be more parties than Python has frames."""
        chosen: list[int] = []
        untried: list[Iterator[int]] = []
        while len(chosen) < len(self._parties):
            if len(untried) == len(chosen):
                untried.append(self._teams_to_try(len(chosen)))
            team = next(untried[-1], None)
            if team is not None:
                self._move(self._parties[len(chosen)], team, +1)
                chosen.append(team)
                continue
            if not chosen:
                return None
            self._note_dead_end(len(chosen))
            untried.pop()
            self._move(self._parties[len(chosen) - 1], chosen.pop(), -1)
        pairs = zip(self._parties, chosen, strict=True)
        return {pupil: team for party, team in pairs for pupil in party.pupils}

    def _hardest_first(self, parties: list[_Party]) -> list[_Party]:
        """The fixed, the large, and then always the one most hemmed in by those before it."""
        sharing = defaultdict(list)
        for party in parties:
            for constraint in party.kept_apart:
                sharing[constraint].append(party)
        urgency = {
            party: [bool(self._homes(party)), len(party.pupils), 0, len(party.kept_apart)]
            for party in parties
        }
        ordered = []
        while urgency:
            ordered.append(max(urgency, key=urgency.__getitem__))
            del urgency[ordered[-1]]
            for constraint in ordered[-1].kept_apart:
                for other in sharing[constraint]:
                    if other in urgency:
                        urgency[other][2] += 1
        return ordered

    def _homes(self, party: _Party) -> set[int]:
        return {self._seats.fixed[pupil] for pupil in party.pupils if pupil in self._seats.fixed}

    def _size(self, party: _Party) -> int:
        return sum(pupil not in self._seats.fixed for pupil in party.pupils)

    def _teams_to_try(self, depth: int) -> Iterator[int]:
        if self._dead_ends and self._state(depth) in self._dead_ends:
            return
        party, count = self._parties[depth], len(self._free)
        homes, size = self._homes(party), self._size(party)
        if len(homes) > 1:
            return
        first = self._seats.dealt[party.pupils[0]]
        tried = set()
        for team in homes or [(first + step) % count for step in range(count)]:
            may_grow = self._seats.may_grow[team] and (self._extra > 0 or self._free[team] < 0)
            has_room = size <= self._free[team] + may_grow
            is_clear = self._constraints_in[team].isdisjoint(party.kept_apart)
            if has_room and is_clear and self._likeness(team) not in tried:
                tried.add(self._likeness(team))
                yield team

    def _move(self, party: _Party, team: int, way: int) -> None:
        """Into the team with +1, and out with -1. A team with -1 free seats has an extra one."""
        self._extra += self._free[team] < 0
        self._free[team] -= way * self._size(party)
        self._extra -= self._free[team] < 0
        self._constraints_in[team] ^= party.kept_apart

    def _likeness(self, team: int) -> tuple[int, bool, tuple[int, ...]]:
        return (
            self._free[team],
            self._seats.may_grow[team],
            tuple(sorted(self._constraints_in[team])),
        )

    def _state(self, depth: int) -> object:
        return depth, tuple(sorted(map(self._likeness, range(len(self._free)))))

    def _note_dead_end(self, depth: int) -> None:
        self._effort.left -= len(self._free)
        if self._effort.left < 0:
            raise SearchTooLong
        self._dead_ends.add(self._state(depth))
