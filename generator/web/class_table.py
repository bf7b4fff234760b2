"""The class as the page shows it: a row for each line of the list, and the teams."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .. import limits
from ..classroom.pupils import Pupil, printed_names
from ..classroom.read_report import ABSENT, IN_ANOTHER_CLASS, NOT_A_PUPIL, ReadReport
from ..jobs.reading_notes import skipped_as_data
from ..jobs.results import JobDetails
from ..problems import Problem
from .replies import Json, remarks

MOST_PUPILS_SHOWN = 400  # a longer list is printed, but not laid out for ticking and moving
_LONGEST_LINE = 60


def class_list(details: JobDetails, files: Mapping[str, str]) -> Json | None:
    report = details.read_report
    if report is None:
        return None
    is_shown = len(details.pupils) <= MOST_PUPILS_SHOWN
    is_stopped = bool(details.pupils) and not details.teams  # so those doubts are shown as problems
    doubts = [
        Problem(_leading_to_the_table(doubt.message), doubt.place)
        for doubt in report.doubts
        if not (doubt.stops_printing and is_stopped)
    ]
    printed = {
        identity: name
        for classroom in details.classes.values()
        for identity, name in classroom.printed_names.items()
    }
    handles = _handles(details.pupils)
    return {
        "count": len(printed or details.pupils),
        "pupils": [
            _pupil(pupil, printed.get(pupil.identity, pupil.short_name))
            | {"handle": handles[pupil.identity]}
            for pupil in details.pupils
            if is_shown
        ],
        "teams": [
            {
                "key": team.name or str(team.number),
                "label": f"{class_name}: {team.label}" if class_name else team.label,
                "className": class_name,
                "members": [handles[member.pupil.identity] for member in team.members],
                "ids": [member.pupil.identity for member in team.members],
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
        "hasOwnTeams": any(pupil.team or pupil.group for pupil in details.pupils),
        "doubts": remarks(doubts, files),
        **_reading(report),
    }


def _leading_to_the_table(doubt: str) -> str:
    """A command leaves out a line that is no pupil as if she were absent. The page has a tick."""
    return doubt if "`for`" in doubt else doubt.replace("`absent`", "the ticks in the `for`")


def _handles(pupils: Sequence[Pupil]) -> dict[str, str]:
    """By identity: her full name or, if another has it too, one that tells them apart."""
    bearers, printed = Counter(pupil.name.casefold() for pupil in pupils), printed_names(pupils)
    return {
        one.identity: one.name if bearers[one.name.casefold()] == 1 else printed[one.identity]
        for one in pupils
    }


def _pupil(as_read: Pupil, printed_name: str) -> Json:
    """All but her printed name is as the list has it. The page lays her corrections over that."""
    return {
        "id": as_read.identity,
        "line": as_read.place.line,
        "name": as_read.name,
        "printedName": printed_name,
        "age": as_read.age,
        "size": as_read.needs.text_size,
        "language": "+".join(as_read.needs.languages) or None,
        "isAway": as_read.is_away,
    }


def _reading(report: ReadReport) -> Json:
    skipped = [
        data | {"text": report.lines.get(row.place, "")[:_LONGEST_LINE]}
        for row, data in zip(report.skipped, skipped_as_data(report), strict=True)
        if row.reason not in (ABSENT, IN_ANOTHER_CLASS, NOT_A_PUPIL)
    ]
    return {
        "skipped": skipped[: limits.PROBLEMS],
        "skippedCount": len(skipped),
        "readAs": {"encoding": report.encoding, "tab": report.tab, "columns": report.columns},
        "tabs": report.all_tabs[: limits.PROBLEMS],
        "columns": report.all_columns,
        "columnFields": [report.fields.get(at, "") for at in range(len(report.all_columns))],
        "classes": report.all_classes[: limits.PROBLEMS],
        "sections": report.sections[: limits.PROBLEMS],
    }
