"""What `score` and `odds` say about a par game."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from ...phrases import decimal, exact_and_rounded, listed, number, one_in, percent
from ...problems import InputError
from ...reports import Report
from ...rounding import exact
from ..family import Outcomes
from .course import Move, play_game
from .odds import Odds, RoundOdds, odds_of
from .rounds import par_table
from .rules import ParRules


def score(rules: ParRules, rolls: Sequence[int]) -> Report:
    card = play_game(rules, _as_moves(rules, rolls))
    game, total = card.played, card.total
    data: dict[str, object] = {
        "rounds": [
            {
                "round": played.round.number,
                "par": played.round.par,
                "roll": played.roll,
                "score": played.score,
            }
            for played in game
        ],
        "total": total,
    }
    table = [("Round", "Par", "Roll", "Score")] + [
        (
            str(played.round.number),
            number(played.round.par),
            number(played.roll),
            played.working + (", crossed out" if played.round in card.crossed_out else ""),
        )
        for played in game
    ]
    if card.crossed_out:
        data["crossed_out"] = sorted(round.number for round in card.crossed_out)
    rounds = len(par_table(rules))
    if len(game) < rounds:
        closing = f"Total after {len(game)} of {rounds} rounds: {number(total)}"
        return Report(data, table=table, closing=[closing])
    closing = f"Total: {number(total)}"
    with suppress(InputError):  # rules too large for exact odds still get their score
        share = odds_of(rules).totals.beats(total)
        data["better_than"] = exact(share)
        closing += f", better than {percent(share, 1)} of games (ties count half)"
    return Report(data, table=table, closing=[closing])


def _as_moves(rules: ParRules, column: Sequence[int]) -> list[Move]:
    """A Roll column shows rolls after their nudges, so one that the dice cannot make was nudged."""
    moves = [Move(roll) for roll in column]
    for index, (round, roll) in enumerate(zip(par_table(rules), column, strict=False)):
        nudges = [nudge for nudge in (0, 1, -1) if roll - nudge in round.thrown.sums]
        if rules.nudges and nudges:
            moves[index] = Move(roll - nudges[0], nudge=nudges[0])
    return moves


def odds(rules: ParRules) -> Report:
    odds = odds_of(rules)
    totals = odds.totals
    data = {
        "rounds": [
            {
                "round": round_odds.round.number,
                "par": round_odds.round.par,
                "dice": round_odds.round.dice,
                "hit": exact(round_odds.hit),
                "mean": exact(round_odds.mean),
                "reroll_from": {str(left): least for left, least in round_odds.reroll_from.items()},
            }
            for round_odds in odds.rounds
        ],
        "mean": exact(odds.mean),
        "min": min(totals.ways),
        "max": max(totals.ways),
        "perfect": exact(odds.perfect),
        "distribution": {str(total): exact(totals.chance(total, total)) for total in totals.ways},
    }
    table = [["Round", "Par", "Dice", "Chance of par", "Mean score"]]
    heading = []
    if rules.has("choices"):
        heading.append("Each choice is made so that the mean total is lowest.")
    if rules.drop_worst:
        heading.append("A round's mean score is from before any is crossed out.")
    if odds.has_reroll_table:
        table[0].append("Roll again at a score of")
    for round_odds in odds.rounds:
        row = [
            number(round_odds.round.number),
            number(round_odds.round.par),
            number(round_odds.round.dice),
            exact_and_rounded(round_odds.hit, percent(round_odds.hit, 1)),
            exact_and_rounded(round_odds.mean, decimal(round_odds.mean, 2)),
        ]
        if odds.has_reroll_table:
            row.append(_reroll_advice(round_odds, odds.counts_rerolls))
        table.append(row)
    bars = []
    for low, high, chance in totals.bands(24):
        label = number(low) if low == high else f"{number(low)} to {number(high)}"
        bars.append((label, float(chance), percent(chance, 1)))
    closing = [f"{label}: {figure}" for label, figure in _headlines(odds).items()]
    return Report(data, heading, table, "Share of games by total", bars, closing)


def headlines(rules: ParRules) -> dict[str, str]:
    return _headlines(odds_of(rules))


def mean(rules: ParRules) -> str:
    return f"Mean total: {decimal(odds_of(rules).mean)}"


def outcomes(rules: ParRules) -> Outcomes:
    odds = odds_of(rules)
    totals = odds.totals
    return Outcomes(
        "total",
        "lowest",
        totals.ways,
        odds.mean,
        lambda total: total in odds.possible_totals,
        totals.games,
    )


def _headlines(odds: Odds) -> dict[str, str]:
    low, high = odds.totals.usual
    return {
        "Rounds": str(len(odds.rounds)),
        "Mean total (lower is better)": exact_and_rounded(odds.mean, decimal(odds.mean, 2)),
        "Usual totals": f"{number(low)} to {number(high)} "
        f"({percent(odds.totals.chance(low, high))} of games)",
        "Lowest and highest": listed([min(odds.totals.ways), max(odds.totals.ways)]),
        "Mean pars hit": decimal(sum(round_odds.hit for round_odds in odds.rounds), 2),
        "Every par hit": one_in(odds.perfect) if odds.perfect else "never, with best play",
    }


def _reroll_advice(odds: RoundOdds, counts_rerolls: bool) -> str:
    """The scores at which to roll a round again, by the rerolls left if that matters."""
    if not odds.reroll_from:
        return "never"
    if not counts_rerolls:
        return f"{number(odds.reroll_from[1])} or more"
    advice = []
    for least, group in groupby(odds.reroll_from, lambda left: odds.reroll_from[left]):
        counts = list(group)
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
        advice.append(f"{number(least)}+ with {span} left")
    return ", ".join(advice)
