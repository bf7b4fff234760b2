"""Adults and leavers, as the columns for a role and a status show them."""

import re
from collections import defaultdict
from dataclasses import replace

from .. import limits
from ..problems import quote
from ..sources import Source
from .account import Account
from .encodings import decode_list
from .entries import ListEntry
from .grids import text_grid
from .vocabulary import comparable, is_one_of, mentions, without

_PUPIL_ROLES = ("pupil", "pupil_role")


def with_roles_beside(entries: list[ListEntry], file: Source, account: Account) -> list[ListEntry]:
    """OneRoster 1.2 and SDS 2.1 list everybody in users.csv, and their roles in roles.csv."""
    if "role" in account.columns or comparable(account.columns.get("id", "")) != "sourcedid":
        return entries
    roles_file = file.beside("roles.csv")
    roles = _read_roles(roles_file) if roles_file else {}
    if not roles:
        message = (
            "this file gives no roles, so teachers and parents may be among the pupils. "
            "Put the export's roles.csv beside it, or leave them out with `absent`."
        )
        account.doubt(None, message)
        return entries
    account.columns["role"] = "roles.csv"
    for entry in entries:
        if entry.get("id") not in roles:
            message = "roles.csv has no role for this row. If it is an adult, use `absent`."
            account.doubt(entry.line, message)
    return [
        replace(entry, fields=entry.fields | {"role": roles.get(entry.get("id"), "")})
        for entry in entries
    ]


def _read_roles(file: Source) -> dict[str, str]:
    """Each user's role. Of several, a pupil's counts."""
    text = decode_list(file.read(limits.ROSTER_BYTES), file.name, None).text
    rows = text_grid(text, file.name).rows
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


def without_adults(entries: list[ListEntry], account: Account) -> list[ListEntry]:
    """A column that calls nobody a pupil may hold classroom jobs, so less is assumed of it."""
    if "role" not in account.columns:
        return entries
    calls_some_pupils = any(is_one_of(entry.get("role"), *_PUPIL_ROLES) for entry in entries)
    kept = []
    for entry in entries:
        role = entry.get("role")
        words = without(role, "classroom_job")
        could_be_a_job = mentions(words, "adult_or_child")
        if could_be_a_job and not calls_some_pupils and not is_one_of(words, "adult"):
            message = f"{quote(role)} is taken for a pupil's job. If it is an adult, use `absent`."
            account.doubt(entry.line, message)
        elif could_be_a_job or mentions(words, "adult"):
            account.skip(entry.line, f"not a pupil: the role is {quote(role)}")
            continue
        elif calls_some_pupils and role and not mentions(role, "classroom_job", *_PUPIL_ROLES):
            account.skip(entry.line, f"not a pupil: the role is {quote(role)}")
            fix = 'If it is a pupil\'s, change it to "student".'
            account.doubt(entry.line, f"the role {quote(role)} is taken for an adult's. {fix}")
            continue
        kept.append(entry)
    return kept


def without_leavers(entries: list[ListEntry], account: Account) -> list[ListEntry]:
    # PowerSchool's Enroll_Status is 0 for those on the roll.
    is_coded = comparable(account.columns.get("status", "")).endswith("enrollstatus")
    some_have_no_date = not all(map(_is_marked_as_leaving, entries))
    kept = []
    for entry in entries:
        status, active = entry.get("status"), entry.get("active")
        if is_one_of(active, "negative", "leaver"):
            account.skip(entry.line, f"has left: the status is {quote(active)}")
        elif _has_left(status, is_coded):
            account.skip(entry.line, f"has left: the status is {quote(status)}")
        elif some_have_no_date and _is_marked_as_leaving(entry):
            title = quote(account.columns["left_on"])
            account.skip(entry.line, f"has left: there is an entry under {title}")
            message = f"this pupil is skipped for the entry under {title}. To have them, clear it."
            account.doubt(entry.line, message)
        else:
            if is_one_of(entry.get("attendance") or status, "absent"):
                message = (
                    "this pupil is marked absent, but is read. If they still are, use `absent`."
                )
                account.doubt(entry.line, message)
            kept.append(entry)
    return kept


def _is_marked_as_leaving(entry: ListEntry) -> bool:
    mark = entry.get("left_on")
    return bool(comparable(mark)) and not is_one_of(mark, "negative", "nothing")


def _has_left(status: str, is_coded: bool) -> bool:
    if is_coded and re.fullmatch(r"-?\d", status):
        return status != "0"
    return mentions(status, "leaver") and not mentions(status, "not_a_leaver")
