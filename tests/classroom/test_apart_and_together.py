"""Teams under wishes, against a search through every way to seat a small class."""

import random
from itertools import permutations

import pytest

from generator.classroom.teams import search
from generator.jobs.requests import TeamsRequest
from generator.jobs.run import run
from generator.sources import Source


def name(number):
    return "Kid" + "".join("abcdefghij"[int(digit)] for digit in str(number))


def teams_for(count, apart=(), together=(), **options):
    """The teams as numbers of pupils, or the problem."""
    joined = {
        "apart": ["+".join(map(name, wish)) for wish in apart],
        "together": ["+".join(map(name, wish)) for wish in together],
    }
    if "roster" not in options:
        options["name"] = [name(number) for number in range(count)]
    result = run(TeamsRequest(**joined, **options))
    if result.problems:
        return result.problems[0].message
    numbers = {name(number): number for number in range(count)}
    return [[numbers[one] for one in team] for team in result.report.data["teams"]]


def hold(team_of, apart, together):
    return all(len({team_of[one] for one in wish}) == len(wish) for wish in apart) and all(
        len({team_of[one] for one in wish}) == 1 for wish in together
    )


def team_of(teams):
    return {pupil: at for at, team in enumerate(teams) for pupil in team}


def wishes_that_suit(teams, count, rng):
    apart = [
        [rng.choice(team) for team in rng.sample(teams, rng.randint(2, min(len(teams), 4)))]
        for _ in range(count)
    ]
    return apart, [rng.sample(rng.choice(teams), rng.randint(2, 3)) for _ in range(count // 3)]


@pytest.mark.wide_except(10)
@pytest.mark.parametrize("count", [*range(8, 41), 61, 120])
def test_wishes_that_can_hold_do_and_the_sizes_stay_even(count):
    rng = random.Random(count)
    for seed in range(6):
        plain = teams_for(count, seed=seed)
        apart, together = wishes_that_suit(teams_for(count, seed=99), rng.randint(1, count), rng)
        teams = teams_for(count, apart, together, seed=seed)
        assert sorted(team_of(teams)) == list(range(count)), teams
        assert sorted(map(len, teams)) == sorted(map(len, plain))
        assert hold(team_of(teams), apart, together)


@pytest.mark.parametrize("seed", range(40))
def test_wishes_are_refused_only_if_no_seating_keeps_them(seed):
    rng = random.Random(seed)
    apart = [rng.sample(range(7), rng.choice([2, 2, 3])) for _ in range(rng.randint(1, 6))]
    together = [rng.sample(range(7), 2) for _ in range(rng.randint(0, 3))]
    seatings = set(permutations([0, 0, 0, 1, 1, 2, 2]))
    teams = teams_for(7, apart, together, team_size=2)
    if isinstance(teams, str):
        assert "cannot" in teams
        assert not any(hold(seating, apart, together) for seating in seatings)
    else:
        assert sorted(map(len, teams)) == [2, 2, 3]
        assert hold(team_of(teams), apart, together)


def test_a_thousand_pupils_with_a_hundred_wishes_meet_no_dead_end(monkeypatch):
    monkeypatch.setattr(search.Effort, "__init__", lambda effort: setattr(effort, "left", 0))
    apart, together = wishes_that_suit(teams_for(1000, seed=9), 75, random.Random(1))
    assert len(apart + together) == 100
    assert hold(team_of(teams_for(1000, apart, together)), apart, together)


def test_a_wish_that_holds_already_moves_nobody():
    teams = teams_for(26)
    assert teams_for(26, apart=[[teams[0][0], teams[1][0]]], together=[teams[2][:2]]) == teams


def test_only_the_wishes_that_clash_are_named():
    message = teams_for(26, apart=[[5, 6], [0, 2]], together=[[0, 1], [7, 8], [1, 2]])
    assert (
        '"Kida" and "Kidc" apart; "Kida" and "Kidb" together; "Kidb" and "Kidc" together' in message
    )
    assert "Kidf" not in message
    assert "6 teams of 4 and 5" in teams_for(26, together=[range(6)])
    assert "cannot be done" in teams_for(26, apart=[range(7)])
    assert "cannot all be done" in teams_for(26, together=[[at, at + 1] for at in range(0, 26, 2)])


def test_an_absent_pupil_drops_out_of_a_wish():
    assert hold(team_of(teams_for(12, together=[[0, 1, 2]], absent=["Kida"])), [], [[1, 2]])


def test_a_move_that_would_break_a_wish_moves_the_other_pupil_too():
    first = teams_for(12, apart=[[0, 1]])
    number = team_of(first)[1] + 1
    teams = teams_for(12, apart=[[0, 1]], move=[f"Kida:{number}"])
    assert team_of(teams)[0] + 1 == number != team_of(teams)[1] + 1
    assert sorted(map(len, teams)) == [3, 4, 5]


def with_team_column(count, given):
    rows = [f"{name(number)},{given.get(number, '')}" for number in range(count)]
    return Source("class.csv", "\n".join(["Name,Team", *rows]).encode())


@pytest.mark.parametrize(
    ("count", "given", "sizes"),
    [
        (26, {0: "1", 1: "3", 2: "3"}, [4, 4, 4, 4, 5, 5]),
        (26, {0: "Team 2", 1: "Team 2"}, [4, 4, 4, 4, 5, 5]),
        (26, dict.fromkeys(range(6), "Owls"), [5, 5, 5, 5, 6]),
        (26, dict.fromkeys(range(8), "Owls"), [4, 4, 5, 5, 8]),
        (25, {number: f"T{number % 4}" for number in range(24)}, [6, 6, 6, 7]),
    ],
)
def test_a_team_column_places_some_and_the_rest_are_dealt(count, given, sizes):
    teams = teams_for(count, roster=with_team_column(count, given))
    assert sorted(map(len, teams)) == sizes
    for label in set(given.values()):
        assert hold(team_of(teams), [], [[number for number in given if given[number] == label]])


def test_wishes_hold_around_a_team_column():
    roster = with_team_column(20, {0: "1", 1: "3", 2: "3"})
    teams = teams_for(20, [[0, 5, 6]], [[2, 7, 8]], roster=roster)
    assert 0 in teams[0]
    assert {1, 2, 7, 8} < set(teams[2])
    assert hold(team_of(teams), [[0, 5, 6]], [])
    assert "the list's own teams" in teams_for(20, [[1, 2]], roster=roster)
