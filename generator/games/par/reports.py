"""What `score` and `odds` say about a par game."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from ...phrases import decimal, listed, number, one_in, percent
from ...problems import InputError
from ..family import Report
from .odds import Odds, RoundOdds
from .play import par_table, play_game
from .rules import ParRules


def score(rules: ParRules, rolls: Sequence[int]) -> Report:
    played = play_game(rules, rolls)
    total = sum(one.score for one in played)
    data: dict[str, object] = {
        "rounds": [
            {"round": one.round.number, "par": one.round.par, "roll": one.roll, "score": one.score}
            for one in played
        ],
        "total": total,
    }
    table = [("Round", "Par", "Roll", "Score")] + [
        (str(one.round.number), number(one.round.par), number(one.roll), one.working)
        for one in played
    ]
    rounds = len(par_table(rules))
    if len(played) < rounds:
        closing = f"Total after {len(played)} of {rounds} rounds: {number(total)}"
        return Report(data, table=table, closing=[closing])
    closing = f"Total: {number(total)}"
    with suppress(InputError):  # rules too large for exact odds still get their score
        share = Odds(rules).totals.beats(total)
        data["better_than"] = str(share)
        closing += f", better than {percent(share, 1)} of games (ties count half)"
    return Report(data, table=table, closing=[closing])


def odds(rules: ParRules) -> Report:
    odds = Odds(rules)
    totals = odds.totals
    data = {
        "rounds": [
            {
                "round": one.round.number,
                "par": one.round.par,
                "dice": one.round.dice,
                "hit": str(one.hit),
                "mean": str(one.mean),
                "reroll_from": {str(left): least for left, least in one.reroll_from.items()},
            }
            for one in odds.rounds
        ],
        "mean": str(odds.mean),
        "min": min(totals.ways),
        "max": max(totals.ways),
        "perfect": str(odds.perfect),
        "distribution": {str(total): str(totals.chance(total, total)) for total in totals.ways},
    }
    table = [["Round", "Par", "Dice", "Chance of par", "Mean score"]]
    table[0] += ["Roll again at a score of"] * bool(rules.rerolls)
    for one in odds.rounds:
        table.append(
            [
                *map(number, (one.round.number, one.round.par, one.round.dice)),
                _both(number(one.hit), percent(one.hit, 1)),
                _both(number(one.mean), decimal(one.mean, 2)),
                *[_advice(one, odds.counts_rerolls)] * bool(rules.rerolls),
            ]
        )
    bars = [
        (
            number(low) if low == high else f"{number(low)} to {number(high)}",
            float(p),
            percent(p, 1),
        )
        for low, high, p in totals.bands(24)
    ]
    heading = ["Rerolls are taken when they lower the mean total."] * bool(rules.rerolls)
    closing = [f"{label}: {figure}" for label, figure in _headlines(odds).items()]
    return Report(data, heading, table, "Share of games by total", bars, closing)


def headlines(rules: ParRules) -> dict[str, str]:
    return _headlines(Odds(rules))


def _headlines(odds: Odds) -> dict[str, str]:
    low, high = odds.totals.usual
    return {
        "Rounds": str(len(odds.rounds)),
        "Mean total (lower is better)": _both(number(odds.mean), decimal(odds.mean, 2)),
        "Usual totals": f"{number(low)} to {number(high)} "
        f"({percent(odds.totals.chance(low, high))} of games)",
        "Lowest and highest": listed([min(odds.totals.ways), max(odds.totals.ways)]),
        "Mean pars hit": decimal(sum(float(one.hit) for one in odds.rounds), 2),
        "Every par hit": one_in(odds.perfect) if odds.perfect else "never, with best play",
    }


def _both(exact: str, rounded: str) -> str:
    """A fraction with its rounded form. One too long to read is left to the JSON."""
    if "/" not in exact:
        return exact
    return f"{exact} ≈ {rounded}" if len(exact) <= 24 else f"≈ {rounded}"


def _advice(odds: RoundOdds, counts_rerolls: bool) -> str:
    if not counts_rerolls or not odds.reroll_from:
        return f"{number(odds.reroll_from[1])} or more" if odds.reroll_from else "never"
    advice = []
    for least, alike in groupby(odds.reroll_from, odds.reroll_from.__getitem__):
        fewest, *more = alike
        advice.append(f"{number(least)}+ with {fewest}{f' to {more[-1]}' if more else ''} left")
    return ", ".join(advice)
