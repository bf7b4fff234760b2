"""Games like On Par: roll as near as you can to each round's par."""

from ..family import Family, Sheet
from . import checks, reports
from .exercises import recipe
from .facts import ParFacts
from .pace import pace
from .rules import ParRules
from .starter import starter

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
    recipe=recipe,
    starter=starter,
    length=ParRules.length,
    pace=pace,
    sheet=lambda rules: Sheet(range(4, 7), has_several_games=True, has_name_slot=True),
    scene=lambda rules: "golf",
)
