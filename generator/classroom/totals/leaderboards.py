"""Reading a file of totals. A table's are found by its headers, never by what adds up."""

import re
from collections import defaultdict
from itertools import zip_longest

from ...phrases import counted, listed
from ...problems import InputError, quote
from ...sources import Source
from ...user_text import tidy
from ..read_report import ReadReport
from ..reading.files import read_grids
from ..reading.rows import Row
from ..vocabulary import is_one_of, mentions, words_in
from .found import WHOLE_NUMBER, FoundTotals, GameTotal, counts_up, has_digit, heads_fair_points
from .lines import is_a_summary, read_lines

_NUMBERING = re.compile(r"\d+(?:st|nd|rd|th|er|re|e|o|a)?\b|\d+")
_HEAD_THEM = 'Head each column of whole games like "Game 1".'


def read_totals(
    file: Source,
    encoding: str | None,
    rounds: int | None,
    report: ReadReport,
    has_several_dice: bool = False,
) -> list[GameTotal]:
    """`rounds` are those of one game. The file may hold no totals at all.

    Fair points are read in place of totals where those are missing, or their dice are not known.
    """
    tabs, text = read_grids(file, encoding)
    report.encoding = text.encoding if text else None
    if text and text.is_guessed:
        line, place = text.first_guessed_line()
        report.doubt(place.line, text.how_to_check(line))
    tabs = [tab for tab in tabs if any(has_digit(row.text) for row in tab.rows)]
    if len(tabs) > 1:
        report.doubt(None, f"only the tab {quote(tabs[0].tab)} is read. Save with another open.")
    rows = []
    for row in tabs[0].rows if tabs else ():
        if row.is_hidden:
            report.skip(row.line, "a hidden row")
        else:
            rows.append(row._replace(cells=list(map(tidy, row.cells))))
    found = FoundTotals(report)
    pairs = zip_longest(rows[:20], rows[1:20])
    if header := next((row for row, below in pairs if _is_header(row, below)), None):
        report.header_row = header.line
        table = _with_a_row_for_each_team(rows[rows.index(header) :])
        _read_table(table, rounds, has_several_dice, found)
    else:
        read_lines(rows, rounds, found)
    report.put_in_order()
    if found.problems:
        raise InputError(found.problems)
    return found.totals


def _kind_of_column(title: str) -> str:
    """What a header says that its column holds, if it is a header that we know."""
    words = _NUMBERING.sub(" ", words_in(title))
    if heads_fair_points(title):
        return "fair_points"
    if title.isdecimal() or (has_digit(title) and is_one_of(words, "game_total")):
        return "numbered"
    for kind in ("beside_totals", "game_total", "game", "round", "die"):
        if is_one_of(words, kind):
            return f"numbered {kind}" if kind in ("game", "round") and has_digit(title) else kind
    is_a_label = not has_digit(title) and mentions(title, "team", "name", "pupil", "group")
    return "team" if is_a_label else ""


def _is_a_game_or_round(label: str) -> bool:
    return _kind_of_column(label) in ("numbered game", "numbered round")


def _are_numbered_teams(cells: list[str]) -> bool:
    words = [_NUMBERING.sub(" ", words_in(cell)) for cell in cells if has_digit(cell)]
    return len(words) == len(cells) > 1 and all(is_one_of(one, "team", "group") for one in words)


def _is_header(row: Row, below: Row | None) -> bool:
    first, *others = row.filled
    if not others or ":" in first:
        return False
    heads_teams = is_one_of(first, "team", "name") and not has_digit(first)
    if numbers := list(filter(WHOLE_NUMBER.fullmatch, row.filled)):
        return (heads_teams or not row.cells[0]) and counts_up(numbers)  # "Team, 1, 2, 3"
    heads_games = not row.cells[0] and below and _is_a_game_or_round(below.cells[0])
    if heads_games or _are_numbered_teams(row.filled):
        return True
    kinds = set(map(_kind_of_column, row.filled)) - {""}
    return heads_teams or bool(kinds - {"team"}) or (bool(kinds) and not has_digit(others[-1]))


def _with_a_row_for_each_team(rows: list[Row]) -> list[Row]:
    """A table with games or rounds down its side, and teams along its top, is turned over."""
    header, *body = rows
    corner, first_team = header.cells[0], 1
    labels = [
        f"{corner} {row.cells[0]}".strip() if row.cells[0].isdecimal() else row.cells[0]
        for row in body
    ]
    if corner and _are_numbered_teams(header.filled):  # nothing stands down its side
        first_team = 0
        labels = [str(number) for number in range(1, len(body) + 1)]
    elif not _are_numbered_teams(header.cells[1:]) and (
        not any(map(_is_a_game_or_round, labels)) or any(map(_kind_of_column, header.cells[1:]))
    ):
        return rows
    columns = [[row.cell(at) for row in rows] for at in range(first_team, len(header.cells))]
    return [header._replace(cells=cells) for cells in (["Team", *labels], *filter(any, columns))]


def _read_table(
    rows: list[Row], rounds: int | None, has_several_dice: bool, found: FoundTotals
) -> None:
    header, report = rows[0], found.report
    body = [row for row in rows[1:] if not is_a_summary(row, report)]
    columns: dict[str, list[int]] = defaultdict(list)  # by kind
    for column in range(max(len(row.cells) for row in rows)):
        cells = {row.cell(column) for row in body} - {""}
        kind = _kind_of_column(header.cell(column))
        if kind or cells:
            has_numbers = any(map(WHOLE_NUMBER.fullmatch, cells))
            columns[kind or ("numbers" if has_numbers else "words")].append(column)
    wanted = _columns_of_totals(header, columns, rounds, report)
    has_totals = any(row.cell(column) for row in body for column in wanted)
    has_own_totals = has_totals and (columns["die"] or not has_several_dice)
    if columns["fair_points"] and not has_own_totals:
        wanted = columns["fair_points"]
    label = next(iter(columns["team"] + columns["words"]), None)
    for row in body:
        team = "" if label is None else row.cell(label)
        if label is not None and team.isdecimal():
            team = f"{header.cell(label)} {team}"
        if not any(row.cell(column) for column in wanted):
            report.skip(row.line, "it has no total under the header")
        die = row.cell(columns["die"][0]) if columns["die"] else ""
        for column in wanted:
            found.take(row.cell(column), row.line, team, header.cell(column), die)


def _columns_of_totals(
    header: Row, columns: dict[str, list[int]], rounds: int | None, report: ReadReport
) -> list[int]:
    """A "Total" beside games is their sum. Beside rounds, it is a game's total."""

    def titles(some: list[int]) -> str:
        return listed([quote(header.cell(column) or f"column {column + 1}") for column in some])

    games, totals, unknown = columns["numbered game"], columns["game_total"], columns["numbers"]
    numbered = columns["numbered round"] or columns["numbered"]
    is_one_game = len(numbered) == rounds and len(numbered) > 1
    if not games and ((is_one_game and not totals) or columns["round"]):
        message = "these are the rounds of a game. Give each game's total, in a column headed"
        raise InputError(f'{message} "Total". {_HEAD_THEM}', report.place(header.line))
    if totals and (is_one_game or columns["numbered round"]):
        wanted = games or totals
    else:
        wanted = games or numbered or totals or columns["game"] or unknown
    if not games and numbered and not is_one_game and (totals or columns["numbered round"]):
        message = f"the totals are read from {titles(wanted)}"
        length = (
            f", since a game has {counted(rounds, 'round')}"
            if wanted is numbered and rounds
            else ""
        )
        report.doubt(header.line, f"{message}{length}. If that is wrong: {_HEAD_THEM}")
    elif wanted is not unknown and unknown:
        message = f"the numbers under {titles(unknown)} are not read as totals."
        report.doubt(header.line, f"{message} If they are: {_HEAD_THEM}")
    elif len(wanted) > 1 and wanted in (unknown, totals) and not is_one_game:
        message = f"{titles(wanted)} are each read as a game's total."
        report.doubt(header.line, f"{message} If one is not: {_HEAD_THEM}")
    return wanted
