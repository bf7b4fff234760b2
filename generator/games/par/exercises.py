"""Practice for par games. Every answer comes from the engine."""

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import ceil

from ..dice import Die
from ..practice import Exercise, Pool, Recipe
from . import exercise_kinds as kinds
from .course import Scorecard
from .rounds import Round, par_table, play_round, score
from .rules import ParRules
from .sample_game import Rolled

_SHEET_ROUNDS = 6
_SMALL_GRID = 10  # faces along a grid of sums that is filled in by hand
_LARGEST_GRID = 20  # that a page can hold
_TALLY_BANDS = 11


def recipe(rules: ParRules, level: str) -> Recipe:
    """The kinds of question on a practice sheet at this level."""
    rounds = list({(round.par, round.thrown): round for round in par_table(rules)}.values())
    if level == "probability":
        return Recipe(
            [Pool(_events(rules.die, rounds), _chance)],
            usual_count=6,
            tasks=lambda _rng: [_tally(rules.die)],
            opening=partial(_sum_grid, rules.die),
            is_revised=rules.die.sides > _SMALL_GRID,
        )
    # A par and a roll make one question, whatever the number of dice.
    rolls = {
        (round.par, roll): (round, roll) for round in reversed(rounds) for roll in round.thrown.sums
    }
    if level == "young":
        return Recipe(
            [Pool(list(rolls.values()), partial(_score, rules))],
            usual_count=9,
            tasks=lambda rng: [_finish_sheet(rules, rng)],
        )
    misses = [  # but not one whose score a hit would have too
        (round, roll)
        for round, roll in rolls.values()
        if score(rules, round.par, roll) != score(rules, round.par, round.par)
    ]
    return Recipe(
        [Pool(misses, partial(_missing_roll, rules))],
        usual_count=9,
        tasks=partial(_find_mistakes, rules),
    )


def _events(die: Die, rounds: Sequence[Round]) -> list[tuple[Round, int]]:
    """Rounds, each with a distance from par, whose chances can be counted on the sheet's grid."""
    rounds = [round for round in rounds if round.thrown == die.times(round.dice)]
    rounds = rounds or [Round(0, total, die.times(2)) for total in die.sums(2)]
    if die.sides > _LARGEST_GRID:  # only the lowest sums have all their boxes in the grid's corner
        beyond = die.faces[0] + die.faces[_SMALL_GRID]
        low_sums = [Round(0, total, die.times(2)) for total in die.sums(2) if total + 2 < beyond]
        rounds = [*(round for round in rounds if round.dice == 1), *low_sums] or rounds
    return [(round, within) for round in rounds for within in (0, 1, 2)]


def _roll_some_rounds(rules: ParRules, rng: random.Random) -> list[Rolled]:
    table = par_table(rules)
    rounds = sorted(rng.sample(table, min(_SHEET_ROUNDS, len(table))), key=lambda one: one.number)
    thrown = [round.thrown.throw(rng) for round in rounds]
    return [
        Rolled(faces, play_round(rules, round, sum(faces)))
        for round, faces in zip(rounds, thrown, strict=True)
    ]


def _sheet_row(rolled: Rolled) -> kinds.SheetRow:
    played, round = rolled.played, rolled.played.round
    return kinds.SheetRow(round.number, round.par, rolled.faces, played.roll, played.working)


def _score(rules: ParRules, case: tuple[Round, int]) -> Exercise:
    round, roll = case
    rolled = Rolled(round.thrown.faces_for(roll), play_round(rules, round, roll))
    return kinds.ScoreARoll(**vars(_sheet_row(rolled)), answer=rolled.played.score)


def _finish_sheet(rules: ParRules, rng: random.Random) -> Exercise:
    game = _roll_some_rounds(rules, rng)
    scores = [rolled.played.score for rolled in game]
    answer = kinds.FinishedSheet(scores, sum(scores))
    if 0 < rules.drop_worst < len(game):
        card = Scorecard.of([rolled.played for rolled in game], rules.drop_worst)
        crossed_out = sorted(round.number for round in card.crossed_out)
        answer = kinds.CrossedOutSheet(scores, card.total, crossed_out)
    return kinds.FinishTheSheet(rounds=[_sheet_row(rolled) for rolled in game], answer=answer)


def _missing_roll(rules: ParRules, case: tuple[Round, int]) -> Exercise:
    round, roll = case
    played = play_round(rules, round, roll)
    return kinds.MissingRoll(
        par=round.par,
        dice=round.dice,
        score=played.score,
        side=played.side,
        working=played.working,
        answer=roll,
    )


def _find_mistakes(rules: ParRules, rng: random.Random) -> list[Exercise]:
    first, second = _find_mistake(rules, rng), _find_mistake(rules, rng)
    while second == first:
        second = _find_mistake(rules, rng)
    return [first, second]


def _find_mistake(rules: ParRules, rng: random.Random) -> Exercise:
    game = _roll_some_rounds(rules, rng)
    slip = rng.choice(game).played
    # The slips that scorers make: one step out, the roll copied, the subtraction turned round.
    slips = {slip.score + 1, abs(slip.score - 1), slip.roll}
    if rules.scoring == "signed":
        slips.add(-slip.score)
    wrong = rng.choice(sorted((slips - {slip.score}) | {slip.score + 2}))
    return kinds.FindTheWrongScore(
        rounds=[
            kinds.ScoredRow(
                **vars(_sheet_row(rolled)),
                written=wrong if rolled.played is slip else rolled.played.score,
            )
            for rolled in game
        ],
        working=slip.working,
        answer=kinds.CorrectedRound(slip.round.number, slip.score),
    )


def _chance(case: tuple[Round, int]) -> Exercise:
    round, within = case
    sums = round.thrown.sums
    rolls = [roll for roll in sums if abs(roll - round.par) <= within]
    ways, out_of = sum(sums[roll] for roll in rolls), sum(sums.values())
    return kinds.ChanceNearPar(
        par=round.par,
        dice=round.dice,
        within=within,
        rolls=rolls,
        ways=ways,
        out_of=out_of,
        answer=Fraction(ways, out_of),
    )


def _sum_grid(die: Die, rng: random.Random) -> Exercise:
    faces = die.faces if die.sides <= _LARGEST_GRID else die.faces[:_SMALL_GRID]
    places = range(len(faces))
    scattered = list(enumerate(rng.sample(places, len(faces))))  # one box in each row and column
    if len(faces) <= _SMALL_GRID:
        given = scattered[::2]
    else:  # hundreds of sums would be no lesson, so only those few are left to do
        given = [box for box in product(places, places) if box not in scattered]
    return kinds.SumGrid(
        faces=faces,
        whole=faces == die.faces,
        given=given,
        answer=[[down + across for across in faces] for down in faces],
    )


def _tally(die: Die) -> Exercise:
    sums = die.sums(2)
    totals = list(sums)
    size = ceil(len(totals) / _TALLY_BANDS)
    bands = [totals[start : start + size] for start in range(0, len(totals), size)]
    out_of = die.sides**2
    # With small dice, 30 trials or more in a number that makes every expected count whole.
    trials = out_of * ceil(30 / out_of) if out_of <= 64 else 50
    ways = [sum(sums[total] for total in band) for band in bands]
    return kinds.TallyOfSums(
        trials=trials,
        bands=[(band[0], band[-1]) for band in bands],
        ways=ways,
        out_of=out_of,
        answer=[Fraction(count * trials, out_of) for count in ways],
    )
