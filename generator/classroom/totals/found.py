"""The totals that are found in a file."""

import re
from dataclasses import dataclass, field

from ... import limits
from ...phrases import number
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
    die: str = ""  # if the leaderboard has a column of them
    is_fair_points: bool = False  # whether its header says so
    raw: int | None = None  # the game's own total, once `total` has been turned into fair points

    def problem(self, words: str) -> Problem:
        """The words follow its number, and where it was given."""
        is_typed = self.place.is_option
        labels = self.team, self.column
        where = self.column if is_typed else ", ".join(map(quote, filter(None, labels)))
        message = f"{number(self.total)} ({where})" if where else number(self.total)
        if is_typed:
            return Problem(f"{message} {words}", None, "total")
        return Problem(f"{message} {words}", self.place, "totals")


@dataclass
class FoundTotals:
    report: ReadReport
    totals: list[GameTotal] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take(self, cell: str, line: int, team: str, column: str = "", die: str = "") -> None:
        place, under = self.report.place(line), f", under {quote(column)}," if column else ""
        if match := WHOLE_NUMBER.fullmatch(cell):
            total = int(re.sub("[−–]", "-", match[1]))
            name, is_fair = team[: limits.NAME_LENGTH], heads_fair_points(column)
            self.totals.append(GameTotal(total, place, name, column, die, is_fair))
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


def heads_fair_points(title: str) -> bool:
    return is_one_of(re.sub(r"\d+", " ", title), "fair_points")


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def counts_up(cells: list[str]) -> bool:
    return cells == [str(count) for count in range(1, len(cells) + 1)]
