"""Seating a class so that few pupils have a team-mate whom they have had before.

This is the social golfer problem, which has no quick exact method. A week starts from the better of
two seatings, and is improved by swaps (a tabu search) for a fixed number of steps. Pupils are
numbers here, so nothing that is cached holds a name.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

Groups = tuple[tuple[int, ...], ...]  # of pupils: a week's teams, or those kept apart or together
Party = tuple[int, ...]  # pupils who only move together

_STEPS = 600
_STEPS_FOR_EACH_PUPIL = 4
_TEAMS_TRIED = 8  # at each step
_RESTING_STEPS = 4  # for which a pupil who has moved stays where she is
_KEPT_APART = 10**12  # the cost of such a pair, which is more than that of any repeats


def pairs_in(groups: Groups) -> Iterator[tuple[int, int]]:
    return (pair for group in groups for pair in combinations(sorted(group), 2))


@lru_cache(maxsize=256)  # each week of a course needs all the weeks before it
def with_fewest_repeats(
    teams: Groups, earlier: tuple[Groups, ...], apart: Groups, together: Groups
) -> Groups:
    """Teams of the same sizes. `teams` keeps the constraints, and so does the result."""
    costs: list[Counter[int]] = [Counter() for team in teams for _ in team]
    times_met = Counter(pair for week in earlier for pair in pairs_in(week))
    # A second repeat costs more than a first, so that no pair is stuck together.
    pair_costs = {pair: times**2 for pair, times in times_met.items()}
    for (one, other), cost in (pair_costs | dict.fromkeys(pairs_in(apart), _KEPT_APART)).items():
        costs[one][other] = costs[other][one] = cost
    starts = [teams] if together else [_shifted(teams, len(earlier)), teams]
    searches = [_Search(start, together, costs) for start in starts]
    return min(searches, key=lambda search: sum(search.team_costs)).run(random.Random(len(earlier)))


def _shifted(teams: Groups, weeks: int) -> Groups:
    """Each week, the second in each team moves on one table, the third two, and so on.

    With a prime number of tables, nobody meets again until all the shifts have been used.
    """
    shifted: list[list[int]] = [[] for _ in teams]
    for seat in range(max(map(len, teams))):
        seated = [(at, team[seat]) for at, team in enumerate(teams) if seat < len(team)]
        for at, pupil in seated:
            shifted[(at + seat * weeks) % len(teams)].append(pupil)
    in_size_order = sorted(range(len(teams)), key=lambda at: -len(teams[at]))
    by_table = dict(zip(in_size_order, sorted(shifted, key=len, reverse=True), strict=True))
    result = tuple(tuple(by_table[at]) for at in range(len(teams)))
    return result if list(map(len, result)) == list(map(len, teams)) else teams


def parties_among(team: Iterable[int], together: Groups) -> list[Party]:
    """Groups that share a pupil are one party."""
    parties = [{pupil} for pupil in team]
    for group in together:
        if joined := [party for party in parties if not party.isdisjoint(group)]:
            parties = [party for party in parties if party not in joined] + [set().union(*joined)]
    return [tuple(sorted(party)) for party in parties]


class _Search:
    def __init__(self, teams: Groups, together: Groups, costs: Sequence[Counter[int]]) -> None:
        self._costs = costs
        self._teams = [parties_among(team, together) for team in teams]
        self._rests_until: Counter[Party] = Counter()
        self.team_costs = list(map(self._cost_of, self._teams))

    def run(self, rng: random.Random) -> Groups:
        best, least = list(self._teams), sum(self.team_costs)
        for step in range(_STEPS + _STEPS_FOR_EACH_PUPIL * len(self._costs)):
            if least == 0:
                break
            self._swap_somebody(step, rng)
            if sum(self.team_costs) < least:
                best, least = list(self._teams), sum(self.team_costs)
        return tuple(tuple(pupil for party in team for pupil in party) for team in best)

    def _swap_somebody(self, step: int, rng: random.Random) -> None:
        """The best swap for a pupil who has a repeat, even if it makes things worse."""
        home = rng.choice([at for at, cost in enumerate(self.team_costs) if cost])
        team = self._teams[home]
        party = rng.choice([one for one in team if self._between([one], _without(team, [one]))])
        staying = _without(team, [party])
        swaps = []
        for away in rng.sample(range(len(self._teams)), min(len(self._teams), _TEAMS_TRIED)):
            free = [one for one in self._teams[away] if self._rests_until[one] <= step]
            for coming in _of_size(free, len(party)) if away != home else ():
                hosts = _without(self._teams[away], coming)
                after = self._between([party], hosts) + self._between(coming, staying)
                swaps.append((after - self._between(coming, hosts), away, coming, hosts))
        if not swaps:
            return
        lowest = min(swap[0] for swap in swaps)
        _, away, coming, hosts = rng.choice([swap for swap in swaps if swap[0] == lowest])
        self._teams[home], self._teams[away] = [*staying, *coming], [*hosts, party]
        for at in (home, away):
            self.team_costs[at] = self._cost_of(self._teams[at])
        for moved in (party, *coming):
            self._rests_until[moved] = step + _RESTING_STEPS

    def _cost_of(self, team: Sequence[Party]) -> int:
        return sum(self._between([party], team[:at]) for at, party in enumerate(team))

    def _between(self, some: Sequence[Party], others: Sequence[Party]) -> int:
        return sum(
            self._costs[pupil].get(other, 0)
            for party in some
            for pupil in party
            for other_party in others
            for other in other_party
        )


def _without(team: Sequence[Party], leaving: Sequence[Party]) -> list[Party]:
    return [party for party in team if party not in leaving]


def _of_size(parties: Sequence[Party], size: int) -> Iterator[tuple[Party, ...]]:
    """Each choice of these parties that has so many pupils."""
    for count in range(1, size + 1):
        yield from (some for some in combinations(parties, count) if sum(map(len, some)) == size)
