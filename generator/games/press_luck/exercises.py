"""Practice for press-your-luck games. Every answer comes from the engine."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, islice
from math import ceil

from ...rounding import nearest
from ..practice import Exercise, Pool, Recipe
from . import exercise_kinds as kinds
from .referee import Referee
from .rules import FACES, PressLuckRules
from .sample_turns import sample_turns
from .scoring import Keep, ScoringTable, Throw, scoring_table, throws
from .strategy import Strategy, solve_if_possible
from .throw_odds import ThrowOdds, throw_odds

_ROWS = 5
_TRIALS = 36


def recipe(rules: PressLuckRules, level: str) -> Recipe:
    """The kinds of question on a practice sheet at this level."""
    table = scoring_table(rules)
    if level == "probability":
        strategy = solve_if_possible(rules)
        odds = throw_odds(table)
        pools = [Pool(list(odds.values())[:3], partial(_bust_chance, table))]
        possible = list(_decisions(rules, strategy)) if strategy else []
        decisions = [(total, dice) for total, dice in possible if total < rules.target]
        if strategy:
            pools.append(Pool(decisions, partial(_bank_or_throw, strategy)))
        short = Recipe(pools, 4, tasks=lambda _rng: [], opening=lambda _rng: _bust_grid(table))
        return short._replace(
            usual_count=7,
            tasks=lambda _rng: [_tally(odds[2])],
            is_revised=decisions != possible,
            for_one_side=short,
            ticket_pools=pools[1:] if decisions else (),
        )
    all_throws = [throw for throw, _ in throws(rules.dice)]
    scoring = [throw for throw in all_throws if table.keeps(throw)]
    if level == "young":
        return Recipe(
            [Pool(all_throws, partial(_score, table))],
            usual_count=12,
            tasks=lambda rng: [_finish_pad(rules, table, scoring, rng)],
        )
    choices = [throw for throw in scoring if _has_one_best_keep(table.keeps(throw))]
    referee = Referee(rules)
    hidden = list(_hidden_dice(rules, table))
    pools = [Pool(choices, partial(_best_keep, table)), Pool(hidden, partial(_missing_die, table))]
    return Recipe(
        pools,
        usual_count=8,
        tasks=lambda rng: [_find_mistake(table, scoring, rng), *_follow_turns(referee, rng)],
        for_one_side=Recipe(pools, 4, lambda rng: [*islice(_follow_turns(referee, rng), 1)]),
        ticket_pools=pools[:1],
    )


def _shuffled(throw: Throw) -> list[int]:
    """The dice as they might lie on the table: out of order, but the same way each time."""
    return random.Random(repr(throw)).sample(throw, len(throw))


def _score(table: ScoringTable, throw: Throw) -> Exercise:
    keeps = table.keeps(throw)
    working = keeps[0].working if keeps else ""
    return kinds.ScoreAThrow(roll=_shuffled(throw), working=working, answer=table.points(throw))


def _finish_pad(
    rules: PressLuckRules, table: ScoringTable, scoring: Sequence[Throw], rng: random.Random
) -> Exercise:
    best_keeps = [table.keeps(throw)[0] for throw in scoring]
    keeps = [keep for keep in best_keeps if not keep.has("wins")]
    if not keeps:
        keeps = table.keeps(scoring[0])
    turns = [keep.points for keep in rng.choices(keeps, k=_ROWS + 1)]
    turns = [_multiple_reaching(points, rules.minimum_bank) for points in turns]
    turns[0] = _multiple_reaching(turns[0], rules.opening_score)
    turns[rng.randrange(1, _ROWS)] = 0
    return kinds.FinishThePad(turns=turns, answer=list(accumulate(turns)))


def _multiple_reaching(points: int, least: int) -> int:
    """The smallest multiple of `points`, itself included, that is `least` or more."""
    return points * max(1, ceil(least / points))


def _has_one_best_keep(keeps: list[Keep]) -> bool:
    return len(keeps) > 1 and keeps[0].points > max(keep.points for keep in keeps[1:])


def _best_keep(table: ScoringTable, throw: Throw) -> Exercise:
    best = table.keeps(throw)[0]
    answer = kinds.KeptDice(best.dice, best.points)
    return kinds.BestKeep(roll=_shuffled(throw), working=best.working, answer=answer)


def _hidden_dice(rules: PressLuckRules, table: ScoringTable) -> Iterator[tuple[Throw, int]]:
    """Pairs of (dice shown, hidden face) in which the throw's points allow only that face."""
    for shown, _ in throws(rules.dice - 1):
        values = {face: table.points((*shown, face)) for face in FACES}
        for face, points in values.items():
            if points and list(values.values()).count(points) == 1:
                yield shown, face


def _missing_die(table: ScoringTable, case: tuple[Throw, int]) -> Exercise:
    shown, face = case
    best = table.keeps((*shown, face))[0]
    return kinds.MissingDie(_shuffled(shown), best.points, best.working, answer=face)


def _find_mistake(table: ScoringTable, scoring: Sequence[Throw], rng: random.Random) -> Exercise:
    drawn = rng.sample(scoring, min(_ROWS, len(scoring)))
    written = [table.points(throw) for throw in drawn]
    slip = rng.randrange(len(drawn))
    best, *lesser = table.keeps(drawn[slip])
    # The slips that scorers make: a scoring die missed, or one counted twice.
    slips = {keep.points for keep in lesser} | {best.points + best.parts[-1].points}
    written[slip] = rng.choice(sorted(slips - {best.points}))
    return kinds.FindTheWrongPoints(
        throws=[
            kinds.ScoredThrow(_shuffled(throw), points)
            for throw, points in zip(drawn, written, strict=True)
        ],
        working=best.working,
        answer=kinds.CorrectedThrow(slip + 1, best.points),
    )


def _follow_turns(referee: Referee, rng: random.Random) -> Iterator[Exercise]:
    for busts in rng.sample([False, True], 2):
        if steps := sample_turns(referee, rng, throws=2, busts=busts):
            yield kinds.FollowTheTurn(
                throws=[
                    kinds.ThrowInATurn(
                        seat=step.seat,
                        builds=step.builds,
                        roll=_shuffled(step.thrown),
                        keep=step.keep.dice if step.keep else (),
                        banks=step.banks,
                        working=step.keep.working if step.keep else "",
                    )
                    for step in steps
                ],
                answer=[step.total for step in steps],
            )


def _bust_chance(table: ScoringTable, odds: ThrowOdds) -> Exercise:
    idle = {face for face in FACES if not table.value((face,))}
    together = [ways for dice, ways in throws(odds.dice) if set(dice) <= idle and table.keeps(dice)]
    return kinds.BustChance(
        dice=odds.dice,
        idle_faces=len(idle),
        score_together=sum(together),
        ways=odds.busts,
        out_of=odds.out_of,
        answer=odds.bust,
    )


def _decisions(rules: PressLuckRules, strategy: Strategy) -> Iterator[tuple[int, int]]:
    """Turn totals around each "bank from", where rounding cannot change the answer."""
    for dice, turning_point in strategy.bank_from.items():
        if turning_point:
            step = strategy.step * max(1, turning_point // strategy.step // 4)
            for total in range(step, 2 * turning_point + 1, step):
                clear = abs(strategy.worth_of_throwing(total, dice) - total) > 2
                if clear and total >= rules.minimum_bank:
                    yield total, dice


def _bank_or_throw(strategy: Strategy, case: tuple[int, int]) -> Exercise:
    total, dice = case
    survives = 1 - strategy.odds[dice].bust
    mean_if_scoring = nearest(strategy.worth_of_throwing(total, dice) / survives) if survives else 0
    worth = survives * mean_if_scoring
    return kinds.BankOrThrow(
        total=total,
        dice=dice,
        scores=survives,
        mean_if_scoring=mean_if_scoring,
        worth=nearest(worth),
        answer="throw" if worth > total else "bank",
    )


def _bust_grid(table: ScoringTable) -> Exercise:
    points = [[table.points((down, across)) for across in FACES] for down in FACES]
    busts = sum(row.count(0) for row in points)
    return kinds.BustGrid(answer=kinds.FilledGrid(points, busts))


def _tally(odds: ThrowOdds) -> Exercise:
    ways = [odds.busts, odds.out_of - odds.busts]
    return kinds.TallyOfBusts(
        trials=_TRIALS,
        ways=ways,
        out_of=odds.out_of,
        answer=[Fraction(count * _TRIALS, odds.out_of) for count in ways],
    )
