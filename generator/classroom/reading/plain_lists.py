"""A list with one name a line, without its numbers, letters, bullets and tick boxes."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from ... import limits
from ...user_text import tidy
from ..names import SUFFIX, split_age, split_note
from ..vocabulary import is_made_of
from .headers import count_known
from .headings import read_heading
from .rows import Row
from .titles import could_be_a_title

_NUMBERING = re.compile(r"^[(#]?\d{1,5}(?:[.):]+(?!\d)|\s+[-–]\s|(?=[\s,;|]))[,;|]?\s*")
_LETTERING = re.compile(r"^\(?([a-zA-Z]{1,2}|[ivxIVX]{3,6})[.)]\s+")
_ROMAN = " i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx "
_BULLET = re.compile(r"^(?:\[[ xX✓✔]?\]|\(\s?\)|[o+>§](?=\s|$)|_+|[-*•‣⁃–—·,;|\ufe0f\s])")
_EMAIL = re.compile(r"(?<![^\s,;])[^\s@,;]++@[^\s.,;]++\.[^\s,;]+")
_BETWEEN_NAMES = re.compile(r"(?:[,;\t] *(?:(?:and|y|et|und|&) )?| (?:and|&) )(?![^()]*\))")
_BEFORE_AN_AGE = re.compile(r"[\t;|] *(?=\d{1,2}$)")  # that is in a second column
_BETWEEN_COLUMNS = re.compile(r"\t|[;|](?![^()]*\))")
_QUOTED = re.compile(r'["“](.*)["”]')
_LONGEST_LINE = 10_000


def as_plain_list(rows: Sequence[Row]) -> list[Row] | None:
    """A row of one cell for each name or heading. None if a line has more than one name's worth."""
    typed = [row.filled[0] if len(row.filled) == 1 else row.text for row in rows]
    lines = _without_letters([unmarked(_EMAIL.sub("", one[:_LONGEST_LINE])) for one in typed])
    runs = _runs_of_names(lines)
    items = []
    for row, line, run in zip(rows, lines, runs, strict=True):
        line = _unquoted(_BEFORE_AN_AGE.sub(", ", line))
        if not run and not _is_one_name(line):
            return None
        for at, item in enumerate(run or [line]):
            cell = tidy(item[: 3 * limits.NAME_LENGTH])  # a name and its note
            items.append(row._replace(cells=[cell], after_gap=row.after_gap and at == 0))
    return items


def _is_one_name(line: str) -> bool:
    """Perhaps "Last, First", with a suffix such as "Jr.", an age or a note."""
    if _BETWEEN_COLUMNS.search(line):
        return False
    if "," not in line:
        return True
    first, *others = split_age(split_note(line)[0])[0].split(",")
    others = [
        part.strip() for part in others if part.strip() and not SUFFIX.fullmatch(part.strip())
    ]
    is_data = any(re.search(r"@|^[\d\W]+$", part) for part in others)
    return (len(others) < 2 and not is_data) or could_be_a_title(first)


def _runs_of_names(lines: Sequence[str]) -> list[list[str]]:
    """The names on each line, if the list is one line of names, or a line for each team."""
    runs = [_names_in_a_run(line) for line in lines]
    found = [run for run in runs if run]
    others = [line for line, run in zip(lines, runs, strict=True) if not run]
    labelled = sum(run[0].endswith(":") for run in found)
    if len(found) == 1 and not labelled:
        are_runs = len(others) < 3 and all(map(could_be_a_title, others))
    else:
        are_runs = bool(found) and labelled + sum(map(bool, map(read_heading, others))) >= len(
            found
        )
    return runs if are_runs and count_known(found[0]) < 2 else [[] for _ in lines]


def _names_in_a_run(line: str) -> list[str]:
    """The items of "Ava, Ben, Cara", or of "Team 1: Ava, Ben" with its heading first."""
    label, colon, rest = line.partition(": ")
    heading = read_heading(f"{label}:") if colon else None
    is_labelled = heading and (heading.kind != "other" or count_known([label]))
    names = rest if is_labelled else line
    parts = names.split(";") if names.count(";") > 1 else _BETWEEN_NAMES.split(names)
    parts = [part.strip(' ."') for part in parts if part.strip(' ."')]
    if len(parts) < (2 if is_labelled else 3) or not all(map(_could_be_in_a_run, parts)):
        return []
    return [f"{label}:", *parts] if is_labelled else parts


def _could_be_in_a_run(text: str) -> bool:
    name = split_age(split_note(text)[0])[0]
    is_data = re.search(r"[\d@]|^[\x00-\x7f]?$", name) or SUFFIX.fullmatch(name)
    return not is_data and not is_made_of(name, "title", "tag")


def unmarked(text: str) -> str:
    """Without a number or a bullet in front."""
    return _without_bullets(_NUMBERING.sub("", _without_bullets(text)))


def _without_bullets(text: str) -> str:
    """Word's bullets are private characters of the Symbol font."""
    while text:
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        elif unicodedata.category(text[0]) in ("So", "Co") and text[0] not in "©\ufffd":
            text = text[1:]
        else:
            break
    return text


def _without_letters(lines: list[str]) -> list[str]:
    """Letters are marks only if they count from the start: "A. Marlow" alone has an initial."""
    marks = [mark[1].lower() for line in lines if (mark := _LETTERING.match(line))]
    in_order = [after == marks[0] or _follows(before, after) for before, after in pairwise(marks)]
    if len(set(marks)) < 2 or marks[0] not in "ai" or in_order.count(False) > len(marks) // 10:
        return lines
    return [_LETTERING.sub("", line) for line in lines]


def _follows(before: str, after: str) -> bool:
    is_next_letter = ord(after[-1]) - ord(before[-1]) == 1 or (before, after) == ("z", "aa")
    return is_next_letter or f" {before} {after} " in _ROMAN


def _unquoted(text: str) -> str:
    text = text.strip(" \t,;|")
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].replace('""', '"') if quoted else text
