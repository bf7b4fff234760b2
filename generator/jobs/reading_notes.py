"""Saying how a class list or a file of totals was read."""

from collections.abc import Iterator

from ..classroom.read_report import IN_ANOTHER_CLASS, ReadReport
from ..phrases import counted, listed
from ..problems import Place, Problem, as_flag, quote
from .results import Job

_MOST_LISTED = 20  # skipped rows, and doubts
_NAME_FIELDS = ("name", "given", "family", "second_family", "preferred", "print_name")


def pupils_read(count: int, report: ReadReport) -> str:
    columns = [title for kind, title in report.columns.items() if kind in _NAME_FIELDS]
    where = [report.source]
    if report.tab:
        where.append(f"tab {quote(report.tab)}")
    if columns:
        where.append(f"under {listed(map(quote, columns))}")
    return f"Read {counted(count, 'pupil')} from {', '.join(where)}."


def note_doubts_and_skips(report: ReadReport, job: Job, about: str) -> None:
    """A doubt that stops the printing is a problem, and so is not among them."""
    doubted = {doubt.place for doubt in report.doubts}
    doubts = [Problem(one.message, one.place) for one in report.doubts if not one.stops_printing]
    skipped = [
        Problem(f"skipped: {reason}.", place)
        for place, reason in report.skipped
        if reason != IN_ANOTHER_CLASS and place not in doubted
    ]
    for found, what in ((doubts, "things to check"), (skipped, "rows were skipped")):
        for note in found[:_MOST_LISTED]:
            job.note(note.message, note.place, about)
        if (more := len(found) - _MOST_LISTED) > 0:
            where = ' "dicepress teams" lists them all.' if about == "roster" else ""
            job.note(f"{more:,} more {what}.{where}", about=about)
    for line in _other_classes(report):
        job.note(line, about=about)


def doubts_as_data(report: ReadReport) -> list[dict[str, object]]:
    return [
        {"line": place.line, "message": _tab_of(place, report) + Problem(message).worded(as_flag)}
        for place, message, _ in report.doubts
    ]


def skipped_as_data(report: ReadReport) -> list[dict[str, object]]:
    return [
        {"line": place.line, "reason": _tab_of(place, report) + reason}
        for place, reason in report.skipped
    ]


def doubts_and_skips_as_lines(report: ReadReport) -> Iterator[str]:
    for place, reason in report.skipped:
        if reason != IN_ANOTHER_CLASS:
            yield f"Skipped{_on_line(place)}: {_tab_of(place, report)}{reason}"
    yield from _other_classes(report)
    for place, message, _ in report.doubts:
        yield f"Check{_on_line(place)}: {_tab_of(place, report)}{Problem(message).worded(as_flag)}"


def _other_classes(report: ReadReport) -> Iterator[str]:
    if count := sum(row.reason == IN_ANOTHER_CLASS for row in report.skipped):
        yield f"Skipped {counted(count, 'row')} of other classes."


def _on_line(place: Place) -> str:
    return f" line {place.line}" if place.line else ""


def _tab_of(place: Place, report: ReadReport) -> str:
    """Nothing, unless several tabs were read."""
    tab = "" if place.is_option else place.source.removeprefix(report.source)
    return f"in {tab.lstrip(', ')}, " if tab else ""
