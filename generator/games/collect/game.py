"""A collect game's sheet, pace and figures."""

from ..family import Pace, Sheet
from ..generic.solved_game import SolvedGame
from ..practice import Recipe
from .exercises import Exercises
from .model import Collect
from .rules import CollectRules, Part

_ROLLS_A_MINUTE = 3  # by each of four players


class CollectGame(SolvedGame[CollectRules]):
    to_make_smaller = "Use fewer parts, or fewer of each."
    result = "number of rolls"
    dice_in_a_throw = 1
    sheet = Sheet(range(2, 5), has_every_rule=True, is_a_slip=True)
    model: Collect

    def __init__(self, rules: CollectRules) -> None:
        super().__init__(rules)
        self.model = self.to_solve = Collect(rules)
        is_a_beetle = any((part.picture or "").startswith("beetle") for part in rules.parts)
        self.scene = "beetle" if is_a_beetle else "pencil"
        self.needs_drawings = not all(part.picture for part in rules.parts)
        self.pieces = sum(self.model.whole)
        self.blank_faces = sorted(set(rules.die.faces) - {part.face for part in rules.parts})
        slowest = max(sum(one.count for one in (part, *rules.before(part))) for part in rules.parts)
        minutes = slowest * rules.die.sides // _ROLLS_A_MINUTE + 3
        self.pace = Pace(4, minutes, False, has_no_use_for=("leaderboard", "dot-plot", "log"))

    @property
    def stages(self) -> list[tuple[Part | None, list[Part]]]:
        """The parts in groups, each after the part that it waits for."""
        stages: dict[Part | None, list[Part]] = {}
        for part in sorted(self.rules.parts, key=lambda part: len(self.rules.before(part))):
            stages.setdefault(self.rules.waits_for(part), []).append(part)
        return list(stages.items())

    def recipe(self, level: str) -> Recipe:
        return Exercises(self.model).recipe(level)

    def can_total(self, total: int) -> bool:
        return total >= self.pieces
