"""Reading a class list, as one class or as several."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import limits
from ...phrases import counted
from ...problems import InputError, Place, some_of
from ...sources import Source
from ..classroom import CONSTRAINT_KINDS, Classroom, Constraint
from ..read_report import IN_ANOTHER_CLASS, Doubt, ReadReport, Skipped
from ..register import Register
from ..vocabulary import is_one_of
from .classes import ClassColumn, class_called
from .duplicates import once_each, with_identities
from .files import Grids, read_grids
from .pupil_rows import PupilRow, check_pupil_count, read_pupil_rows
from .rows import Grid
from .tables import Choices
from .tabs import choose_tabs


class Classes(NamedTuple):
    by_name: dict[str, Classroom]  # with those not wanted, whose pupils an option may still name
    wanted: list[str]


def read_class_list(file: Source, choices: Choices, report: ReadReport) -> Classroom:
    """Raises InputError if it has no pupils, or too many. The report shows how far it got."""
    grids = _open(file, choices, report)
    tabs, choices = choose_tabs(grids.tabs, choices, report)
    rows = [row for some in _read_tabs(tabs, file, choices, report).values() for row in some]
    column = _class_column(rows, report)
    if choices.classes and rows:
        cells = {cell for wanted in choices.classes for cell in column.cells_with(wanted)}
        rows = _only_those_in(cells, rows, report)
    rows = _without_hidden(rows, report)
    shown = ClassColumn((row.pupil.classes for row in rows), "")
    if not choices.classes and shown.names and not shown.has_one_for_all():
        message = f"there are {len(shown.names):,} classes, and all are read"
        report.doubt(None, f"{message}: {some_of(shown.names)}. To print for one, use `class`.")
    classroom = _classroom(rows, column.class_word, report)
    _finish([classroom], grids, report)
    return classroom


def read_each_class(file: Source, choices: Choices, report: ReadReport) -> Classes:
    """From a tab for each class, a column of classes, or a heading over each."""
    grids = _open(file, choices, report)
    tabs, _ = choose_tabs(grids.tabs, choices._replace(classes=()), report)
    (rows,) = _read_tabs(tabs, file, choices, report).values()
    column = _class_column(rows, report)
    wanted = _wanted_classes(report.sections, choices.classes, column.class_word)
    names = report.sections if len(report.sections) <= limits.CLASSES else wanted
    if report.has_a_tab_for_each_class:
        del report.skipped[:], report.doubts[:]
        by_name = _read_tabs([one for one in grids.tabs if one.tab in names], file, choices, report)
        report.tab = ", ".join(wanted)
        report.forget_tabs(by_name.keys() - wanted)
    else:
        cells = {name: column.cells_with(name) for name in names}
        by_name = {
            name: [one for one in rows if one.pupil.classes in cells[name]] for name in names
        }
        if choices.classes:
            _only_those_in({cell for name in wanted for cell in cells[name]}, rows, report)
        elif classless := [row.pupil for row in rows if not row.pupil.classes]:
            message = f"no class is given for {counted(len(classless), 'pupil')}"
            fix = "who will be in no pack. Fill in the Class column."
            report.doubts.append(Doubt(classless[0].place, f"{message}, {fix}"))
    classes = {}
    for name, some in by_name.items():
        used = report if name in wanted else ReadReport()
        classes[name] = _classroom(_without_hidden(some, used), column.class_word, used)
    _finish([classes[name] for name in wanted], grids, report)
    return Classes(classes, wanted)


def _open(file: Source, choices: Choices, report: ReadReport) -> Grids:
    grids = read_grids(file, choices.encoding)
    report.encoding = grids.text.encoding if grids.text else None
    return grids


def _read_tabs(
    tabs: Sequence[Grid], file: Source, choices: Choices, report: ReadReport
) -> dict[str, list[PupilRow]]:
    """By tab. A pupil who is in several has one identity."""
    report.tab = ", ".join(grid.tab for grid in tabs) or None
    by_tab = {}
    for grid in tabs:
        own_report = report.for_tab(grid.tab) if len(tabs) > 1 else report
        by_tab[grid.tab] = read_pupil_rows(grid.rows, file, choices, own_report)
        if grid is tabs[0]:
            report.header_row, report.columns = own_report.header_row, own_report.columns
    identified = iter(with_identities([row for rows in by_tab.values() for row in rows], report))
    return {tab: [next(identified) for _ in rows] for tab, rows in by_tab.items()}


def _class_column(rows: Sequence[PupilRow], report: ReadReport) -> ClassColumn:
    column = ClassColumn((row.pupil.classes for row in rows), report.columns.get("class", ""))
    report.all_classes = column.names
    return column


def _wanted_classes(names: list[str], chosen: Sequence[str], class_word: str) -> list[str]:
    if not names:
        message = "the list names no classes. Give it a Class column, or a tab for each class."
        raise InputError(message, Place.of_option("each_class"))
    wanted = list(dict.fromkeys(class_called(one, names, class_word) for one in chosen)) or names
    if len(wanted) > limits.CLASSES:
        message = f"{len(wanted):,} classes are over the limit of {limits.CLASSES}."
        raise InputError(f"{message} Choose some with `class`.", Place.of_option("each_class"))
    return wanted


def _only_those_in(cells: set[str], rows: list[PupilRow], report: ReadReport) -> list[PupilRow]:
    kept = [row for row in rows if row.pupil.classes in cells]
    others = [row.pupil.place for row in rows if row.pupil.classes not in cells]
    report.leave_out(others, (row.pupil.place for row in kept), IN_ANOTHER_CLASS)
    return kept


def _without_hidden(rows: list[PupilRow], report: ReadReport) -> list[PupilRow]:
    """A filter hides rows. They are read only if the chosen class has no others."""
    hidden = [row.pupil for row in rows if row.entry.row.is_hidden]
    if len(hidden) in (0, len(rows)):
        return rows
    report.skipped += [Skipped(pupil.place, "a hidden row") for pupil in hidden]
    message = f"the workbook hides {counted(len(hidden), 'pupil')}, who will not play."
    report.doubt(None, f"{message} If that is wrong, show the hidden rows and save it.")
    return [row for row in rows if not row.entry.row.is_hidden]


def _classroom(rows: list[PupilRow], class_word: str, report: ReadReport) -> Classroom:
    rows = once_each(rows, report)
    check_pupil_count(len(rows), report)
    constraints = tuple(_constraints(rows, report))
    if sum(len(constraint.pupils) for constraint in constraints) > limits.CONSTRAINT_NAMES:
        message = f"over {limits.CONSTRAINT_NAMES:,} names are kept apart or together. Mark fewer."
        raise InputError(message, report.place(report.header_row))
    return Classroom(tuple(row.pupil for row in rows), constraints, class_word=class_word)


def _constraints(rows: Sequence[PupilRow], report: ReadReport) -> Iterator[Constraint]:
    """A cell has numbers, each shared by the pupils whom it is about; or else others' names."""
    register = None
    for kind in CONSTRAINT_KINDS:
        sharing = defaultdict(list)
        for pupil, entry in rows:
            cell = entry.get(kind)
            if not cell or is_one_of(cell, "nothing", "negative"):
                continue
            for mark in re.findall(r"\d+|[^\W\d][^,;+]*", cell):
                if mark.isdecimal():
                    sharing[mark].append(pupil)
                    continue
                register = register or Register(row.pupil for row in rows)
                try:
                    other = register.find(mark, pupil.place)
                    yield Constraint(kind, (pupil.identity, other.identity), pupil.place)
                except InputError:
                    message = f"a name here fits no one pupil, so they are not kept {kind}."
                    report.doubts.append(Doubt(pupil.place, f"{message} Write it in full."))
        for pupils in sharing.values():
            yield Constraint(kind, tuple(pupil.identity for pupil in pupils), pupils[0].place)


def _finish(classrooms: Sequence[Classroom], grids: Grids, report: ReadReport) -> None:
    pupils = [pupil for classroom in classrooms for pupil in classroom.pupils]
    if not pupils:
        raise _no_pupils_error(report)
    if grids.text and grids.text.is_guessed:
        shown = max(pupils, key=lambda pupil: sum(not one.isascii() for one in pupil.name))
        report.doubt(shown.place.line, grids.text.how_to_check(shown.name))
    report.put_in_order()


def _no_pupils_error(report: ReadReport) -> InputError:
    message = "there are no pupils in this file. Write one name a line."
    if report.skipped:
        place, reason = report.skipped[-1]
        message = (
            f"there are no pupils in this file: every row is skipped (line {place.line}: {reason})."
            " Write one name a line, or choose the names with `name_column` or `header_row`."
        )
    return InputError(message, report.place())
