"""The sheet and pace of a game in words."""

from ..family import Pace, Sheet
from ..generic.game import GenericGame
from .rules import WordsRules


class WordsGame(GenericGame[WordsRules]):
    scene = "pencil"
    dice_in_a_throw = 0  # its materials say what to bring
    pace = Pace(4, None, False, has_no_use_for=("leaderboard", "dot-plot", "key"))

    def __init__(self, rules: WordsRules) -> None:
        super().__init__(rules)
        self.sheet = Sheet(range(2, 7), has_every_rule=True, is_a_slip=rules.sheet == "numbers")
        if rules.sheet == "design":
            self.pace = Pace(3, None, False, True, has_no_use_for=("leaderboard", "key", "log"))
        self.length = rules.rounds if rules.sheet == "grid" else 1
        self.lines_to_try = range(6, 31) if rules.sheet == "lines" else range(0)

    def games_on_a_sheet(self, players: int) -> int:
        return 1

    @property
    def numbers(self) -> range:
        return range(1, self.rules.count + 1)
