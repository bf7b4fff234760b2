"""Best play of a small par game, by trying everything. It shares no code with the engine."""

from fractions import Fraction
from functools import cache
from itertools import product
from statistics import mean


def best_mean(
    rounds, signed=False, rerolls=0, best_of=1, nudges=0, par_bonus=0, drop_worst=0, any_order=False
):
    """`rounds` are pairs of a par and a tuple of each die's faces."""

    def score(par, roll):
        if roll == par:
            return -par_bonus
        return roll - par if signed else abs(roll - par)

    @cache
    def to_come(sheet, rerolls_left, nudges_left):
        if None not in sheet:
            return Fraction(sum(sorted(sheet)[: len(sheet) - drop_worst]))
        first = sheet.index(None)
        dice = rounds[first][1]
        places = [
            at
            for at in range(len(sheet))
            if sheet[at] is None and sorted(rounds[at][1]) == sorted(dice)
        ]

        def written(roll, rerolls_left):
            return min(
                to_come(
                    (*sheet[:at], score(rounds[at][0], roll + nudge), *sheet[at + 1 :]),
                    rerolls_left,
                    nudges_left - abs(nudge),
                )
                for at in (places if any_order else [first])
                for nudge in ((-1, 0, 1) if nudges_left else (0,))
            )

        def kept(rerolls_left):
            values = [written(sum(faces), rerolls_left) for faces in product(*dice)]
            return [min(tries) for tries in product(values, repeat=best_of)]

        values = kept(rerolls_left)
        if rerolls_left:
            again = mean(kept(rerolls_left - 1))
            values = [min(value, again) for value in values]
        return mean(values)

    return to_come((None,) * len(rounds), rerolls, nudges)
