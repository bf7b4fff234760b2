"""A result as the JSON that the page shows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from .. import limits
from ..jobs.results import JobDetails, Result
from ..problems import Problem
from ..reports import Report
from .controls import ALL_CONTROLS

Json = dict[str, Any]

_LONG_FRACTION = re.compile(r"\d[\d,]*/\d[\d,]* ≈ ")  # before its rounded value

# What a message says of a command or a file, and what the page says in its place.
_ON_THE_PAGE = {
    r" and its header or number| 1\+2 joins .* of pupils\.|, given names first: 2\+3": "",
    r"""(?<=`move`) with ".*"| \(number \d+\)""": "",
    "`new_teams` mixes them": "To change them each week, switch on `mixes_own_teams`",
    "clear the Away column": "untick them here",
    '`name`, or a "Print name" column': "“Name to print” in the `for`",
}


def remarks(problems: Iterable[Problem], files: Mapping[str, str]) -> list[Json]:
    """Problems or notes. `files` has the name of each file that was sent, with its option."""
    return [_remark(problem, files) for problem in list(problems)[: limits.PROBLEMS]]


def _remark(problem: Problem, files: Mapping[str, str]) -> Json:
    place = problem.place
    for words, in_their_place in _ON_THE_PAGE.items():
        problem = replace(problem, message=re.sub(words, in_their_place, problem.message))
    file_option = files.get(place.source) if place and not place.is_option else None
    parts = [part if isinstance(part, str) else _mention(*part) for part in problem.parts()]
    first = str(parts[0])
    parts[0] = first[:1].upper() + first[1:]
    if place and not (place.is_option or place.line or file_option):
        parts[0] = f"{place.source}: {first}"
    is_elsewhere = place and place.line and not file_option
    return {
        "control": "total" if problem.field == "total" else file_option or problem.field,
        "file": place.source if place and is_elsewhere else None,
        "line": place.line if place else None,
        "parts": parts,
    }


def _mention(option: str, value: str | None) -> Json | str:
    """An option that a message names. The page makes it a button that leads to its control."""
    control = ALL_CONTROLS.get(option)
    if control is None:
        return option
    words = control.label
    if value is not None:
        words += f": {control.choices.get(value, value)}"
    return {"control": option, "value": value, "words": words}


def preview(result: Result) -> Json:
    pictures: dict[int, Json] = {}
    files, before = [], 0
    for name, one in result.previews.items():
        files.append({"name": name, "pages": one.pages, "sheets": one.sheets})
        pictures |= {before + place: asdict(picture) for place, picture in one.pictures.items()}
        before += one.pages
    return {"files": files, "pictures": pictures}


def questions(details: JobDetails) -> Json:
    offered = [
        {"text": question.question, "stage": question.stage, "isPrinted": is_printed}
        for question, is_printed in details.questions.items()
    ]
    return {"themes": list(details.themes), "offered": offered}


def odds(report: Report) -> Json:
    return {
        "figures": [_LONG_FRACTION.sub("", figure) for figure in report.closing],
        "chartTitle": report.chart_title,
        "bars": [
            [label, length, _LONG_FRACTION.sub("", figure)] for label, length, figure in report.bars
        ],
    }
