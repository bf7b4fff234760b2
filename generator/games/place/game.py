"""A place game's sheet, pace and figures."""

from collections.abc import Hashable, Set
from functools import cached_property

from ..dice import Dice, Die
from ..family import Pace, Sheet
from ..generic.solved_game import SolvedGame
from ..practice import Recipe
from .exercises import Exercises, Filled
from .model import BIN, Place, label_of
from .rules import PlaceRules

_THROWS_A_MINUTE = 3
_NARROW = 3  # columns, of a game that has room for two more beside it


class PlaceGame(SolvedGame[PlaceRules]):
    scene = "blocks"
    to_make_smaller = "Use fewer digits, or a smaller die."
    dice_in_a_throw = 1
    sheet = Sheet(
        range(1, 7),
        has_several_games=True,
        has_spare_games=True,
        has_every_rule=True,
        is_a_slip=True,
        has_leader=True,
    )
    model: Place

    def __init__(self, rules: PlaceRules) -> None:
        super().__init__(rules)
        self.model = self.to_solve = Place(rules)
        self.result = "number" if rules.target is None else "distance"
        self.throws = len(self.model.start.empty)
        self.columns = self.throws + rules.has("adding") + rules.has("nearest")  # on a slip
        self.unit = 0 if rules.has("nearest") else max(self.model.boxes)
        minutes = self.throws // _THROWS_A_MINUTE + 1
        self.pace = Pace(3, minutes, False, has_no_use_for=("leaderboard", "dot-plot"))
        self.example = Filled.of(self.model, rules.die.faces[::-2] * len(self.model.boxes))

    def games_on_a_sheet(self, players: int) -> int:
        return 9 if self.columns <= _NARROW else 6

    @property
    def worked_cases(self) -> Set[Hashable]:
        return {("expand", self.example.digits)}

    def recipe(self, level: str) -> Recipe:
        return Exercises(self.model).recipe(level)

    @cached_property
    def _numbers(self) -> Set[int]:
        faces = set(self.rules.die.faces)
        boxes = [Die(tuple(face * worth for face in faces)) for worth in self.model.boxes]
        return Dice(tuple(boxes)).sums.keys()

    def can_total(self, total: int) -> bool:
        if (target := self.rules.target) is None:
            return total in self._numbers
        return total >= 0 and not self._numbers.isdisjoint({target - total, target + total})

    def best_first_places(self) -> dict[int, int]:
        """For each first throw, the worth of the box that best play takes."""
        start = self.model.start
        worths = {label_of(worth): worth for worth in (*self.model.boxes, BIN)}
        return {
            face: worths[self.best_move(start, face).label] for face in self.model.throws(start)
        }
