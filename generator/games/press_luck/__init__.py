"""Games like Ten Thousand: keep scoring dice, then bank the points or risk them."""

from ..family import Family, Pace, Sheet
from ..practice import Recipe
from . import checks, examples, reports
from .facts import PressLuckFacts
from .rules import PressLuckRules
from .starter import starter


def _recipe(rules: PressLuckRules, level: str) -> Recipe:
    from .exercises import recipe  # only practice needs its many classes

    return recipe(rules, level)


FAMILY = Family(
    name="press_luck",
    model=PressLuckRules,
    check_rules=checks.check_rules,
    check_examples=examples.check_examples,
    score=reports.score,
    odds=reports.odds,
    headlines=reports.headlines,
    mean=reports.mean,
    outcomes=reports.outcomes,
    facts=PressLuckFacts,
    recipe=_recipe,
    starter=starter,
    length=lambda rules: None,
    pace=lambda rules: Pace(teaching=5, game=None, needs_rule_cards=True),
    sheet=lambda rules: Sheet(range(2, 9), fewest_players=2),
    check_as_written=checks.check_as_written,
)
