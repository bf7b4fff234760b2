"""What `check` accepts and refuses, on both sides of each edge, against plain arithmetic."""

import json

import pytest

from dicepress import Source, check


def problems_of(**keys):
    return [str(one) for one in check(Source("game.yaml", json.dumps(keys).encode()))]


@pytest.mark.parametrize("pars", [[4], [2, 6, 3]])
def test_an_example_is_played_in_any_round_that_the_game_has(pars):
    def problems(round, score):
        example = {"round": round, "roll": 1, "score": score}
        return problems_of(family="par", rounds=pars, examples=[example])

    for round, par in enumerate(pars, start=1):
        assert problems(round, par - 1) == []
        (problem,) = problems(round, par)
        assert f"scores {par - 1}, not {par}" in problem
    (problem,) = problems(len(pars) + 1, 0)
    assert "no such round" in problem


@pytest.mark.parametrize("rounds", [2, 3])
def test_a_score_must_be_left_when_the_worst_are_crossed_out(rounds):
    assert problems_of(family="par", rounds=rounds, drop_worst=rounds - 1) == []
    (problem,) = problems_of(family="par", rounds=rounds, drop_worst=rounds)
    assert f"crosses out all {rounds} scores" in problem


@pytest.mark.parametrize(
    ("singles", "nothing"), [({1: 100}, 0), ({1: 150, 5: 250}, 0), ({1: 200}, 350)]
)
def test_an_exact_target_is_refused_only_if_no_scores_add_up_to_it(singles, nothing):
    scores, sums = {*singles.values(), nothing}, {0}
    for _ in range(10):
        sums |= {so_far + score for so_far in sums for score in scores}
    scoring = {"singles": singles, "nothing": nothing}
    for target in range(100, 1001, 50):
        problems = problems_of(family="press_luck", scoring=scoring, finish="exact", target=target)
        assert len(problems) == (target not in sums), target
        assert all("no scores add up to exactly" in problem for problem in problems)
