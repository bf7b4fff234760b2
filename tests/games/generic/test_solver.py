"""The general solver, on games whose answers are known from elsewhere."""

from fractions import Fraction

import pytest

from generator import load_game, odds
from generator.games.generic.model import Move
from generator.games.generic.solver import Solution
from tests.games.models import ParModel


class OneDie:
    """A d6 is thrown until the state is None."""

    def __init__(self, best, start, moves):
        self.best, self.start, self.moves = best, start, moves

    def throws(self, state):
        return {} if state is None else dict.fromkeys(range(1, 7), 1)


def test_three_tries_to_keep_a_high_face():
    def moves(tries, face):
        return [Move("keep", face, None), *([Move("again", 0, tries - 1)] if tries > 1 else [])]

    best = Solution(OneDie("highest", 3, moves))
    assert best.mean == Fraction(14, 3)
    kept = {
        tries: [face for face, move in moves.items() if move.label == "keep"]
        for tries, moves in best.best_moves.items()
    }
    assert (kept[3], kept[2]) == ([5, 6], [4, 5, 6])
    assert Fraction(best.ways[6], best.out_of) == Fraction(1, 3)


def test_throws_until_every_face_has_come_up():
    def moves(seen, face):
        after = seen | {face}
        return [Move("throw", 1, after if len(after) < 6 else None)]

    assert Solution(OneDie("lowest", frozenset(), moves)).mean == Fraction(147, 10)


@pytest.mark.parametrize(("best", "fee", "mean"), [("highest", -1, 4), ("lowest", 1, 3)])
def test_paying_to_throw_again_as_often_as_you_like(best, fee, mean):
    """Keeping the best three faces takes one more throw on average: 5 − 1, or 2 + 1."""

    def moves(state, face):
        return [Move("keep", face, None), Move("again", fee, state)]

    assert Solution(OneDie(best, "start", moves)).mean == mean


def test_a_throw_that_changes_nothing_leaves_the_chances_to_the_others():
    def moves(state, face):
        return [Move("again", 0, state) if face > 3 else Move("keep", face, None)]

    best = Solution(OneDie("highest", "start", moves))
    assert {face: Fraction(ways, best.out_of) for face, ways in best.ways.items()} == dict.fromkeys(
        [1, 2, 3], Fraction(1, 3)
    )


def test_a_game_may_be_longer_than_pythons_stack():
    best = Solution(OneDie("highest", 1500, lambda left, face: [Move("", face, left - 1 or None)]))
    assert best.mean == 1500 * Fraction(7, 2)


@pytest.mark.parametrize(
    "settings",
    [
        [],
        ["scoring=signed"],
        ["rerolls=2"],
        ["rerolls=every_round", "par_bonus=2"],
        ["best_of=2", "rerolls=1"],
        ["nudges=2", "drop_worst=1"],
        ["any_order=yes", "nudges=1", "rerolls=1", "drop_worst=2"],
    ],
)
@pytest.mark.parametrize("die", ["d4", "dF"])
def test_it_agrees_with_the_par_solver(die, settings):
    game = load_game("on-par", die=die, rounds=4, settings=settings)
    theirs, best = odds(game), Solution(ParModel(game.rules))
    assert best.mean == Fraction(theirs["mean"])
    if len(settings) < 2 and not game.rules.has("choices"):  # or else ties may fall either way
        chances = {str(total): str(Fraction(best.ways[total], best.out_of)) for total in best.ways}
        assert chances == theirs["distribution"]
