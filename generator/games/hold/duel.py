"""The odds of holding at a number, and of two players who each hold at their own."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil

from ...budget import Cost, current_budget, over_budget
from ..family import Chances, Duel
from ..generic import contests, reports
from ..outcome_statistics import head_to_head
from .game import HoldGame
from .model import Hold
from .rules import HoldRules

Ending = tuple[bool, int]  # of a turn: whether the bank is kept, and the points for it


def numbers_for_pupils(rules: HoldRules) -> list[int]:
    """One too careful, and one too bold. With rounds, no chart gives the best number away."""
    if not rules.target:
        return []
    best = min(Hold(rules, 1).bank_from, rules.target * 2 // 3)
    return [max(best // 2, 1), best + max(best // 4, 2)]


def hold_at(rules: HoldRules, numbers: Sequence[int]) -> Duel:
    game, chances = HoldGame(rules), None
    outcomes = [game.holding_at(number, game.length or 1) for number in numbers]
    if len(numbers) == 2 and rules.target:
        chances = _race(game, rules.target, numbers)
    elif len(numbers) == 2:
        chances = _together(game, numbers) if rules.together else head_to_head(*outcomes)
    data = [game.turn_data(number) for number in numbers]
    return Duel(numbers, outcomes, chances, reports.duel(numbers, outcomes, chances, data))


def _endings(game: HoldGame, number: int, start: int = 0) -> dict[Ending, float]:
    turn = game.holding_at(number, start=start)
    endings = {(True, points): ways / turn.out_of for points, ways in turn.ways.items()}
    wiped = endings[True, 0] * game.turn.wipe_outs / game.turn.busts
    endings |= {(True, 0): endings[True, 0] - wiped, (False, 0): wiped}
    return {ending: chance for ending, chance in endings.items() if chance}


def _pay(game: HoldGame, numbers: Sequence[int], steps: float) -> None:
    if not current_budget().allows(game.work(("duel", *numbers)), Cost(int(min(steps, 1e18)), 0)):
        raise over_budget("Use a lower target, fewer rounds, or lower numbers to hold at.")


def _race(game: HoldGame, target: int, numbers: Sequence[int]) -> Chances:
    """Each banks at her number, or as soon as that wins."""
    endings = cache(partial(_endings, game))

    def turns_needed(number: int) -> float:
        """Roughly: so many good turns, with no wipe-out among them."""
        turn, good_turns = endings(min(number, target)), ceil(target / number)
        good = max(sum(chance for (_, points), chance in turn.items() if points), 1e-18)
        unbroken = (good / (good + turn.get((False, 0), 0))) ** (good_turns - 1)
        return good_turns / good / max(unbroken, 1e-18)

    def next_total(number: int, total: int) -> list[tuple[int, float]]:
        turn = endings(min(number, target - total))
        return [(total * kept + points, chance) for (kept, points), chance in turn.items()]

    totals_a_turn = target * len(game.turn.safe_dice.sums)
    _pay(game, numbers, 100 * min(map(turns_needed, numbers)) * totals_a_turn)
    return contests.race(partial(next_total, numbers[0]), partial(next_total, numbers[1]), target)


def _together(game: HoldGame, numbers: Sequence[int]) -> Chances:
    """The bolder player goes on from wherever the other sat down."""
    (careful, bold), rounds = sorted(numbers), game.length or 1
    both = []
    for first, chance in _endings(game, careful).items():
        further = _endings(game, bold, first[1]) if 0 < first[1] < bold else {first: 1.0}
        both += [(first, second, chance * then) for second, then in further.items()]

    def next_totals(totals: contests.Totals) -> Iterator[tuple[contests.Totals, float]]:
        for (kept, points), (bold_kept, bold_points), chance in both:
            yield (totals[0] * kept + points, totals[1] * bold_kept + bold_points), chance

    _pay(game, numbers, (rounds * (bold + max(game.turn.safe_dice.sums))) ** 2 * rounds * len(both))
    wins, tie, loses = contests.side_by_side(next_totals, rounds)
    return (wins, tie, loses) if numbers[0] == careful else (loses, tie, wins)
