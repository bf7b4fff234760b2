"""Adults and leavers, as the columns for a role and a status show them."""

import re
from collections import defaultdict

from ... import limits
from ...problems import quote
from ...sources import Source
from ...user_text import read_text
from ..read_report import ReadReport
from ..vocabulary import comparable, is_one_of, mentions
from .entries import ListEntry
from .rows import text_grid

_PUPIL_ROLES = ("pupil", "pupil_role")
_OF_THE_ROLL = ("status", "active", "left_on", "attendance")


def with_roles_beside(
    entries: list[ListEntry], file: Source, report: ReadReport
) -> list[ListEntry]:
    """OneRoster 1.2 and SDS 2.1 list everybody in users.csv, and their roles in roles.csv."""
    if "role" in report.columns or comparable(report.columns.get("id", "")) != "sourcedid":
        return entries
    roles_file = file.beside("roles.csv")
    if not (roles := _read_roles(roles_file) if roles_file else {}):
        message = "this file gives no roles, so teachers and parents may be among the pupils."
        fix = "Put the export's roles.csv beside it, or leave them out with `absent`."
        report.doubt(None, f"{message} {fix}")
        return entries
    report.columns["role"] = "roles.csv"
    for entry in entries:
        entry.fields["role"] = roles.get(entry.get("id"), "")
        if not entry.get("role"):
            message = "roles.csv has no role for this row. If it is an adult, use `absent`."
            report.doubt(entry.line, message)
    return entries


def _read_roles(file: Source) -> dict[str, str]:
    """Each user's role. Of several, a pupil's counts."""
    rows = text_grid(read_text(file, limits.ROSTER_BYTES).text, file.name).rows
    titles = [comparable(title) for title in rows[0].cells] if rows else []
    if not {"usersourcedid", "role"} <= set(titles):
        return {}
    roles = defaultdict(list)
    for row in rows[1:]:
        roles[row.cell(titles.index("usersourcedid"))].append(row.cell(titles.index("role")))
    return {
        user: max(found, key=lambda role: is_one_of(role, *_PUPIL_ROLES))
        for user, found in roles.items()
    }


def without_adults(entries: list[ListEntry], report: ReadReport) -> list[ListEntry]:
    """A column that calls nobody a pupil may hold classroom jobs, so less is assumed of it."""
    if "role" not in report.columns:
        return entries
    calls_some_pupils = any(is_one_of(entry.get("role"), *_PUPIL_ROLES) for entry in entries)
    kept = []
    for entry in entries:
        role = entry.get("role")
        if not is_one_of(role, "classroom_job"):
            could_be_a_job = mentions(role, "adult_or_child")
            if calls_some_pupils if could_be_a_job else mentions(role, "adult"):
                report.skip(entry.line, f"not a pupil: the role is {quote(role)}")
                continue
            is_unknown = role and not mentions(role, "classroom_job", *_PUPIL_ROLES)
            if entry.name_text and (could_be_a_job or (calls_some_pupils and is_unknown)):
                message = f"{quote(role)} is taken for a pupil's job."
                report.doubt(entry.line, f"{message} If it is an adult, use `absent`.")
        kept.append(entry)
    return kept


def without_leavers(entries: list[ListEntry], report: ReadReport) -> list[ListEntry]:
    if all(entry.fields.keys().isdisjoint(_OF_THE_ROLL) for entry in entries):
        return entries
    # PowerSchool's Enroll_Status is 0 for those on the roll.
    is_coded = comparable(report.columns.get("status", "")).endswith("enrollstatus")
    some_have_no_date = not all(map(_is_marked_as_leaving, entries))
    kept = []
    for entry in entries:
        status, active = entry.get("status"), entry.get("active")
        if is_one_of(active, "negative", "leaver"):
            report.skip(entry.line, f"has left: the status is {quote(active)}")
        elif _has_left(status, is_coded):
            report.skip(entry.line, f"has left: the status is {quote(status)}")
        elif some_have_no_date and _is_marked_as_leaving(entry):
            title = quote(report.columns["left_on"])
            report.skip(entry.line, f"has left: there is an entry under {title}")
            message = f"this pupil is skipped for the entry under {title}. To have them, clear it."
            report.doubt(entry.line, message)
        else:
            if is_one_of(entry.get("attendance") or status, "absent"):
                message = "this pupil is marked absent, but is read."
                report.doubt(entry.line, f"{message} If they still are, use `absent`.")
            kept.append(entry)
    for field in ("status", "active"):
        values = {entry.get(field).casefold() for entry in kept if entry.name_text} - {""}
        if sum(not mentions(value, "absent", "not_a_leaver") for value in values) > 1:
            message = f"{quote(report.columns[field])} differs between pupils who all play."
            report.doubt(report.header_row, f'{message} For those who have left, write "inactive".')
    return kept


def _is_marked_as_leaving(entry: ListEntry) -> bool:
    mark = entry.get("left_on")
    return bool(comparable(mark)) and not is_one_of(mark, "negative", "nothing")


def _has_left(status: str, is_coded: bool) -> bool:
    if is_coded and re.fullmatch(r"-?\d", status):
        return status != "0"
    return mentions(status, "leaver") and not mentions(status, "not_a_leaver")
