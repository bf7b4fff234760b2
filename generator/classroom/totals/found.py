"""The totals that are found in a file."""

import re
from dataclasses import dataclass, field

from ... import limits
from ...problems import InputError, Place, Problem, quote
from ..read_report import ReadReport
from ..reading.rows import SAVE_IT_AGAIN, UNCALCULATED
from ..vocabulary import is_one_of

WHOLE_NUMBER = re.compile(r"([-−–+]?\d{1,9})(?:[.,]0+)?")


@dataclass(frozen=True)
class GameTotal:
    total: int
    place: Place
    team: str = ""
    column: str = ""  # its header, if it has one


@dataclass
class FoundTotals:
    report: ReadReport
    totals: list[GameTotal] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take(self, cell: str, line: int, team: str, column: str = "") -> None:
        place, under = self.report.place(line), f", under {quote(column)}," if column else ""
        if match := WHOLE_NUMBER.fullmatch(cell):
            total = int(re.sub("[−–]", "-", match[1]))
            self.totals.append(GameTotal(total, place, team[: limits.NAME_LENGTH], column))
        elif cell == UNCALCULATED:
            self.problems.append(Problem(SAVE_IT_AGAIN, place))
        elif has_digit(cell):
            message = f"{quote(cell)}{under} is not a whole number. Correct it, or leave it empty."
            self.problems.append(Problem(message, place))
        elif any(map(str.isalpha, cell)) and not is_one_of(cell, "filler"):
            self.report.skip(line, f"{quote(cell)}{under} is not a total")
        if len(self.totals) > limits.TOTALS:
            message = f"this is over the limit of {limits.TOTALS:,} totals. Give fewer."
            raise InputError(message, place)


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def counts_up(cells: list[str]) -> bool:
    return cells == [str(number) for number in range(1, len(cells) + 1)]
