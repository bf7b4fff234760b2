"""What `score` and `odds` say about a press-your-luck game."""

from collections.abc import Sequence

from ...phrases import counted, decimal, number, one_in, percent
from ...reports import Report
from ...rounding import rounded
from ..family import IllegalMove, Outcomes
from .rules import FACES, PressLuckRules
from .scoring import Keep, scoring_table
from .strategy import solve
from .throw_odds import combination_chances
from .turn_totals import turn_totals

_EFFECTS = {
    "wins": "It wins the game at once.",
    "ends_turn": "It ends the turn, and is banked at once.",
    "not_for_opening": "It counts only for a player who is on the board.",
}


def score(rules: PressLuckRules, throw: Sequence[int]) -> Report:
    if len(throw) > rules.dice:
        raise IllegalMove(f"That is {len(throw)} dice. Give the 1 to {rules.dice} of one throw.")
    for die in throw:
        if die not in FACES:
            raise IllegalMove(f"A six-sided die cannot show {die}. Use numbers from 1 to 6.")
    scoring = scoring_table(rules)
    keeps = scoring.keeps(throw)
    data = {
        "points": keeps[0].points if keeps else 0,
        "keep": keeps[0].dice if keeps else (),
        "bust": not keeps,
        "keeps": [{"keep": keep.dice, "points": keep.points} for keep in keeps],
    }
    if busting := scoring.busted_by(throw):
        return Report(data, [f"0 points. {busting.name}: a bust, whatever else would score."])
    if not keeps:
        return Report(data, ["0 points. Nothing scores: a bust."])
    best = keeps[0]
    heading = [f"{counted(best.points, 'point')}: keep {_spaced(best)}."]
    effects = {effect for part in best.parts for effect in part.effects}
    heading += [words for effect, words in _EFFECTS.items() if effect in effects]
    table = [("Legal keeps", "Scored as", "Points")] + [
        (_spaced(keep), " + ".join(part.name for part in keep.parts), keep.working)
        for keep in keeps
    ]
    return Report(data, heading, table)


def odds(rules: PressLuckRules) -> Report:
    strategy, chances = solve(rules), combination_chances(rules)
    busts = {dice: dice_odds.bust for dice, dice_odds in strategy.odds.items()}
    data = {
        "bust": {str(dice): str(bust) for dice, bust in busts.items()},
        "mean_turn": float(rounded(strategy.mean_turn, 8)),
        "bank_from": {str(dice): total for dice, total in strategy.bank_from.items()},
        "combinations": {name: str(chance) for name, chance in chances.items()},
    }
    table = [(f"In a throw of {rules.dice} dice", "Chance", "")] + [
        (name, number(chance), one_in(chance) if chance else "never")
        for name, chance in chances.items()
    ]
    bars = [
        (_dice(dice), float(bust), f"{bust} ≈ {percent(bust, 1)}") for dice, bust in busts.items()
    ]
    closing = [f"Best mean turn: {decimal(strategy.mean_turn, 4)}"]
    for dice, total in strategy.bank_from.items():
        advice = f"bank from {total:,}" if total else "never bank"
        if total and total >= rules.target:
            advice = f"never bank before the target (with no target, {advice})"
        closing.append(f"With {_dice(dice)} to throw, {advice}")
    return Report(data, table=table, chart_title="Chance of a bust", bars=bars, closing=closing)


def headlines(rules: PressLuckRules) -> dict[str, str]:
    strategy = solve(rules)
    figures = {"Best mean turn": decimal(strategy.mean_turn, 2), "Target": number(rules.target)}
    for dice, dice_odds in strategy.odds.items():
        figures[f"Bust with {_dice(dice)}"] = f"{dice_odds.bust} ≈ {percent(dice_odds.bust, 1)}"
    for dice, total in strategy.bank_from.items():
        figures[f"Bank from, with {_dice(dice)}"] = number(total) if total else "never"
    return figures


def mean(rules: PressLuckRules) -> str:
    return f"Mean turn, with best play: {decimal(solve(rules).mean_turn)}"


def outcomes(rules: PressLuckRules) -> Outcomes:
    strategy = solve(rules)
    turns = turn_totals(strategy)
    return Outcomes("turn", "highest", {0: turns.bust, **turns.banked}, strategy.mean_turn)


def _dice(count: int) -> str:
    return counted(count, "die", "dice")


def _spaced(keep: Keep) -> str:
    return " ".join(map(str, keep.dice))
