"""Finding par rules that cannot be played, and examples whose scores are wrong."""

from collections.abc import Iterator

from ... import limits
from ...phrases import counted, listed, number
from ..family import Finding, IllegalMove
from .course import Course, Move, play_game
from .rounds import check_start, par_table, reachable
from .rules import MOST_DICE, ParExample, ParRules

_NO_EFFECT_ON_SCORES = {"individual", "house_rules"}
_KEYS_OF_A_COLUMN = {"start", "rolls", "rerolls", "nudges", "order", "total"}
_HOW_TO_WRITE = "write {round: 1, roll: 4, score: 3} or {rolls: [4, 2], total: 3}."


def check_rules(rules: ParRules) -> Iterator[Finding]:
    die, rounds = rules.die, par_table(rules)
    if len(rounds) > limits.ROUNDS:
        message = (
            f"with every number as a par, this die has {len(rounds):,} rounds, over the limit of "
            f'{limits.ROUNDS}. Give a number of rounds, such as "rounds: 12".'
        )
        yield Finding(["die"], message, ("rounds",))
    for index, round in enumerate(rounds):
        sums = round.thrown.sums
        if round.par not in sums:
            enough = (dice for dice in range(1, MOST_DICE + 1) if round.par in die.sums(dice))
            fewest = next(enough, None)
            other_dice = f'"dice: {fewest}" or ' if fewest else ""
            message = (
                f"{round.thrown.describe()} cannot reach par {number(round.par)}. "
                f"Use {other_dice}a par {reachable(sums, round.par)}."
            )
            yield Finding(["rounds", index], message, ("die",))
    if rules.starting_roll is not None and rules.starting_roll not in die.faces:
        message = (
            f"the die has no {number(rules.starting_roll)}, so the game could never start. "
            f"Use a face {reachable(die.sums(1), rules.starting_roll)}."
        )
        yield Finding(["starting_roll"], message, ("die",))
    if isinstance(rules.rerolls, int) and rules.rerolls > len(rounds):
        message = f"a round is rolled again only once, so only {len(rounds)} of these can be used."
        yield Finding(["rerolls"], message, ("die", "rounds"), is_note=True)
    if rules.nudges > len(rounds):
        message = f"a round is nudged only once, so only {len(rounds)} of these can be used."
        yield Finding(["nudges"], message, ("die", "rounds"), is_note=True)
    if rules.drop_worst >= len(rounds):
        message = f"that crosses out all {len(rounds)} scores. Cross out fewer, or add rounds."
        yield Finding(["drop_worst"], message, ("die", "rounds"))
    if rules.any_order and len({round.thrown for round in rounds}) == len(rounds):
        message = "no two rounds use the same dice, so there is never a choice of round."
        yield Finding(["any_order"], message, ("die", "rounds"), is_note=True)
    if rules.in_pictures and not rules.can_be_pictured():
        message = (
            "pictures can show only one roll a round, of up to six pips, with no other rules. "
            "So the sheet is in words."
        )
        yield Finding(["in_pictures"], message, ("die", "rounds"), is_note=True)


def check_examples(rules: ParRules) -> Iterator[Finding]:
    for index, example in enumerate(rules.examples):
        try:
            fault = _column_fault(rules, example) if example.rolls else _round_fault(rules, example)
        except IllegalMove as illegal:
            fault = str(illegal)
        if fault:
            yield Finding(
                ["examples", index], fault, tuple(rules.play().keys() - _NO_EFFECT_ON_SCORES)
            )


def _round_fault(rules: ParRules, example: ParExample) -> str | None:
    if (
        example.roll is None
        or example.score is None
        or (example.round is None and example.par is None)
        or example.model_fields_set & _KEYS_OF_A_COLUMN
    ):
        return _HOW_TO_WRITE
    course = Course(rules)
    rounds = course.rounds
    if example.round is None:
        round = next((round for round in rounds if round.par == example.par), None)
    elif example.round <= len(rounds):
        round = rounds[example.round - 1]
    else:
        round = None
    if round is None:
        return f"the game has no such round. Use one of its {counted(len(rounds), 'round')}."
    if example.par not in (None, round.par):
        return f"round {round.number} has par {round.par}, not {example.par}. Correct the example."
    only_this_round = course.start._replace(empty=1 << (round.number - 1))
    move = Move(example.roll, example.tries, example.reroll, example.nudge)
    played, _ = course.play(only_this_round, move)
    if played.score == example.score:
        return None
    return (
        f"a roll of {number(played.roll)} at par {number(round.par)} scores "
        f"{number(played.score)}, not {number(example.score)}. Correct the example or the rules."
    )


def _column_fault(rules: ParRules, example: ParExample) -> str | None:
    if example.total is None or example.model_fields_set - _KEYS_OF_A_COLUMN:
        return _HOW_TO_WRITE
    if example.start:
        check_start(rules, example.start)
    order = example.order or range(1, len(example.rolls) + 1)
    if len(order) != len(example.rolls):
        return '"order" needs a round for each roll. Make the two lists as long as each other.'
    for what, by_round in (("rolled again", example.rerolls), ("nudged", example.nudges)):
        if not set(by_round) <= set(order):
            return f"a round is {what} that was never rolled. Add its first roll."
    moves = [
        Move(roll, (), example.rerolls.get(round), example.nudges.get(round, 0), round)
        for roll, round in zip(example.rolls, order, strict=True)
    ]
    card = play_game(rules, moves)
    if card.total == example.total:
        return None
    return (
        f"these rolls score {listed(one.score for one in card.played)}, a total of "
        f"{number(card.total)}, not {number(example.total)}. Correct the example or the rules."
    )
