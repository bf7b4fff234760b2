"""Practice at three levels for a game of turns, made up by playing its model."""

import random
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import accumulate

from ..practice import Exercise, Pool, Recipe
from . import turn_exercise_kinds as kinds
from .questions import pool_of
from .replay import total_of
from .turn_exercise_kinds import Turn
from .turns import TurnModel, as_play, endings, made_up_play, replay_turns

_TURNS = 5  # in a game to follow
_USUAL_TRIALS = 36
_MOST_TRIALS = 64
_WIDEST_GRID = 8
_LONGEST_TURN = 9
_CLOSE_CALL = Fraction(1, 5)  # of what a throw adds
_TRIES = 30

Maker = Callable[[TurnModel, random.Random], Exercise]


def recipe(game: TurnModel, turn: TurnModel, level: str, target: int | None) -> Recipe:
    first, *others = turn.dice(turn.start).each
    if level == "young":
        return Recipe(
            [_pool(_score, turn)], 6 if others else 8, lambda rng: [_follow(game, turn, rng)]
        )
    if level == "middle":
        pools = [_pool(_missing_die, turn), _pool(_what_next, turn)]
        return Recipe(pools, 6, lambda rng: [_mistake(turn, rng)])
    has_grid = others == [first] and first.sides <= _WIDEST_GRID
    opening = partial(_grid, turn) if has_grid else None
    pools = [_pool(_chance, turn)]
    pools += [_pool(partial(_stop_or_go_on, side, target), turn) for side in (1, -1)]
    return Recipe(pools, 4 if has_grid else 5, lambda rng: [_tally(turn)], opening)


def _pool(make: Maker, turn: TurnModel) -> Pool:
    return pool_of(partial(make, turn))


def _some_turn(turn: TurnModel, rng: random.Random, longer: int = 0, ending: str = "") -> Turn:
    """It fits a small box. With no `ending`, the usual one is twice as likely as the rest."""
    usual, *others = endings(turn)
    ending = ending or (rng.choice(others) if others and rng.random() < 1 / 3 else usual)
    most = max(5 - len(turn.dice(turn.start).each) + longer, 2)
    return Turn.of(made_up_play(turn, rng, rng.randint(max(most - 2, 2), most), ending))


def _scoring_turn(turn: TurnModel, rng: random.Random, longer: int = 0) -> Turn:
    return _some_turn(turn, rng, longer, ending=next(iter(endings(turn))))


def _score(turn: TurnModel, rng: random.Random) -> Exercise:
    played = _some_turn(turn, rng)
    return kinds.ScoreATurn(played, played.points)


def _missing_die(turn: TurnModel, rng: random.Random) -> Exercise:
    played = _scoring_turn(turn, rng, longer=1)
    hidden_in = rng.randrange(len(played.throws))
    return kinds.MissingDie(played, hidden_in, played.throws[hidden_in][-1])


def _what_next(turn: TurnModel, rng: random.Random) -> Exercise:
    played = _scoring_turn(turn, rng, longer=-1)
    labels = [*endings(turn)] * 2
    next_throws = [made_up_play(turn, rng, 1, label)[0].faces for label in labels[:3]]
    next_throws = rng.sample(list(dict.fromkeys(next_throws)), len(set(next_throws)))
    turns = [Turn.of(replay_turns(turn, as_play([*played.throws, faces]))) for faces in next_throws]
    return kinds.WhatHappensNext(played, turns, [one.points for one in turns])


def _follow(game: TurnModel, turn: TurnModel, rng: random.Random) -> Exercise:
    """Each ending is in it once, between turns that score. It stops early if the game does."""
    usual, *others = endings(turn)
    wanted = [usual, usual, *(label for other in others for label in (other, usual))][:_TURNS]
    turns, play, totals = [], list[int | str](), []
    for ending in wanted:
        turns.append(_some_turn(turn, rng, ending=ending))
        play += [*as_play(turns[-1].throws), ending]
        last = replay_turns(game, play)[-1]
        totals.append(last.total)
        if not game.throws(last.move.after):
            break
    return kinds.FollowTheGame(turns, totals)


def _mistake(turn: TurnModel, rng: random.Random) -> Exercise:
    """The scorer stops one throw too soon: she leaves out its points, or misses a bust."""
    turns = [_some_turn(turn, rng, longer=1) for _ in range(4)]
    slips = [total_of(replay_turns(turn, as_play(one.throws[:-1]))) for one in turns]
    wrong = rng.choice([at for at, one in enumerate(turns) if slips[at] != one.points] or [0])
    written = [one.points for one in turns]
    written[wrong] = slips[wrong] if slips[wrong] != written[wrong] else written[wrong] + 1
    return kinds.FindTheMistake(turns, written, wrong + 1)


def _next_points(turn: TurnModel, played: Turn) -> dict[int, int]:
    """The ways to each number of points, for a player who throws once more and then stops."""
    state = turn.start
    for faces in played.throws:
        state = turn.moves(state, turn.read(faces))[-1].after
    ways_to: dict[int, int] = {}
    for throw, ways in turn.throws(state).items():
        points = turn.moves(state, throw)[0].points
        ways_to[points] = ways_to.get(points, 0) + ways
    return ways_to


def _chance(turn: TurnModel, rng: random.Random) -> Exercise:
    played = _scoring_turn(turn, rng)
    ways_to = _next_points(turn, played)
    best_first = sorted(ways_to, reverse=turn.best == "highest")
    as_good = dict(zip(best_first, accumulate(map(ways_to.__getitem__, best_first)), strict=True))
    out_of = sum(ways_to.values())
    countable = best_first[:-1] if out_of <= _MOST_TRIALS else best_first[:3]
    wanted = rng.choice(countable)
    ways = as_good[wanted]
    return kinds.ChanceOfReaching(played.points, wanted, ways, out_of, Fraction(ways, out_of))


def _stop_or_go_on(side: int, target: int | None, turn: TurnModel, rng: random.Random) -> Exercise:
    """If it can, one in which a throw is worth clearly more (`side` is 1) or clearly less (−1)."""
    for _ in range(_TRIES):
        steps = made_up_play(turn, rng, rng.randint(1, _LONGEST_TURN), next(iter(endings(turn))))
        throws = [step.faces for step in steps if not target or step.offered < target]
        played = Turn.of(replay_turns(turn, as_play(throws or [steps[0].faces])))
        ways_to = _next_points(turn, played)
        out_of = sum(ways_to.values())
        worth = Fraction(sum(points * ways for points, ways in ways_to.items()), out_of)
        safe = 1 - Fraction(ways_to.get(0, 0), out_of)
        gain = worth / safe - played.points
        if played.points and side * (worth - played.points) > safe * gain * _CLOSE_CALL:
            break
    stop, *_, go_on = turn.moves(turn.start, turn.read(played.throws[0]))
    better = go_on if (worth > played.points) == (turn.best == "highest") else stop
    return kinds.StopOrGoOn(played.points, safe, gain, worth, better.label)


def _grid(turn: TurnModel, rng: random.Random) -> Exercise:
    faces = turn.dice(turn.start).each[0].faces
    rows = [[total_of(replay_turns(turn, [down, across])) for across in faces] for down in faces]
    return kinds.FillTheGrid(faces, rows)


def _tally(turn: TurnModel) -> Exercise:
    """Where it can, it has so many trials that each expected count is a whole number."""
    dice, ways = turn.dice(turn.start), endings(turn)
    trials = _USUAL_TRIALS
    if dice.cases <= _MOST_TRIALS:
        trials = dice.cases * max(_USUAL_TRIALS // dice.cases, 1)
    expected = {label: Fraction(ways[label] * trials, dice.cases) for label in ways}
    return kinds.TallyOfEndings(len(dice.each), trials, ways, dice.cases, expected)
