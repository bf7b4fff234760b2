"""Reading a file of winners, each of which is a lane's number or its name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ... import limits
from ...problems import InputError, Place
from ...sources import Source
from ...user_text import tidy
from ..read_report import ReadReport
from ..reading.files import read_grids
from .found import WHOLE_NUMBER
from .leaderboards import read_totals


class Winner(NamedTuple):
    name: str  # as it was typed
    place: Place


def read_winners(
    file: Source, encoding: str | None, lanes: Sequence[str], report: ReadReport
) -> list[Winner]:
    """Numbers are read as totals are. A line of names may start with a team."""
    if all(map(WHOLE_NUMBER.fullmatch, lanes)):
        totals = read_totals(file, encoding, None, report)
        return [Winner(str(one.total), one.place) for one in totals]
    tabs, text = read_grids(file, encoding)
    report.encoding = text.encoding if text else None
    names = "|".join(map(re.escape, sorted(lanes, key=len, reverse=True)))
    a_lane = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
    winners = []
    for row in tabs[0].rows if tabs else ():
        _, colon, after_the_team = tidy(" ".join(row.filled)).rpartition(":")
        first = a_lane.search(after_the_team)
        if row.is_hidden or not first:
            report.skip(row.line, "a hidden row" if row.is_hidden else "it names no lane")
            continue
        # With no colon, the team is all that comes before a lane. Later words are all winners.
        named = after_the_team if colon else after_the_team[first.start() :]
        words = re.findall(rf"{a_lane.pattern}|\w+", named, a_lane.flags)
        winners += [Winner(word, report.place(row.line)) for word in words]
        if len(winners) > limits.TOTALS:
            message = f"this is over the limit of {limits.TOTALS:,} winners. Give fewer."
            raise InputError(message, report.place(row.line))
    return winners
