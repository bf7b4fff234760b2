"""Reading a file of winners: the lane that won each race, or a tally of each lane's wins."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ... import limits
from ...problems import InputError, Place, quote
from ...sources import Source
from ...user_text import tidy
from ..read_report import ReadReport
from ..reading.files import read_grids
from ..reading.rows import Row
from ..vocabulary import is_one_of, mentions
from .lines import is_a_summary

_NUMBERED = re.compile(r"([^\W\d]+) ?\d+\b")  # as in "Team 1" and "Race 2"
_FEWEST_ROWS_OF_A_TALLY = 3


class Winner(NamedTuple):
    name: str  # as it was typed
    place: Place


def read_winners(
    file: Source, encoding: str | None, lanes: Sequence[str], report: ReadReport
) -> list[Winner]:
    tabs, text = read_grids(file, encoding)
    report.encoding = text.encoding if text else None
    rows = [row._replace(cells=list(map(tidy, row.cells))) for row in tabs[0].rows] if tabs else []
    rows = [row for row in rows if not row.is_hidden and not is_a_summary(row, report)]
    names = "|".join(map(re.escape, sorted(lanes, key=len, reverse=True)))
    a_lane = re.compile(rf"(?<!\w)(?:{names.replace('−', '[-−]')})(?!\w)", re.IGNORECASE)
    winners: list[Winner] = []
    for name, wins, line in _tally(rows, a_lane) or _list(rows, a_lane, report):
        if not re.fullmatch(r"[0-9]{1,9}", wins):
            message = f"{quote(wins)} is not a number of wins. Correct it."
            raise InputError(message, report.place(line))
        if len(winners) + int(wins) > limits.TOTALS:
            message = f"this is over the limit of {limits.TOTALS:,} winners. Give fewer."
            raise InputError(message, report.place(line))
        winners += [Winner(name, report.place(line))] * int(wins)
    return winners


def _tally(rows: Sequence[Row], a_lane: re.Pattern[str]) -> list[tuple[str, str, int]]:
    """Each lane with its wins and its line, if headings or each line's own words say so."""
    for at, row in enumerate(rows):
        lane = [column for column, cell in enumerate(row.cells) if is_one_of(cell, "lane")]
        wins = [column for column, cell in enumerate(row.cells) if is_one_of(cell, "wins")]
        below = rows[at + 1 :]
        if lane and wins:
            return [(one.cell(lane[0]), one.cell(wins[0]) or "0", one.line) for one in below]
        if lane == [0] and below and is_one_of(below[0].cells[0], "wins"):
            columns = range(1, len(row.cells))
            return [(row.cell(one), below[0].cell(one) or "0", row.line) for one in columns]
    a_line = re.compile(rf"([^\W\d]*) *({a_lane.pattern})[ :=]+(\d+)", a_lane.flags)
    return [
        (match[2], match[3], row.line)
        for row in rows
        if (match := a_line.fullmatch(" ".join(row.filled)))
        and (is_one_of(match[1], "lane") or not (match[1] or match[2].isdecimal()))
    ]


def _list(
    rows: Sequence[Row], a_lane: re.Pattern[str], report: ReadReport
) -> Iterator[tuple[str, str, int]]:
    """A line may start with a team. Any other word on it is taken for a winner."""
    has_teams = any(is_one_of(row.cells[0], "team", "group") for row in rows[:2])
    if not has_teams:
        _refuse_a_bare_tally(rows, report)
    for row in rows:
        _, colon, text = " ".join(row.cells[has_teams:]).rpartition(":")
        text = _NUMBERED.sub(lambda found: "" if _is_a_label(found[1]) else found[0], text)
        first = a_lane.search(text)
        is_at_the_top = row is rows[0] and len(rows) > 1
        if not first and not (colon and not is_at_the_top):
            report.skip(row.line, "it names no lane")
        elif is_at_the_top and not colon and mentions(text, "title", "date", "other_class"):
            report.doubt(row.line, "this is skipped as a title. If it is a team, add a colon.")
        else:
            named = text[first.start() :] if first and not (colon or has_teams) else text
            for word in re.findall(rf"{a_lane.pattern}|\w+", named, a_lane.flags):
                if a_lane.fullmatch(word) or not is_one_of(word, "filler", "lane"):
                    yield word, "1", row.line


def _is_a_label(word: str) -> bool:
    return is_one_of(word, "team", "group", "game", "race")


def _refuse_a_bare_tally(rows: Sequence[Row], report: ReadReport) -> None:
    pairs = [re.fullmatch(r"(\d{1,9})[ :=]+\d+", " ".join(row.filled)) for row in rows]
    firsts = [int(pair[1]) for pair in pairs if pair]
    is_rising = all(first < second for first, second in pairwise(firsts))
    if len(firsts) >= max(_FEWEST_ROWS_OF_A_TALLY, len(rows) - 1) and is_rising:
        raise InputError(
            "each line could be a lane with its wins, or a team's two winners. "
            'Head the columns "Lane, Wins", or write each line like "Team 1: 7, 6".',
            report.place(rows[0].line),
        )
