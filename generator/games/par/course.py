"""A whole game: its position between rounds, and the legal moves from each position.

`Course.endings` lists where a roll may be written and what it then scores. Replaying a game and
solving it both use that list. Rules on how often the dice are rolled (`best_of` and `rerolls`) are
not in it: `Course.play` and the solver each apply those.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...phrases import counted, listed, number
from ..family import IllegalMove
from .rounds import Played, Round, check_roll, par_table, score
from .rules import ParRules


class Position(NamedTuple):
    """All that matters to the rest of a game."""

    empty: int  # bit n is set while round n + 1 is empty
    rerolls: int  # left. With enough for every round they are not counted, and this stays at 1
    nudges: int  # likewise
    crossed_out: tuple[int, ...]  # the highest scores so far, in rising order


class Ending(NamedTuple):
    """One way to finish a round. Of two equally good, the one that sorts first is taken."""

    is_nudged: bool
    score: int
    row: int  # the round that it is written in, from 0
    nudge: int
    added: int  # to the total: its score, or the one that it saves from being crossed out
    after: Position


@dataclass(frozen=True)
class Move:
    """What a player did in one turn."""

    roll: int
    tries: Sequence[int] = ()  # all that were rolled, if that is known, of which `roll` was kept
    reroll: int | None = None
    nudge: int = 0
    round: int | None = None  # its number, if it is not the first empty one


class Course:
    """A game's rounds and legal moves. Two are equal if their rules differ only in wording."""

    def __init__(self, rules: ParRules) -> None:
        self.rules, self.rounds = rules, par_table(rules)
        length = len(self.rounds)
        rerolls = length if rules.rerolls == "every_round" else rules.rerolls
        self._reroll_cost, self._nudge_cost = int(rerolls < length), int(rules.nudges < length)
        self.start = Position(
            empty=(1 << length) - 1,
            rerolls=rerolls if self._reroll_cost else 1,
            nudges=rules.nudges if self._nudge_cost else 1,
            crossed_out=(),
        )
        # For each round: those in which its roll may be written.
        self.open_to = [
            [other for other in self.rounds[index:] if other.thrown == round.thrown]
            if rules.any_order
            else [round]
            for index, round in enumerate(self.rounds)
        ]

    @cached_property
    def _play(self) -> dict[str, object]:
        return self.rules.play()

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.rounds))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Course) and self._play == other._play

    def __hash__(self) -> int:
        return self._hash

    def due(self, position: Position) -> Round:
        """The first empty round, which says what to roll."""
        return self.rounds[(position.empty & -position.empty).bit_length() - 1]

    def after_reroll(self, position: Position) -> Position:
        return position._replace(rerolls=position.rerolls - self._reroll_cost)

    def endings(self, position: Position, roll: int) -> Iterator[Ending]:
        empty, rerolls, nudges, crossed_out = position
        for round in self.open_to[self.due(position).number - 1]:
            index = round.number - 1
            if not empty & (1 << index):
                continue
            for nudge in (0, -1, 1) if nudges else (0,):
                points = score(self.rules, round.par, roll + nudge)
                added, highest = self._cross_out(crossed_out, points)
                nudges_left = nudges - self._nudge_cost if nudge else nudges
                after = Position(empty ^ (1 << index), rerolls, nudges_left, highest)
                yield Ending(bool(nudge), points, index, nudge, added, after)

    def _cross_out(self, highest: tuple[int, ...], points: int) -> tuple[int, tuple[int, ...]]:
        """What is added to the total, and the scores that are then crossed out."""
        if not self.rules.drop_worst:
            return points, highest
        scores = tuple(sorted((*highest, points)))
        return (0, scores) if len(scores) <= self.rules.drop_worst else (scores[0], scores[1:])

    def play(self, position: Position, move: Move) -> tuple[Played, Position]:
        """Raises IllegalMove."""
        due, roll = self.due(position), move.roll
        for made in (*move.tries, roll):
            check_roll(due, made)
        if move.tries and (len(move.tries) != self.rules.best_of or roll not in move.tries):
            tries = counted(self.rules.best_of, "roll")
            raise IllegalMove(f"these rules make {tries} a round, and keep one of them.")
        if move.reroll is not None:
            if not position.rerolls:
                raise IllegalMove(_too_many(self.start.rerolls, "reroll"))
            check_roll(due, move.reroll)
            position, roll = self.after_reroll(position), move.reroll
        if move.nudge and not position.nudges:
            raise IllegalMove(_too_many(self.start.nudges, "nudge"))
        endings = {(one.row + 1, one.nudge): one for one in self.endings(position, roll)}
        ending = endings.get((move.round or due.number, move.nudge))
        if ending is None:
            allowed = listed(sorted({round for round, _ in endings}), "or")
            raise IllegalMove(f"the roll of {number(roll)} can only be written in round {allowed}.")
        return Played(self.rounds[ending.row], roll + move.nudge, ending.score), ending.after


def _too_many(allowed: int, what: str) -> str:
    if not allowed:
        return f"these rules allow no {what}s in a game, not 1."
    return f"these rules allow {counted(allowed, what)} in a game, not {allowed + 1}."


class Scorecard(NamedTuple):
    """The rounds that have been played, in the sheet's order."""

    played: Sequence[Played]
    crossed_out: frozenset[Round]

    @classmethod
    def of(cls, played: Sequence[Played], drop_worst: int) -> "Scorecard":
        """Of equal scores, the first is crossed out."""
        in_order = sorted(played, key=lambda one: one.round.number)
        worst = sorted(in_order, key=lambda one: -one.score)[:drop_worst]
        return cls(in_order, frozenset(one.round for one in worst))

    @property
    def total(self) -> int:
        return sum(one.score for one in self.played if one.round not in self.crossed_out)


def play_game(rules: ParRules, moves: Sequence[Move]) -> Scorecard:
    """From the start. No score is crossed out until the game is over."""
    course = Course(rules)
    if len(moves) > len(course.rounds):
        rounds = counted(len(course.rounds), "round")
        raise IllegalMove(
            f"there are {len(moves)} rolls, but the game has {rounds}. "
            "Give one roll for each round, with its dice added up."
        )
    position, played = course.start, []
    for move in moves:
        one, position = course.play(position, move)
        played.append(one)
    return Scorecard.of(played, 0 if position.empty else rules.drop_worst)
