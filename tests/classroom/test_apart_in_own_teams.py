"""Wishes in a list that gives some pupils their teams, against every way to seat the others."""

import json
from itertools import combinations, product, zip_longest

import pytest

NAMES = [f"Kid{letter}" for letter in "abcdefghijklmn"]


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("placed", "sizes"),
    [
        ([4, 2], [4, 4]),
        ([4, 3], [4, 5]),
        ([5, 2], [4, 5]),
        ([4, 4, 3], [4, 4, 5]),
        ([5, 4, 3], [4, 5, 5]),
    ],
)
def test_a_wish_is_refused_only_if_no_seating_of_the_rest_keeps_it(dicepress, write, placed, sizes):
    names, teams = NAMES[: sum(sizes)], range(1, len(sizes) + 1)
    homes = [team for team, count in zip(teams, placed, strict=True) for _ in range(count)]
    rows = [f"{name},{team}" for name, team in zip_longest(names, homes, fillvalue="")]
    write("class.csv", "\n".join(["Name,Team", *rows]))
    rest = range(len(homes), len(names))
    seatings = [[*homes, *others] for others in product(teams, repeat=len(rest))]
    seatings = [one for one in seatings if sorted(map(one.count, teams)) == sizes]
    named = [*map(homes.index, teams), *rest]  # one of each team, and all who have none
    for wish in [*combinations(named, 2), *combinations(named, 3)]:
        for option, different in (("--apart", len(wish)), ("--together", 1)):
            allowed = [one for one in seatings if len({one[at] for at in wish}) == different]
            line = f"teams --roster class.csv --json {option} {'+'.join(names[at] for at in wish)}"
            if not allowed:
                assert "cannot be done" in dicepress.run(line).stderr, line
                continue
            found = json.loads(dicepress.output(line))["teams"]
            team_of = {name: number for number, team in enumerate(found, 1) for name in team}
            assert [team_of[name] for name in names] in allowed, line
