"""Reading the totals of a class's games: a leaderboard, or numbers just as they are typed."""

import re
from dataclasses import dataclass, field, replace

from .. import limits
from ..phrases import listed
from ..problems import InputError, Place, Problem, quote
from ..reading import tidy
from ..sources import Source
from .encodings import decode_list
from .grids import Row, text_grid
from .vocabulary import is_one_of, mentions, words_in
from .workbooks import UNCALCULATED, is_workbook, read_tabs

_WHOLE_NUMBER = re.compile(r"([-−–+]?\d{1,9})(?:[.,]0+)?")
_STARTS_AS_A_NUMBER = re.compile(r"[-−–+]?\d")
_NUMBERING = re.compile(r"\d+(?:st|nd|rd|th|er|re|e|o|a)?\b|\d+")
_LIST_NUMBER = re.compile(r"^\d{1,3}[.)]\s+(?=\S)")


@dataclass(frozen=True)
class GameTotal:
    total: int
    place: Place
    team: str = ""
    column: str = ""  # its header, if it has one


@dataclass
class TotalsRead:
    source: str
    totals: list[GameTotal] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def note(self, line: int | None, message: str) -> None:
        self.notes.append(Problem(message, Place(self.source, line)))

    def take(self, cell: str, line: int, team: str, column: str = "") -> None:
        place, under = Place(self.source, line), f", under {quote(column)}," if column else ""
        if match := _WHOLE_NUMBER.fullmatch(cell):
            total = int(re.sub("[−–]", "-", match[1]))
            self.totals.append(GameTotal(total, place, team[: limits.NAME_LENGTH], column))
        elif cell == UNCALCULATED:
            message = "a formula here has no stored value. Open the workbook, and save it again."
            self.problems.append(Problem(message, place))
        elif _has_digit(cell):
            message = f"{quote(cell)}{under} is not a whole number. Correct it, or leave it empty."
            self.problems.append(Problem(message, place))
        elif any(map(str.isalpha, cell)):
            self.note(line, f"skipped: {quote(cell)}{under} is not a total.")
        if len(self.totals) > limits.TOTALS:
            raise InputError(
                f"this is over the limit of {limits.TOTALS:,} totals. Give fewer.", place
            )


def read_totals(file: Source) -> TotalsRead:
    """Raises InputError for what should be a total and is not. The file may hold none at all."""
    found = TotalsRead(file.name)
    rows = _rows_of(file, found)
    header = next(filter(_is_header, rows[:20]), None)
    body = []
    for row in rows:
        if header and row.line <= header.line:
            continue
        if _is_summary(row):
            found.note(row.line, "skipped: a summary row.")
        else:
            body.append(row)
    if header:
        _read_table(header, body, found)
    else:
        _read_lines(body, found)
    if found.problems:
        raise InputError(found.problems)
    return found


def _rows_of(file: Source, found: TotalsRead) -> list[Row]:
    data = file.read(limits.ROSTER_BYTES)
    if not is_workbook(data):
        rows = text_grid(decode_list(data, file.name, None).text, file.name).rows
    else:
        tabs = read_tabs(data, file.name)
        with_numbers = [
            tab for tab in tabs if any(_has_digit("".join(row.cells)) for row in tab.rows)
        ]
        rows = with_numbers[0].rows if with_numbers else []
        if len(with_numbers) > 1:
            found.note(None, f"only the tab {quote(with_numbers[0].tab or '')} is read.")
    for row in rows:
        if row.is_hidden:
            found.note(row.line, "skipped: a hidden row.")
    return [replace(row, cells=list(map(tidy, row.cells))) for row in rows if not row.is_hidden]


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _kind_of_column(title: str) -> str:
    """What a header says that its column holds, if it is a header that we know."""
    words = _NUMBERING.sub(" ", words_in(title))
    for kind in ("beside_totals", "game_total", "game", "die"):
        if is_one_of(words, kind):
            return "numbered" if kind in ("game", "game_total") and _has_digit(title) else kind
    return (
        "team"
        if not _has_digit(title) and mentions(title, "team", "name", "pupil", "group")
        else ""
    )


def _is_header(row: Row) -> bool:
    kinds = set(map(_kind_of_column, row.filled)) - {""}
    numbers = [cell for cell in row.filled if _WHOLE_NUMBER.fullmatch(cell)]
    if len(row.filled) < 2:  # a title
        return False
    if numbers:  # "Team, 1, 2, 3"
        return is_one_of(row.filled[0], "team", "name") and _counts_up(numbers)
    if is_one_of(row.filled[0], "team", "name") and not _has_digit(row.filled[0]):
        return True
    return bool(kinds - {"team"}) or ("team" in kinds and not _has_digit(row.filled[-1]))


def _counts_up(cells: list[str]) -> bool:
    return cells == [str(number) for number in range(1, len(cells) + 1)]


def _is_summary(row: Row) -> bool:
    label = re.split(r"[\d:=]", row.filled[0])[0]
    return is_one_of(label, "summary_row", "mean")


def _read_table(header: Row, body: list[Row], found: TotalsRead) -> None:
    columns = range(max(len(row.cells) for row in [header, *body]))
    kinds = {column: _kind_of_column(header.cell(column)) for column in columns}
    cells = {column: [row.cell(column) for row in body if row.cell(column)] for column in columns}
    numeric = [column for column in columns if any(map(_WHOLE_NUMBER.fullmatch, cells[column]))]
    labels = [
        column
        for column in columns
        if kinds[column] == "team"
        or (cells[column] and column not in numeric and not kinds[column])
    ]
    labels.sort(key=lambda column: kinds[column] != "team")
    for column in columns:
        if kinds[column] == "die" and len(set(cells[column])) > 1:
            message = "these teams had different dice. Give one die's totals at a time, with `die`."
            raise InputError(message, Place(found.source, header.line))

    unknown = [column for column in numeric if not kinds[column]]
    parts = [column for column in numeric if kinds[column] in ("", "numbered")]
    added_up = next((column for column in numeric if _adds_up(column, parts, body)), None)
    if added_up is None:
        wanted = _columns_by_header(header, kinds, unknown)
    else:
        wanted = [column for column in parts if column != added_up]
    if unread := [quote(header.cell(one)) for one in unknown if one not in (*wanted, added_up)]:
        fix = 'If they are, head each such column like "Game 1".'
        found.note(header.line, f"the numbers under {listed(unread)} are not read as totals. {fix}")
    for row in body:
        team = row.cell(labels[0]) if labels else ""
        if team.isdecimal():
            team = f"{header.cell(labels[0])} {team}"
        if not any(row.cell(column) for column in wanted):
            found.note(row.line, "skipped: it has no total under the header.")
        for column in wanted:
            found.take(row.cell(column), row.line, team, header.cell(column))


def _adds_up(column: int, parts: list[int], body: list[Row]) -> bool:
    """Whether it is the sum of those other columns in most rows. A class may slip in adding."""
    rows = [[row.cell(one) for one in parts if one != column and row.cell(one)] for row in body]
    sums = [
        _ends_in_its_sum([*cells, row.cell(column)])
        for cells, row in zip(rows, body, strict=True)
        if len(cells) > 1
    ]
    return sum(sums) > len(sums) / 2


def _columns_by_header(header: Row, kinds: dict[int, str], unknown: list[int]) -> list[int]:
    """A "Total" beside numbered games is their sum, and a "Game" beside a "Total" is its number."""
    numbered, totals, games = (
        [column for column in kinds if kinds[column] == kind]
        for kind in ("numbered", "game_total", "game")
    )
    by_number = [column for column in unknown if header.cell(column).isdecimal()]
    return numbered or by_number or totals or games or unknown


def _read_lines(body: list[Row], found: TotalsRead) -> None:
    """With no header: on each line, perhaps a team, and then its totals."""
    lines = [(row.line, *_team_and_cells(row)) for row in body]
    for line, _, cells in lines:
        if not cells:
            found.note(line, "skipped: it has no total.")
    lines = [(line, team, cells) for line, team, cells in lines if cells]
    is_a_table = len(lines) > 1 and all(len(cells) > 1 for _, _, cells in lines)
    if is_a_table and not lines[0][1] and _counts_up([cells[0] for _, _, cells in lines]):
        found.note(None, "the first number on each line is read as the team's.")
        lines = [(line, f"Team {cells[0]}", cells[1:]) for line, _, cells in lines]
    if is_a_table and all(_ends_in_its_sum(cells) for _, _, cells in lines):
        found.note(None, "the last number on each line is the sum of the others, and is not read.")
        lines = [(line, team, cells[:-1]) for line, team, cells in lines]
    for line, team, cells in lines:
        for cell in cells:
            found.take(cell, line, team)


def _team_and_cells(row: Row) -> tuple[str, list[str]]:
    first, *others = row.filled
    label, colon, rest = _LIST_NUMBER.sub("", first).rpartition(":")
    words = rest.split()
    if not colon:
        start = next(
            (at for at, word in enumerate(words) if _STARTS_AS_A_NUMBER.match(word)), len(words)
        )
        is_numbered = start == 1 and is_one_of(words[0], "team", "group", "game", "class")
        is_whole_cell = start > 0 and bool(others) and not is_numbered and start >= len(words) - 1
        start = len(words) if is_whole_cell else start + is_numbered
        label, words = " ".join(words[:start]), words[start:]
    cells = [word.strip(",;") for cell in [*words, *others] for word in cell.split()]
    return label.strip(" -–="), [cell.removesuffix(".") for cell in cells if cell]


def _ends_in_its_sum(cells: list[str]) -> bool:
    if len(cells) < 3 or not all(re.fullmatch(r"-?\d{1,9}", cell) for cell in cells):
        return False
    return sum(map(int, cells[:-1])) == int(cells[-1])
