"""How a hold game is played."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

from ..dice import Dice, Die
from ..family import Best
from ..generic.model import Faces, Move
from ..generic.solver import Size
from .rules import HoldRules

BANK, THROW, BUST, WIPE_OUT = "bank", "throw", "bust", "wipe-out"
Throw = int | str  # the sum of the dice, or BUST, or WIPE_OUT


class State(NamedTuple):
    turns: int  # that are over
    banked: int
    points: int  # in this turn


class Hold:
    """So many `turns` or, with none, as many as the target takes."""

    best: Best = "highest"

    def __init__(self, rules: HoldRules, turns: int | None, points: int = 0) -> None:
        self.rules, self.turns, self.start = rules, turns, State(0, 0, points)
        self.safe_dice = Die(rules.safe_faces).times(rules.dice)
        self.cases = rules.die.times(rules.dice).cases
        self.busts = self.cases - self.safe_dice.cases  # with the wipe-outs
        self.wipe_outs = (rules.die.sides - len(rules.safe_faces)) ** rules.dice * rules.wipe_out
        self.gain = sum(total * ways for total, ways in self.safe_dice.sums.items())
        losses = (BUST, self.busts - self.wipe_outs), (WIPE_OUT, self.wipe_outs)
        every: list[tuple[Throw, int]] = [*self.safe_dice.sums.items(), *losses]
        self._throws = {throw: ways for throw, ways in every if ways}

    def throws(self, state: State) -> Mapping[Throw, int]:
        has_won = not self.turns and state.banked >= (self.rules.target or 0)
        return {} if has_won or state.turns == self.turns else self._throws

    def moves(self, state: State, throw: Throw) -> Sequence[Move[State]]:
        turns, banked, points = state
        if isinstance(throw, int):
            return self.choices(turns, banked, points + throw)
        kept = 0 if throw == WIPE_OUT else banked
        return [Move(throw, kept - banked, State(turns + 1, kept, 0))]

    def choices(self, turns: int, banked: int, points: int) -> Sequence[Move[State]]:
        bank = Move(BANK, points, State(turns + 1, banked + points, 0))
        return [bank, Move(THROW, 0, State(turns, banked, points))]

    def dice(self, state: State) -> Dice:
        return self.rules.die.times(self.rules.dice)

    def read(self, faces: Faces) -> Throw:
        busts = [face in self.rules.bust_on for face in faces]
        return WIPE_OUT if all(busts) and self.wipe_outs else BUST if any(busts) else sum(faces)

    def faces_for(self, throw: Throw, rng: random.Random) -> Faces:
        if isinstance(throw, int):
            return self.safe_dice.faces_for(throw, rng)
        others = self.rules.bust_faces if throw == WIPE_OUT else self.rules.safe_faces
        faces = [rng.choice(self.rules.bust_faces), *rng.choices(others, k=self.rules.dice - 1)]
        return tuple(rng.sample(faces, len(faces)))

    @property
    def bank_from(self) -> int:
        """In one turn with nothing banked: where a throw risks as much as it adds, on average."""
        return ceil(Fraction(self.gain, self.busts))


class Sensible(Hold):
    """For the solver: a player who banks at `hold_at` or, with none, wherever it may be best."""

    def __init__(self, rules: HoldRules, turns: int, hold_at: int = 0, points: int = 0) -> None:
        super().__init__(rules, turns, points)
        self._hold_at = hold_at
        self._most_risk = [self._most_risk_worth_taking(left) for left in reversed(range(turns))]
        self._known = cache(self._sensible_choices)  # saves a quarter of SKUNK's odds

    def choices(self, turns: int, banked: int, points: int) -> Sequence[Move[State]]:
        return self._known(turns, banked, points)

    def _sensible_choices(self, turns: int, banked: int, points: int) -> Sequence[Move[State]]:
        kept = banked + points if self.wipe_outs else 0  # or else it cannot matter
        bank = Move(BANK, points, State(turns + 1, kept, 0))
        if points >= self._must_bank_at(turns, banked):
            return [bank]
        throw = Move(THROW, 0, State(turns, banked, points))
        return [throw] if self._hold_at else [bank, throw]

    def _must_bank_at(self, turns: int, banked: int) -> int:
        risk_left = self._most_risk[turns] - self.wipe_outs * banked
        return self._hold_at or (risk_left - 1) // self.busts + 1  # rounded up

    def _most_risk_worth_taking(self, turns_left: int) -> int:
        """In the last turn, the gain. Before it, a point lost may be worth less than one won.

        A point survives the later turns with a chance from `boldest` to `safest`, which gives one
        bound. The other holds because no later turn is worth more than `bank_from`.
        """
        safest = (1 - Fraction(self.wipe_outs, self.cases)) ** turns_left
        boldest = (1 - Fraction(self.wipe_outs, self.busts)) ** turns_left
        bounds = [1 + turns_left / safest, *([safest / boldest] if boldest else [])]
        return ceil(self.gain * min(bounds))

    @property
    def size(self) -> Size:
        sums = self.safe_dice.sums
        least, step = next(total for total in sums if total), self.safe_dice.each[0].step
        states = longest = most = 0
        for turns in range(len(self._most_risk)):
            points = self._must_bank_at(turns, 0)
            totals = most // step + 1  # in the state if it can be wiped out, or else beside it
            banks, results = (totals, 1) if self.wipe_outs else (1, totals)
            states += (points // step + 1) * banks
            longest += points // least + 1
            most += points + max(sums)
        return Size(states, len(self._throws), self.cases, longest, results)
