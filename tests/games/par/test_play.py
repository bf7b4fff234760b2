import pytest

from generator import InputError, load_game, score
from generator.games.par.course import Move, play_game
from generator.games.par.rounds import check_start, par_table


def table(**changes):
    return [(round.par, round.dice) for round in par_table(load_game("on-par", **changes).rules)]


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 20, 30])
def test_the_ladder_has_each_face_then_each_higher_sum(sides):
    expected = [(par, 1 if par <= sides else 2) for par in range(1, 2 * sides + 1)]
    assert table(die=f"d{sides}") == expected


def test_a_ladder_skips_sums_that_the_faces_cannot_make():
    assert table(die="[0, 1, 1, 5]") == [(0, 1), (1, 1), (5, 1), (6, 2), (10, 2)]


@pytest.mark.parametrize(
    ("die", "rounds", "one_die", "two_dice"),
    [
        ("d8", 12, [1, 2, 4, 5, 7, 8], [9, 10, 12, 13, 15, 16]),
        ("d20", 12, [1, 5, 9, 12, 16, 20], [21, 25, 29, 32, 36, 40]),
        ("d6", 5, [1, 4, 6], [7, 12]),
        ("d6", 1, [1], []),
    ],
)
def test_a_fixed_length_spreads_the_pars(die, rounds, one_die, two_dice):
    expected = [(par, 1) for par in one_die] + [(par, 2) for par in two_dice]
    assert table(die=die, rounds=rounds) == expected


@pytest.mark.parametrize(
    ("variants", "rolls", "scores"),
    [
        ([], [4, 2, 5, 4, 4], [3, 0, 2, 0, 1]),
        ([], [1, 2, 2], [0, 0, 1]),
        (["over-under"], [4, 2, 3, 2], [3, 0, 0, -2]),
    ],
)
def test_scores(variants, rolls, scores):
    result = score(load_game("on-par", variants=variants), rolls)
    assert [round["score"] for round in result["rounds"]] == scores
    assert result["total"] == sum(scores)


@pytest.mark.parametrize(
    ("rolls", "message"),
    [([7], "one six-sided die cannot make 7"), ([1] * 7, "round 7"), ([2] * 13, "12 rounds")],
)
def test_rolls_that_cannot_be(rolls, message):
    with pytest.raises(InputError, match=message):
        score(load_game("on-par"), rolls)


def test_the_second_roll_counts_and_rerolls_run_out():
    rules = load_game("on-par", settings=["rerolls=1"]).rules
    card = play_game(rules, [Move(2, reroll=6), Move(2)])
    assert [played.score for played in card.played] == [5, 0]
    with pytest.raises(InputError, match="allow 1 reroll in a game, not 2"):
        play_game(rules, [Move(2, reroll=6), Move(2, reroll=6)])


@pytest.mark.parametrize("tries", [[4, 2], [1, 4, 1], [9, 1]])
def test_the_tries_stop_at_the_first_starting_roll(tries):
    with pytest.raises(InputError, match="tries"):
        check_start(load_game("on-par", variants=["start-with-zero"]).rules, tries)


@pytest.mark.parametrize("game", [0, 1, 2])
def test_the_die_goes_round_unbroken_from_a_new_starter(game):
    order = load_game("on-par").facts.seats(5, game)
    assert [seat for round in order for seat in round] == [(game + n) % 5 for n in range(18)]
