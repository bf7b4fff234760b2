"""Totals with no header over them: on each line, perhaps a team, and then its totals."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...phrases import listed
from ...problems import InputError, quote
from ..read_report import ReadReport
from ..reading.rows import Row
from ..vocabulary import is_one_of, mentions
from .found import WHOLE_NUMBER, FoundTotals, counts_up, has_digit

_STARTS_AS_A_NUMBER = re.compile(r"[-−–+]?\d")
_LIST_NUMBER = re.compile(r"^\d{1,3}[.)]\s+(?=\S)")
_NEXT_TEAM = re.compile(r"(?<=\d)[,;.]? +(?=[^\W\d][^:\d]*(?:\d+)?:)")  # in "A: 28 35 B: 31"
_NUMBERED_WORD = re.compile(r"(?<=\S) +([^\W\d]+) ?\d\b[:=]?(?= *\d)")  # "game 2" in "game 2: 35"
_REMARK = re.compile(r"(?<=\d) *\([^()]*[^\W\d][^()]*\)")  # "35 (did not finish game 3)"
_SUM = re.compile(r"(.*\d *\+ *\d[^=]*?)(?:= *(\S+))?")
_MOST_GAMES = 5  # that a team is likely to have played


class _Scores(NamedTuple):
    line: int
    team: str
    cells: list[str]
    has_colon: bool


def is_a_summary(row: Row, report: ReadReport) -> bool:
    is_one = is_one_of(re.split(r"[\d:=]", row.filled[0])[0], "summary_row", "mean")
    if is_one:
        report.skip(row.line, "a summary row")
    return is_one


def read_lines(rows: list[Row], rounds: int | None, found: FoundTotals) -> None:
    report, scores = found.report, []
    for row in rows:
        for one in () if is_a_summary(row, report) else _scores_on(row, rounds, report):
            if one.cells:
                scores.append(one)
            else:
                report.skip(row.line, "it has no total")
    while len(scores) > 1 and _is_a_title(scores[0], scores[1:]):
        line = scores.pop(0).line
        report.doubt(
            line, "this is skipped as a title. If it is a team, put a colon after its name."
        )
    counts = [sum(map(has_digit, one.cells)) for one in scores]
    if len(scores) > 2 and counts[0] == 1 < min(counts[1:]) and not scores[0].has_colon:
        report.doubt(scores[0].line, "this is read as a total. If it is a title, take it out.")
    for line, team, cells, _ in _with_numbers_in_names(scores, report):
        if team and rounds and rounds > _MOST_GAMES and len(cells) in (rounds, rounds + 1):
            message = f"these look like the {rounds} rounds of one game. Give only its total."
            fix = 'If they are whole games, head their columns like "Game 1".'
            raise InputError(f"{message} {fix}", report.place(line))
        if _ends_in_its_sum(cells):
            message = f"{cells[-1]} is read as a game's total."
            report.doubt(line, f"{message} If it is the sum of the others, take it out.")
        for cell in cells:
            found.take(cell, line, team)


def _scores_on(row: Row, rounds: int | None, report: ReadReport) -> Iterator[_Scores]:
    first, *others = row.filled
    first = _LIST_NUMBER.sub("", first)
    is_a_name = re.fullmatch(r"[^\d:]+", first) or (
        re.fullmatch(r"[^\d:]+ \d+", first) and ", " not in row.text  # as "Owls 28, 35" has
    )
    if is_a_name and others:
        first += ":"
    text, remarks = _REMARK.subn(" ", " ".join([first, *others]))
    if remarks:
        report.skip(row.line, "the words in brackets")
    text = _NUMBERED_WORD.sub(lambda found: " " if is_one_of(found[1], "game") else found[0], text)
    for part in _NEXT_TEAM.split(text) if text.count(":") > 1 else [text]:
        team, colon, rest = part.rpartition(":")
        if added := _SUM.fullmatch(rest):
            rest = added[1].replace("+", " ")
            numbers = re.findall(r"\d+", rest)
            if added[2] and len(numbers) == rounds:
                rest = f"{re.split(r'[0-9]', rest)[0]} {added[2]}"
            else:
                message = f"{listed(numbers)} are each read as a game's total."
                report.doubt(row.line, f"{message} If they make one game, give only their sum.")
        words = [word.strip(",;").removesuffix(".") for word in rest.replace("=", " ").split()]
        for name, cells in _teams_in(team, list(filter(None, words))):
            yield _Scores(row.line, name.strip(" -–"), cells, bool(colon))


def _teams_in(team: str, words: list[str]) -> list[tuple[str, list[str]]]:
    """A capital after the numbers starts another team, if numbers follow it in turn."""
    teams: list[tuple[str, list[str]]] = [(team, [])]
    for at, word in enumerate(words):
        name, cells = teams[-1]
        is_number = _STARTS_AS_A_NUMBER.match(word)
        is_in_the_name = not is_number or is_one_of(name, "team", "group", "game")
        is_after_its_number = has_digit(name) and word.islower()  # as in "Team 3 got 19"
        if not cells and not team and is_in_the_name and not is_after_its_number:
            if has_digit(name) and is_one_of(word, "team", "group"):
                teams.append((word, []))
            else:
                teams[-1] = (f"{name} {word}".strip(), cells)
        elif word[0].isupper() and cells and any(map(WHOLE_NUMBER.fullmatch, words[at:])):
            teams.append((word, []))
            team = ""
        else:
            cells.append(word)
    return teams


def _is_a_title(first: _Scores, others: list[_Scores]) -> bool:
    """Such as "Room 14", over lines that are set out in another way."""
    if first.has_colon or not first.team or any(one.team == first.team for one in others):
        return False
    is_worded_so = mentions(first.team, "title", "title_or_name", "date", "other_class") or (
        mentions(first.team, "game_total") and all(one.team for one in others)
    )
    is_set_out_so = all(one.has_colon for one in others) and len(first.cells) == 1
    return is_set_out_so or (is_worded_so and not mentions(first.team, "team", "group"))


def _with_numbers_in_names(scores: list[_Scores], report: ReadReport) -> list[_Scores]:
    """First numbers that count from 1, as in "Red 1" and "Red 2", are not totals."""
    if len(scores) < 2 or any(one.has_colon or len(one.cells) < 2 for one in scores):
        return scores
    by_name = defaultdict(list)
    for one in scores:
        by_name[one.team].append(one.cells[0])
    if not counts_up([one.cells[0] for one in scores]) and not all(
        map(counts_up, by_name.values())
    ):
        return scores
    named = [
        one._replace(team=f"{one.team or 'Team'} {one.cells[0]}", cells=one.cells[1:])
        for one in scores
    ]
    message = f"the first number on each line is read as part of a name: {quote(named[0].team)}."
    report.doubt(named[0].line, f"{message} To be sure, put a colon after each name.")
    return named


def _ends_in_its_sum(cells: list[str]) -> bool:
    if len(cells) < 3 or not all(re.fullmatch(r"-?\d{1,9}", cell) for cell in cells):
        return False
    return sum(map(int, cells[:-1])) == int(cells[-1])
