"""How a score pad is ruled: its boxes, its rows and which way up it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ....games.press_luck.rules import PressLuckRules
from ....pages.options import STANDARD_SIZE

SECONDS_A_TURN = 40
LARGEST_STANDARD_PRINT = 14  # points. Above it, pages keep only what play needs
_FEWEST_TURNS = 5
_SHORT_TARGET = 5000
# In millimetres, on the narrower paper and in standard print.
_UPRIGHT, _SIDEWAYS = 184, 254
_TURN_NUMBERS = 10
_BOX, _BOX_FOR_A_SHORT_GAME = 15.5, 13
_LETTER, _SMALL_LETTER, _AROUND_A_NAME = 2.3, 1.95, 2
# Rows under the rules on the first side, by whether it is sideways.
_ROWS_ON_ONE_SIDE = {False: 10, True: 6}


@dataclass(frozen=True)
class PadLayout:
    landscape: bool
    boxes: int  # for each player in a row: the total, then this turn, then what is still needed
    ledger_boxes: int  # for the pot
    box_width: float  # the least, in millimetres
    has_small_names: bool
    rows: list[tuple[int, ...]]  # the turns in each. With two, the players stand twice across
    sides: int

    @property
    def halves(self) -> int:
        return len(self.rows[0])


def pad_layout(
    rules: PressLuckRules, names: Sequence[str], text_size: float, minutes: int | None
) -> PadLayout:
    """The first of these that fits: all the boxes upright, then sideways, then fewer boxes."""
    players, scale = len(names), text_size / STANDARD_SIZE
    is_large = text_size > LARGEST_STANDARD_PRINT
    timed = max(ceil(minutes * 60 / SECONDS_A_TURN / players), _FEWEST_TURNS) if minutes else 0
    letters = max((len(word) for name in names for word in name.split()), default=0)
    least_name = (letters * (_LETTER if is_large else _SMALL_LETTER) + _AROUND_A_NAME) * scale

    def share(landscape: bool, boxes: int, halves: int = 1) -> float:
        """The width that each player would have."""
        room = (_SIDEWAYS if landscape else _UPRIGHT) / halves - _TURN_NUMBERS * scale
        return room / (players + (_ledger_boxes(rules, boxes) / boxes))

    def fits(landscape: bool, boxes: int, halves: int = 1) -> bool:
        return share(landscape, boxes, halves) >= max(boxes * box, least_name)

    box = (_BOX_FOR_A_SHORT_GAME if timed or players > 7 else _BOX) * scale
    most = 3 if rules.finish == "exact" else 2
    ways = [(landscape, boxes) for boxes in range(most, 0, -1) for landscape in (False, True)]
    if is_large or timed:  # rows are scarcer than boxes, and an upright page has more
        ways.sort(key=lambda way: (way[1] == 1 and not is_large, way[0]))
    landscape, boxes = next((way for way in ways if fits(*way)), (True, 1))

    turns, halves, sides = _turns_of_a_whole_game(rules, landscape, is_large), 1, 2
    on_one_side = _ROWS_ON_ONE_SIDE[landscape]
    if timed and is_large:
        turns = min(timed, turns)
    elif 0 < timed <= on_one_side:
        turns, sides = timed, 1
    elif 0 < timed <= 2 * on_one_side:
        boxes_in_halves = [count for count in range(boxes, 0, -1) if fits(landscape, count, 2)]
        if boxes_in_halves and (boxes_in_halves[0] > 1 or players <= 3):
            turns, halves, sides, boxes = timed, 2, 1, boxes_in_halves[0]

    down = ceil(turns / halves)
    name_width = (letters * _LETTER + _AROUND_A_NAME) * scale
    return PadLayout(
        landscape,
        boxes,
        _ledger_boxes(rules, boxes),
        box_width=round(max(_BOX_FOR_A_SHORT_GAME * scale, least_name / boxes), 1),
        has_small_names=name_width > share(landscape, boxes, halves),
        rows=[tuple(range(turn, halves * down + 1, down)) for turn in range(1, down + 1)],
        sides=sides,
    )


def _ledger_boxes(rules: PressLuckRules, boxes: int) -> int:
    """Paid in, paid out and what the pot holds; or, on a crowded pad, only the last."""
    if not rules.pot:
        return 0
    return 3 if rules.pot.bets and boxes > 1 else 1


def _turns_of_a_whole_game(rules: PressLuckRules, landscape: bool, is_large: bool) -> int:
    """As many as two sides hold under the rules."""
    if is_large:
        return 16 if landscape else 26
    if landscape:
        return 24
    return 30 if rules.target <= _SHORT_TARGET else 35
