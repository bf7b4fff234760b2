import pytest

from generator.classroom.classroom import Classroom
from generator.classroom.pupils import Pupil
from generator.classroom.teams.making import TeamChoice, make_teams, team_sizes


def members(teams):
    return [[member.shown for member in team.members] for team in teams.teams]


def test_twenty_seven():
    assert team_sizes(27) == [5, 5, 5, 4, 4, 4]


@pytest.mark.parametrize("size", [None, 4, 5, 6])
def test_teams_are_of_four_to_six_and_differ_by_one_at_most(size):
    for players in [4, 5, 6, *range(8, 300)]:
        sizes = team_sizes(players, size)
        assert sum(sizes) == players
        assert 4 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, 6)


@pytest.mark.parametrize(("players", "split"), [(7, "4 and 3"), (3, "3")])
def test_a_count_that_cannot_be_split_gets_the_nearest_and_a_note(players, split):
    (note,) = make_teams(Classroom.of_unnamed(players), TeamChoice()).notes
    assert note.endswith(f"The nearest split is {split}.")


def test_the_seed_decides_the_shuffle():
    pupils = Classroom(tuple(Pupil(str(number), f"P{number}") for number in range(20)))
    first, again, other = (members(make_teams(pupils, TeamChoice(seed=seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_the_teachers_own_teams_stand_and_the_unplaced_join_the_smallest():
    pupils = [
        Pupil(name, name, team=team)
        for name, team in zip("ABCD", ["Owls", "Bees", "owls", ""], strict=True)
    ]
    teams = make_teams(Classroom(tuple(pupils)), TeamChoice())
    assert [team.name for team in teams.teams] == ["Owls", "Bees"]
    assert members(teams) == [["A", "C"], ["B", "D"]]


def test_asking_for_as_many_as_a_pad_holds_gives_no_larger_team(dicepress):
    assert len(dicepress.pdf("worksheet pig --players 10 --team-size 4")) == 3
