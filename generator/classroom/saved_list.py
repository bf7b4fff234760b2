"""A class as a list that a spreadsheet opens, and that reads back whole."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from .classroom import Classroom, ConstraintKind
from .teams.making import Team
from .vocabulary import is_one_of

_FIRST_HEADERS = ["Team", "First name", "Last name"]
_FORMULA_START = "[-=+@＝＋－＠]"


def saved_rows(classroom: Classroom, teams: Sequence[Team]) -> list[list[str]]:
    """The header, and a row for each pupil. After the first three, empty columns are left out."""
    are_numbered = not any(team.name for team in teams)
    apart, together = _marks(classroom, "apart"), _marks(classroom, "together")
    rows = [
        {
            "Team": str(team.number) if are_numbered else team.label,
            "First name": pupil.given,
            "Last name": pupil.family,
            "Print name": pupil.print_name,
            "ID": pupil.id,
            "Age": "" if pupil.age is None else str(pupil.age),
            "Print size": pupil.needs.size_as_text,
            "Print language": "+".join(pupil.needs.languages),
            classroom.class_word: pupil.classes,
            "Away": "yes" if pupil.is_away else "",
            "Keep apart": " ".join(apart[pupil.identity]),
            "Keep together": " ".join(together[pupil.identity]),
        }
        for team in teams
        for pupil in (member.pupil for member in team.members)
    ]
    headers = [one for one in rows[0] if one in _FIRST_HEADERS or any(row[one] for row in rows)]
    return [headers, *([row[header] for header in headers] for row in rows)]


def is_our_header(cells: Sequence[str]) -> bool:
    """Whether `saved_rows` could have written it."""
    others = (
        "print_name",
        "id",
        "age",
        "print_size",
        "print_language",
        "away",
        "apart",
        "together",
    )
    is_known = [is_one_of(cell, *others, "class", "other_class") for cell in cells[3:]]
    return list(cells[:3]) == _FIRST_HEADERS and all(is_known)


def _marks(classroom: Classroom, kind: ConstraintKind) -> dict[str, list[str]]:
    """Pupils who share a number are kept apart, or together. A name would break when respelt."""
    marks = defaultdict(list)
    groups = dict.fromkeys(
        frozenset(one.pupils) for one in classroom.constraints if one.kind == kind
    )
    for number, identities in enumerate(groups, start=1):
        for identity in identities:
            marks[identity].append(str(number))
    return marks


def as_workbook(rows: list[list[str]]) -> bytes:
    import xlsxwriter  # it would add a fifteenth to every other run of `teams`

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # the same class, the same bytes
        sheet, bold = workbook.add_worksheet("Teams"), workbook.add_format({"bold": True})
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if re.fullmatch(r"[1-9][0-9]?", cell):  # Excel flags a number that is kept as text
                    sheet.write_number(line, column, int(cell))
                elif cell:
                    sheet.write_string(line, column, cell, None if line else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return data.getvalue()


def as_csv(rows: list[list[str]]) -> bytes:
    """A spreadsheet would run a cell that starts as a formula does, even after a semicolon."""
    text, formula = io.StringIO(), re.compile(f"(^|;) ?(?={_FORMULA_START})")
    csv.writer(text).writerows([formula.sub(r"\g<0>'", cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark for accents


def as_typed(cell: str) -> str:
    """Without the apostrophes that kept a cell from being a formula."""
    return re.sub(f"((?:^|;) ?)'(?={_FORMULA_START})", r"\1", cell) if "'" in cell else cell
