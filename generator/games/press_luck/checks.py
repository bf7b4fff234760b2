"""Finding press-your-luck rules that cannot work, and noting those that will surprise."""

from collections.abc import Iterable, Iterator
from math import gcd

from ... import bundled
from ...phrases import in_words, listed, number
from ...problems import Problem, quote
from ...rulefile.nodes import Items, Node, Section, plain, problem_at
from ..family import Finding
from .rules import FACES, Combination, PressLuckRules
from .scoring import (
    ScoringTable,
    alike_points,
    combination_parts,
    scoring_parts,
    scoring_table,
    throws,
)


def check_rules(rules: PressLuckRules) -> Iterator[Finding]:
    table = scoring_table(rules)
    yield from _combinations(rules, table)
    parts = [part for part in scoring_parts(rules) if len(part.dice) <= rules.dice]
    if not any(part.points for part in parts):
        message = 'nothing in this table scores. Add a line such as "singles: {1: 100, 5: 50}".'
        yield Finding(["scoring"], message, ("dice",))
        return
    parts = [part for part in parts if not table.busted_by(part.dice)]
    if not (parts and any(table.keeps(throw) for throw, _ in throws(rules.dice))):
        message = 'every first throw would be a bust. Take "busts" off a combination.'
        yield Finding(["scoring"], message, ("dice",))
        return
    if rules.opening_score and all("not_for_opening" in part.effects for part in parts):
        message = 'nobody could get on the board. Take "not_for_opening" off a combination.'
        yield Finding(["scoring"], message, ("dice",))
    can_bank = any(len(part.dice) < rules.dice or "ends_turn" in part.effects for part in parts)
    if rules.all_dice_scored == "must_roll" and not (can_bank or rules.finish == "exact"):
        message = "every score uses all the dice, so nobody could ever bank. Use may_roll."
        yield Finding(["all_dice_scored"], message, ("dice",))
    if rules.finish == "exact":
        yield from _exact_target(
            rules, {part.points for part in parts if "wins" not in part.effects}
        )
    yield from _sets_worth_less_than_their_parts(rules, table)
    yield from _keys_without_effect(rules)


def _combinations(rules: PressLuckRules, table: ScoringTable) -> Iterator[Finding]:
    written = [
        (("scoring", key, index), combination)
        for key in ("combinations", "more_combinations")
        for index, combination in enumerate(getattr(rules.scoring, key))
    ]
    for path, combination in written:
        if combination.size > rules.dice:
            message = (
                f'"{combination.name}" needs {combination.size} dice, but the game has '
                f'{rules.dice}. Take it out, or use "dice: {combination.size}".'
            )
            yield Finding(path, message, ("dice",))
            continue
        if note := _surprise(rules, table, combination):
            yield Finding(path, note, is_note=True)


def _surprise(rules: PressLuckRules, table: ScoringTable, combination: Combination) -> str | None:
    """Why a combination does not score what is written."""
    name, parts = combination.name, list(combination_parts(rules, combination))
    if combination.busts:
        has_value = combination.points or combination.triple_plus is not None
        return f'"{name}" is a bust, so its points are never scored.' if has_value else None
    busting = [found for part in parts if (found := table.busted_by(part.dice))]
    if parts and len(busting) == len(parts):
        return f'"{name}" never scores, because it holds "{busting[0].name}", which is a bust.'
    for part in parts:
        best = table.value(part.dice)
        if best and best.points > part.points:
            return (
                f'"{name}" is worth {number(part.points)}, but {listed(best.dice)} score more in '
                f"another way ({best.working}), and dice take their best value."
            )
    return None


def _exact_target(rules: PressLuckRules, scores: set[int]) -> Iterator[Finding]:
    if rules.scoring.nothing:
        scores = scores | {rules.scoring.nothing}
    if not _can_add_up(scores, rules.target):
        step = gcd(*scores)
        fix = f"a multiple of {number(step)}" if step and rules.target % step else "another number"
        message = (
            f"no scores add up to exactly {number(rules.target)}, so nobody could finish. "
            f"Make the target {fix}."
        )
        yield Finding(["target"], message, ("finish", "dice"))


def _can_add_up(scores: Iterable[int], target: int) -> bool:
    """Whether the scores, each used any number of times, can make exactly `target`."""
    reachable = 1  # bit n is set when some scores add up to n
    in_range = (1 << (target + 1)) - 1
    for score in scores:
        while score <= target:
            reachable |= (reachable << score) & in_range
            score *= 2
    return bool(reachable >> target)


def _sets_worth_less_than_their_parts(
    rules: PressLuckRules, table: ScoringTable
) -> Iterator[Finding]:
    for face in FACES:
        for count in range(3, rules.dice + 1):
            points = alike_points(rules.scoring, face, count)
            best = table.value((face,) * count)
            if points and best and len(best.parts) > 1 and best.points > points:
                how = "singly" if len(best.parts) == count else "in parts"
                message = (
                    f"{in_words(count)} {face}s are worth {number(points)} as a set but "
                    f"{number(best.points)} {how}, so they score {number(best.points)}."
                )
                key = "three_alike" if count == 3 else "more_alike"
                yield Finding(["scoring", key], message, is_note=True)


def _keys_without_effect(rules: PressLuckRules) -> Iterator[Finding]:
    if rules.finish == "exact" and rules.final_round:
        message = "landing exactly on the target wins at once, so there is no final round."
        yield Finding(["final_round"], message, is_note=True)
    if max(rules.opening_score, rules.minimum_bank) > rules.target:
        message = "this is below the least that may be banked, so the first bank ends the game."
        yield Finding(["target"], message, is_note=True)


def check_as_written(section: Section) -> Iterator[Problem]:
    """Note the inherited combinations that a user's list drops: she may have meant to add."""
    scoring = section.get("scoring")
    written = scoring.get("combinations") if isinstance(scoring, Section) else None
    bundled_files = [path.name for path in bundled.games().values()]
    if not isinstance(written, Items) or written.place.source in bundled_files:
        return
    kept = set(map(_name_and_dice, written.items))
    dropped = [
        name for name, dice in map(_name_and_dice, written.replaced) if (name, dice) not in kept
    ]
    if dropped:
        names = listed(map(quote, dict.fromkeys(dropped)))
        message = (
            f"this replaces the inherited list, and so drops {names}. "
            'To add to that list, write "more_combinations:" in its place.'
        )
        yield problem_at(section, ["scoring", "combinations"], message)


def _name_and_dice(combination: Node) -> tuple[str, str]:
    entries = combination.entries if isinstance(combination, Section) else {}
    keys = {key: plain(entry.value) for key, entry in entries.items()}
    return str(keys.get("name")), str([keys.get("dice"), keys.get("groups")])
