"""A result as the JSON that the page shows."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from .. import limits
from ..classroom.pupils import printed_names
from ..classroom.read_report import ABSENT, IN_ANOTHER_CLASS, ReadReport
from ..jobs.reading_notes import skipped_as_data
from ..jobs.results import JobDetails, Result
from ..problems import Problem
from ..reports import Report
from .controls import CONTROLS

Json = dict[str, Any]

MOST_PUPILS_SHOWN = 400  # a longer list is printed, but not laid out for ticking and moving


def remarks(problems: Iterable[Problem], files: Mapping[str, str]) -> list[Json]:
    """Problems or notes. `files` has the name of each file that was sent, with its option."""
    return [_remark(problem, files) for problem in list(problems)[: limits.PROBLEMS]]


def _remark(problem: Problem, files: Mapping[str, str]) -> Json:
    place = problem.place
    file_option = files.get(place.source) if place and not place.is_option else None
    parts = [part if isinstance(part, str) else _mention(*part) for part in problem.parts()]
    first = str(parts[0])
    parts[0] = first[:1].upper() + first[1:]
    if place and not (place.is_option or place.line or file_option):
        parts[0] = f"{place.source}: {first}"
    is_elsewhere = place and place.line and not file_option
    return {
        "control": file_option or problem.field,
        "file": place.source if place and is_elsewhere else None,
        "line": place.line if place else None,
        "parts": parts,
    }


def _mention(option: str, value: str | None) -> Json | str:
    """An option that a message names. The page makes it a button that leads to its control."""
    control = CONTROLS.get(option)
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


def class_list(details: JobDetails, files: Mapping[str, str]) -> Json | None:
    report = details.read_report
    if report is None:
        return None
    is_shown = len(details.pupils) <= MOST_PUPILS_SHOWN
    # A full name is the better handle, since it stays the same when the list is edited.
    bearers = Counter(pupil.name.casefold() for pupil in details.pupils)
    printed = printed_names(details.pupils)
    handles = {
        pupil.identity: pupil.name
        if bearers[pupil.name.casefold()] == 1
        else printed[pupil.identity]
        for pupil in details.pupils
    }
    is_stopped = bool(details.pupils) and not details.teams  # so those doubts are shown as problems
    doubts = [
        Problem(doubt.message, doubt.place)
        for doubt in report.doubts
        if not (doubt.stops_printing and is_stopped)
    ]
    return {
        "count": len(details.pupils),
        "pupils": [
            {
                "handle": handles[pupil.identity],
                "name": pupil.name,
                "size": pupil.needs.text_size,
                "language": "+".join(pupil.needs.languages) or None,
                "isAway": pupil.is_away,
            }
            for pupil in details.pupils
            if is_shown
        ],
        "teams": [
            {
                "key": team.name or str(team.number),
                "label": f"{class_name}: {team.label}" if class_name else team.label,
                "className": class_name,
                "members": [handles[member.pupil.identity] for member in team.members],
            }
            for class_name, split in details.teams.items()
            for team in split.teams
            if is_shown
        ],
        "constraints": [
            {"kind": one.kind, "pupils": [handles[identity] for identity in one.pupils]}
            for one in details.constraints
            if is_shown
        ],
        "areDealt": any(split.are_dealt for split in details.teams.values()),
        "doubts": remarks(doubts, files),
        **_reading(report),
    }


def _reading(report: ReadReport) -> Json:
    skipped = [
        data
        for row, data in zip(report.skipped, skipped_as_data(report), strict=True)
        if row.reason not in (ABSENT, IN_ANOTHER_CLASS)
    ]
    return {
        "skipped": skipped[: limits.PROBLEMS],
        "skippedCount": len(skipped),
        "readAs": {"encoding": report.encoding, "tab": report.tab, "columns": report.columns},
        "tabs": report.all_tabs[: limits.PROBLEMS],
        "columns": report.all_columns,
        "classes": report.all_classes[: limits.PROBLEMS],
        "sections": report.sections[: limits.PROBLEMS],
    }


def questions(details: JobDetails) -> Json:
    offered = [
        {"text": question.question, "stage": question.stage, "isPrinted": is_printed}
        for question, is_printed in details.questions.items()
    ]
    return {"themes": list(details.themes), "offered": offered}


def odds(report: Report) -> Json:
    return {
        "figures": list(report.closing),
        "chartTitle": report.chart_title,
        "bars": [list(bar) for bar in report.bars],
    }
