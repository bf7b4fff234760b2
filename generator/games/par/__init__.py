"""Games like On Par: roll as near as you can to each round's par."""

from ..family import Family, Sheet
from ..practice import Recipe
from . import checks, reports
from .facts import ParFacts
from .pace import pace
from .rules import ParRules
from .starter import starter


def _recipe(rules: ParRules, level: str) -> Recipe:
    from .exercises import recipe  # only practice needs its many classes

    return recipe(rules, level)


def _sheet(rules: ParRules) -> Sheet:
    sheet = Sheet(range(4, 7), has_several_games=True, has_name_slot=True)
    if rules.in_pictures and rules.can_be_pictured():
        return sheet._replace(has_every_rule=True, has_spare_games=True, is_in_pictures=True)
    return sheet


FAMILY = Family(
    name="par",
    model=ParRules,
    check_rules=checks.check_rules,
    check_examples=checks.check_examples,
    score=reports.score,
    odds=reports.odds,
    headlines=reports.headlines,
    mean=reports.mean,
    outcomes=reports.outcomes,
    facts=ParFacts,
    recipe=_recipe,
    starter=starter,
    length=ParRules.length,
    pace=pace,
    sheet=_sheet,
    scene=lambda rules: "golf",
)
