"""The answer key's sample game, played with seeded dice."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple

from .course import Ending, Move, Position, Scorecard
from .odds import Odds
from .rounds import Played

Faces = tuple[int, ...]


@dataclass(frozen=True)
class Rolled:
    """A round that was played, with the face of each die."""

    faces: Faces
    played: Played
    tries: tuple[Faces, ...] = ()  # with best_of, all of them. `faces` is the one that was kept
    first_roll: int | None = None  # that was rolled again
    nudge: int = 0
    turn: int = 0  # from 1: when it was rolled, which with any_order is not its round's number


class SampleGame(NamedTuple):
    rounds: list[Rolled]  # in the sheet's order
    card: Scorecard


def sample_game(odds: Odds, rng: random.Random) -> SampleGame:
    """With best play or, if the game is too big for that, by taking the lowest score each time."""
    course, position, rounds = odds.course, odds.course.start, []
    for turn in range(1, len(course.rounds) + 1):
        tries, faces, ending = _roll(odds, position, rng)
        first_roll = None
        if _should_reroll(odds, position, sum(faces)):
            first_roll = sum(faces)
            tries, faces, ending = _roll(odds, course.after_reroll(position), rng)
        move = Move(sum(faces), nudge=ending.nudge, round=ending.row + 1)
        if first_roll is not None:
            move = replace(move, roll=first_roll, reroll=sum(faces))
        played, position = course.play(position, move)
        rounds.append(Rolled(faces, played, tries, first_roll, ending.nudge, turn))
    rounds.sort(key=lambda rolled: rolled.played.round.number)
    card = Scorecard.of([rolled.played for rolled in rounds], course.rules.drop_worst)
    return SampleGame(rounds, card)


def _roll(
    odds: Odds, position: Position, rng: random.Random
) -> tuple[tuple[Faces, ...], Faces, Ending]:
    """The tries, the one to keep, and how to write it."""
    course = odds.course
    dice = course.due(position).thrown
    tries = tuple(dice.throw(rng) for _ in range(course.rules.best_of))
    if odds.has_best_play:
        in_order = [(choice.roll, choice.ending) for choice, _ in odds.solver.ranked(position)[0]]
    else:
        pairs = [
            (sum(faces), one) for faces in tries for one in course.endings(position, sum(faces))
        ]
        in_order = sorted(pairs, key=lambda pair: (pair[1].score, pair[1]))
    return next(
        (tries, faces, ending) for roll, ending in in_order for faces in tries if sum(faces) == roll
    )


def _should_reroll(odds: Odds, position: Position, roll: int) -> bool:
    redone = odds.solver.turn(position).redone if odds.has_best_play else []
    return any(choice.roll == roll for choice, _ in redone)
