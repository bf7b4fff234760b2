"""Games like Ten Thousand: keep scoring dice, then bank the points or risk them."""

from ..family import Family
from . import checks, examples, exercises, reports
from .facts import Facts
from .rules import PressLuckRules
from .starter import starter

FAMILY = Family(
    name="press_luck",
    model=PressLuckRules,
    check_rules=checks.check_rules,
    check_examples=examples.check_examples,
    score=reports.score,
    odds=reports.odds,
    headlines=reports.headlines,
    facts=Facts,
    recipe=exercises.recipe,
    starter=starter,
    fewest_players=2,
    one_sheet=range(2, 9),
    games_a_sheet=False,
)
