"""Which rows are the same pupil."""

from collections.abc import Sequence
from dataclasses import replace

from ...problems import quote
from ..pupils import Pupil, printed_names
from ..read_report import Doubt, ReadReport, Skipped
from ..vocabulary import comparable
from .pupil_rows import PupilRow


def with_identities(rows: Sequence[PupilRow], report: ReadReport) -> list[PupilRow]:
    """Rows share an identity only if the name agrees, and the ID or email too."""
    untrusted = _ids_that_names_share([row.pupil for row in rows], report)
    known: dict[tuple[str, str], str] = {}
    identified = []
    for row in rows:
        pupil, marks = row.pupil, [_email(row)]
        identity = f"ID {pupil.id}" if pupil.id and pupil.id not in untrusted else pupil.identity
        if pupil.id:
            marks.append(f"{pupil.id} {pupil.classes}" if pupil.id in untrusted else pupil.id)
        keys = [(mark, _key(pupil)) for mark in marks if mark]
        identity = next((known[key] for key in keys if key in known), identity)
        known |= dict.fromkeys(keys, identity)
        identified.append(row._replace(pupil=replace(pupil, identity=identity)) if keys else row)
    return identified


def _ids_that_names_share(pupils: Sequence[Pupil], report: ReadReport) -> set[str]:
    """As when each class is numbered from 1."""
    first_with: dict[str, Pupil] = {}
    shared = set()
    for pupil in filter(lambda pupil: pupil.id, pupils):
        first = first_with.setdefault(pupil.id, pupil)
        if _key(first) != _key(pupil):
            shared.add(pupil.id)
            if (first.classes, first.place.source) == (pupil.classes, pupil.place.source):
                message = f"this has the ID of line {first.place.line} but another name."
                fix = "Both are read. If they are one pupil, leave one out with `absent`."
                report.doubts.append(Doubt(pupil.place, f"{message} {fix}"))
    return shared


def once_each(rows: Sequence[PupilRow], report: ReadReport) -> list[PupilRow]:
    """With a doubt where two who are kept may be one."""
    kept: dict[str, PupilRow] = {}
    first_like: dict[object, Pupil] = {}
    alike: dict[object, tuple[Pupil, Pupil]] = {}
    for row in rows:
        pupil = row.pupil
        if (first := kept.setdefault(pupil.identity, row)) is not row:
            mark = "ID" if pupil.id and pupil.id == first.pupil.id else "email"
            reason = f"the same {mark} as an earlier row, so counted once"
            report.skipped.append(Skipped(pupil.place, reason))
        elif _email(row) or not pupil.id:
            # Brothers and sisters may share a parent's address, but not a given name as well.
            given = pupil.given.casefold().split()[0]
            likeness = (_email(row), given) if _email(row) else (_key(pupil), pupil.age)
            if first_like.setdefault(likeness, pupil) is not pupil:
                alike.setdefault(likeness, (first_like[likeness], pupil))
    printed = printed_names([row.pupil for row in kept.values()]) if alike else {}
    for earlier, pupil in alike.values():
        message = f"{quote(pupil.name)} may be the pupil of line {earlier.place.line} again."
        fix = f"take the row out, or use `absent` {quote(printed[pupil.identity])}"
        advice = f"Both are read. If they are one pupil, {fix}."
        report.doubts.append(Doubt(pupil.place, f"{message} {advice}"))
    return list(kept.values())


def _email(row: PupilRow) -> str:
    return row.entry.get("email").casefold() if "@" in row.entry.get("email") else ""


def _key(pupil: Pupil) -> str:
    return comparable(pupil.name) or pupil.name
