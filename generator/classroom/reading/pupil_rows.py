"""From the rows of one table to its pupils."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ... import limits
from ...language.languages import language_choices
from ...language.scripts import other_script_notes
from ...problems import InputError
from ...sources import Source
from ..names import without_brackets
from ..pupils import NO_NEEDS, TEXT_SIZES, Needs, Pupil, read_languages, read_text_size
from ..read_report import ReadReport
from ..vocabulary import is_one_of, mentions, phrases
from .column_checks import check_names_are_names, doubt_columns
from .entries import ListEntry, entry_of_a_pupil, read_entries
from .name_cells import NameParts, NameReader, without_notes
from .roles import with_roles_beside, without_adults, without_leavers
from .rows import SAVE_IT_AGAIN, UNCALCULATED, Row
from .tables import Choices, Table, read_table
from .titles import Line, pupil_lines

_AGE = re.compile(r"\d{1,3}(?!\d|[-/])")
_NO_ID = re.compile(r"(?i)0*|n/?a|new|none|null|tb[cd]|unknown|\W+|#.*|[\d.,]+E\+\d+")
_MOST_TITLES = 40  # so a list that is longer by this many is too long, whatever its lines are


class PupilRow(NamedTuple):
    pupil: Pupil
    entry: ListEntry


def read_pupil_rows(
    rows: list[Row], file: Source, choices: Choices, report: ReadReport
) -> list[PupilRow]:
    table = read_table(rows, choices, report)
    typed = with_roles_beside(read_entries(table, report), file, report)
    typed = without_leavers(without_adults(typed, report), report)
    distinct = {entry.get("id") or id(entry) for entry in typed if entry.name_text}
    check_pupil_count(len(distinct) - _MOST_TITLES, report)
    check_names_are_names(typed, table, choices, report)
    entries = without_notes([_without_formulas(entry, report) for entry in typed])
    lines = [
        Line(entry.row, before.name_text, entry.name_text, entry.get("age") != before.get("age"))
        for before, entry in zip(typed, entries, strict=True)
    ]
    settled = {at for at, entry in enumerate(entries) if entry.get("print_name")}
    kept = pupil_lines(lines, settled, report, top_is_settled=choices.header_row is not None)
    entries = [entry for at, entry in enumerate(entries) if at in kept]
    entries = _with_pupil_lines(entries, table, choices.pupil_lines, report)
    skipped = {one.place.line for one in report.skipped}
    report.lines = {report.place(row.line): row.text for row in rows if row.line in skipped}
    names = NameReader(entries, choices.name_order, table.header.order, report)
    if not table.is_list:
        doubt_columns(entries, table, names.name_column_holds, choices, report)
    pupils = [
        _pupil(identity, names.parts_of(entry), entry, report)
        for identity, entry in zip(_identities(entries, report), entries, strict=True)
    ]
    return list(map(PupilRow, _with_ability_sets_as_groups(pupils), entries))


def _with_pupil_lines(
    entries: list[ListEntry], table: Table, lines: Collection[int], report: ReadReport
) -> list[ListEntry]:
    if not (wanted := set(lines) - {entry.line for entry in entries}):
        return entries
    added = [entry_of_a_pupil(row, table) for row in table.above + table.rows if row.line in wanted]
    places = {report.place(entry.line) for entry in added}
    report.skipped[:] = [one for one in report.skipped if one.place not in places]
    report.doubts[:] = [one for one in report.doubts if one.place not in places]
    return sorted(entries + added, key=lambda entry: entry.line)


def _identities(entries: Sequence[ListEntry], report: ReadReport) -> Iterator[str]:
    """Her line, and her place on it. So it stays the same however the other lines are read."""
    on_its_line: Counter[int] = Counter()
    for entry in entries:
        on_its_line[entry.line] += 1
        yield f"line {entry.line}.{on_its_line[entry.line]} {report.tab or ''}".strip()


def check_pupil_count(count: int, report: ReadReport) -> None:
    if count > limits.PLAYERS:
        message = f"this class list is over the limit of {limits.PLAYERS:,} players. Split it up."
        raise InputError(message, report.place())


def _without_formulas(entry: ListEntry, report: ReadReport) -> ListEntry:
    if UNCALCULATED not in entry.fields.values():
        return entry
    report.doubt(entry.line, SAVE_IT_AGAIN)
    return ListEntry(entry.row, {key: x for key, x in entry.fields.items() if x != UNCALCULATED})


def _pupil(identity: str, name: NameParts, entry: ListEntry, report: ReadReport) -> Pupil:
    age = _AGE.match(entry.get("age"))
    return Pupil(
        identity,
        *name,
        place=report.place(entry.line),
        age=int(age[0]) if age else None,
        id="" if _NO_ID.fullmatch(entry.get("id")) else entry.get("id"),
        classes=entry.get("class"),
        team=without_brackets(entry.get("team"))[: limits.NAME_LENGTH],
        group="" if "team" in report.columns else entry.get("group"),
        is_away=_is_away(entry, report),
        needs=_needs(entry, report),
    )


def _is_away(entry: ListEntry, report: ReadReport) -> bool:
    if not (entry.get("away") or entry.get("note")):
        return False
    mark = _unless_nothing(entry.get("away"))
    if is_one_of(mark, "positive", "absent") or mark in ("✓", "✔"):
        return True
    if mark and not is_one_of(mark, "negative"):
        report.doubt(entry.line, 'this pupil plays. If they are away, write "yes" under Away.')
    return is_one_of(entry.get("note"), "absent")


def _needs(entry: ListEntry, report: ReadReport) -> Needs:
    """A doubt does not quote the cell, which may say more about a pupil than it should."""
    if not (entry.get("print_size") or entry.get("print_language")):
        return NO_NEEDS
    size = _unless_nothing(entry.get("print_size"))
    language = _unless_nothing(entry.get("print_language"))
    needs = Needs(read_text_size(size), read_languages(language))
    outcome = "this pupil gets no copies of their own" if needs == NO_NEEDS else "it is not used"
    if size and needs.text_size is None:
        message = f"the print size here is not understood, so {outcome}. Write {TEXT_SIZES}."
        report.doubt(entry.line, message)
    if language and not needs.languages:
        message = f"the print language here is not one that Dicepress prints, so {outcome}."
        report.doubt(entry.line, f"{message} Write {language_choices()}.")
    for note in other_script_notes(language) if needs.languages else ():
        report.doubt(entry.line, note)
    return needs


def _unless_nothing(cell: str) -> str:
    return "" if not cell.strip("-–—.?/ ") or is_one_of(cell, "nothing", "usual") else cell


def _with_ability_sets_as_groups(pupils: Sequence[Pupil]) -> Sequence[Pupil]:
    """A group's name is never printed."""
    for team in {pupil.team for pupil in pupils}:
        if mentions(team, "ability") or any(word in phrases("tag") for word in team.split()):
            return [replace(pupil, team="", group=pupil.team or pupil.group) for pupil in pupils]
    return pupils
