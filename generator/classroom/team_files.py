"""Teams as a class list, which a spreadsheet opens and which reads back to the same teams."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from .pupils import Pupil
from .teams import Team

FIRST_BYTES = "Team,First name,Last name".encode("utf-8-sig")  # Excel needs the mark for accents

_FORMULA_START = "[-=+@＝＋－＠]"
_COLUMNS_IF_USED: dict[str, Callable[[Pupil], object]] = {
    "ID": lambda pupil: pupil.id,
    "Age": lambda pupil: pupil.age,
    "Print size": lambda pupil: pupil.needs.text_size and f"{pupil.needs.text_size:g}",
    "Print language": lambda pupil: pupil.needs.language,
}


def team_file(teams: Sequence[Team]) -> bytes:
    seated = [(team, member.pupil) for team in teams for member in team.members]
    columns = {
        header: value_of
        for header, value_of in _COLUMNS_IF_USED.items()
        if any(value_of(pupil) for _, pupil in seated)
    }
    if len({pupil.classes for _, pupil in seated}) == 1 and seated[0][1].classes:
        columns["Class"] = lambda pupil: pupil.classes
    are_numbered = not any(team.name for team in teams)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Team", "First name", "Last name", *columns])
    for team, pupil in seated:
        cells: list[object] = [
            team.number if are_numbered else team.label,
            pupil.given,
            pupil.family,
        ]
        cells += [value_of(pupil) or "" for value_of in columns.values()]
        writer.writerow([_as_text(str(cell)) for cell in cells])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts as a formula does, even after a semicolon."""
    return re.sub(f"(^|;) ?(?={_FORMULA_START})", r"\g<0>'", cell)


def as_typed(cell: str) -> str:
    """Without the apostrophes that kept a cell from being a formula."""
    return re.sub(f"((?:^|;) ?)'(?={_FORMULA_START})", r"\1", cell) if "'" in cell else cell
