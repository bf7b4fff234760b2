"""How a score pad is ruled: its boxes, its rows and which way up it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from ....games.press_luck.rules import PressLuckRules
from ....pages.options import LARGEST_STANDARD_PRINT, STANDARD_SIZE

SECONDS_A_TURN = 40
_FEWEST_TURNS = 4
_SHORT_TARGET = 5000
# In millimetres, on the smaller paper and in standard print.
_UPRIGHT, _SIDEWAYS = 184, 254
_TURN_NUMBERS, _PANEL_GAP = 10, 1
_BOX, _NARROW_BOX, _NARROWEST_BOX = 15.5, 12.5, 9.5
_LETTER, _SMALL_LETTER, _AROUND_A_NAME = 2.2, 1.9, 2
_EVENLY_SHARED = 0.85  # of the width. The rest goes to columns whose words need it
_ROWS_UNDER_EVERY_RULE = {False: 9, True: 6}  # on the first side, by whether it is sideways
_ROWS_OF_FURTHER_RULES = 4  # which a pad saves by leaving them to the cards


@dataclass(frozen=True)
class PadLayout:
    turns: int
    sides: int
    boxes: int  # for each turn: the total, then this turn's points, then what is still needed
    box_width: float  # the least, in millimetres
    landscape: bool = False
    halves: int = 1  # with two, the players stand twice across the page
    ledger_boxes: int = 0  # for the pot
    has_small_names: bool = False
    numbers_players: bool = False  # their names are too wide for the columns, and stand above

    @property
    def rows(self) -> list[range]:
        """The turns in each row."""
        down = ceil(self.turns / self.halves)
        return [range(first, self.halves * down + 1, down) for first in range(1, down + 1)]


class PadPlanner:
    """Finds the layout with the most boxes in which every name is whole."""

    def __init__(
        self,
        rules: PressLuckRules,
        names: Sequence[str],
        text_size: float,
        minutes: int | None,
        has_every_rule: bool,
    ) -> None:
        self._rules, self._players = rules, len(names)
        self._scale, self._is_large = text_size / STANDARD_SIZE, text_size > LARGEST_STANDARD_PRINT
        self._letters = max((len(word) for name in names for word in name.split()), default=0)
        self._has_every_rule, self._timed_turns = has_every_rule, 0
        if minutes:
            self._timed_turns = max(minutes * 60 // SECONDS_A_TURN // len(names), _FEWEST_TURNS)

    def layout(self) -> PadLayout:
        most = 3 if self._rules.finish == "exact" else 2
        ways = [(landscape, boxes) for boxes in range(most, 0, -1) for landscape in (False, True)]
        if self._is_large:
            ways = [way for way in ways if not way[0]]
        elif self._timed_turns:  # upright has more rows, which matters more than a third box
            ways.sort(key=lambda way: (way[1] == 1, way[0]))
        for landscape, boxes in ways:
            if self._fits(landscape, boxes):
                return self._on_one_side(landscape, boxes) or self._whole_game(landscape, boxes)
        landscape = self._share(False, 1, 1) < _NARROWEST_BOX * self._scale
        numbered = self._on_one_side(landscape, 1) or self._whole_game(landscape, 1)
        return replace(numbered, numbers_players=self._letters > 0 and not self._fits(landscape, 1))

    def _on_one_side(self, landscape: bool, boxes: int) -> PadLayout | None:
        turns, rows = self._timed_turns, _ROWS_UNDER_EVERY_RULE[landscape]
        rows += 0 if self._has_every_rule else _ROWS_OF_FURTHER_RULES
        if not turns or turns > 2 * rows or self._is_large:
            return None
        if turns <= rows:
            # A quick table needs rows to spare, but not at the cost of smaller type for the rules.
            if not (landscape or self._has_every_rule):
                most = _ROWS_UNDER_EVERY_RULE[landscape] + _ROWS_OF_FURTHER_RULES
                turns = max(turns, most - self._rows_lost_to_further_rules())
            return self._in_columns(turns, 1, landscape, boxes)
        for fewer in range(boxes, 0, -1):
            if self._fits(landscape, fewer, halves=2) and (fewer > 1 or self._players <= 3):
                return self._in_columns(turns, 1, landscape, fewer, halves=2)
        return None

    def _whole_game(self, landscape: bool, boxes: int) -> PadLayout:
        """As many turns as two sides hold under the rules."""
        lost = self._rows_lost_to_further_rules()
        if self._is_large:
            rows = (12 if landscape else 24) + (6 if self._scale <= 1.5 else 0) - min(lost, 4)
            turns = min(self._timed_turns or rows, rows)
        elif landscape:
            turns = (30 if self._players <= 7 else 28) - min(lost, 6)
        else:
            turns = min(30 if self._rules.target <= _SHORT_TARGET else 40, 42 - min(lost, 12))
        return self._in_columns(turns, 2, landscape, boxes)

    def _rows_lost_to_further_rules(self) -> int:
        """About how many rows go to the rules that the plain game does not have."""
        rules = self._rules
        lines = rules.scoring.all_combinations
        one_row: list[object] = [rules.pot, rules.bust_streak, rules.house_rules, rules.mulligans]
        one_row += [line.busts or line.triple_plus is not None for line in lines]
        on_the_pad = _ROWS_OF_FURTHER_RULES if self._has_every_rule else 0
        return on_the_pad + sum(map(bool, one_row)) + 2 * len(rules.house_rules)

    def _in_columns(
        self, turns: int, sides: int, landscape: bool, boxes: int, halves: int = 1
    ) -> PadLayout:
        share = self._share(landscape, boxes, halves)
        return PadLayout(
            turns,
            sides,
            boxes,
            box_width=round(max(_NARROWEST_BOX * self._scale, share / boxes * _EVENLY_SHARED), 1),
            landscape=landscape,
            halves=halves,
            ledger_boxes=self._ledger_boxes(boxes),
            has_small_names=self._name_width(_LETTER) > share,
        )

    def _fits(self, landscape: bool, boxes: int, halves: int = 1) -> bool:
        is_crowded = self._timed_turns or self._players > 7 or self._is_large
        box = (_NARROW_BOX if is_crowded else _BOX) * self._scale
        name = self._name_width(_LETTER if self._is_large else _SMALL_LETTER)
        return self._share(landscape, boxes, halves) >= max(boxes * box, name)

    def _share(self, landscape: bool, boxes: int, halves: int) -> float:
        """The width that each player would have."""
        room = (_SIDEWAYS if landscape else _UPRIGHT) / halves - _TURN_NUMBERS * self._scale
        return room / (self._players + self._ledger_boxes(boxes) / boxes) - _PANEL_GAP

    def _name_width(self, letter: float) -> float:
        return (self._letters * letter + _AROUND_A_NAME) * self._scale

    def _ledger_boxes(self, boxes: int) -> int:
        """Paid in, paid out and what the pot holds; or, on a crowded pad, only the last."""
        pot = self._rules.pot
        if not pot or self._timed_turns or self._is_large:
            return 0
        return 3 if pot.bets and boxes > 1 and self._players <= 6 else 1
