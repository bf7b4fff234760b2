"""A list with one name a line, without its numbers, letters, bullets and tick boxes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from .. import limits
from ..reading import tidy
from .grids import Row
from .headers import count_known
from .names import SUFFIX
from .notes import is_a_tag, split_note
from .wording import TextShape, read_heading, shape_of, why_not_a_name

NUMBERING = re.compile(r"^[(#]?\d{1,5}(?:[.):]+(?!\d)|\s+[-–]\s|(?=[\s,;]))[,;]?\s*")
_LETTERING = re.compile(r"^\(?([a-zA-Z]{1,2}|[ivxIVX]{3,6})[.)](?:\s+|$)")
_ROMAN = " i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx "
_BULLET = re.compile(r"^(?:\[[ xX✓✔]?\]|\(\s?\)|[o+>§](?=\s|$)|_+|[-*•‣⁃–—·\ufe0f\s])")
_EMAIL = re.compile(r"(?<!\S)[^\s@,;]++@[^\s.,;]++\.[^\s,;]+")
_BETWEEN_NAMES = re.compile(r"(?:[,;\t] *(?:(?:and|y|et|und|&) )?| (?:and|&) )(?![^()]*\))")
_LONGEST_LINE = 10_000
_LINES_JUDGED = 50


def is_list_mark(cell: str) -> bool:
    """Whether a cell holds only what stands before a name in a list."""
    return not _LETTERING.sub("", unmarked(f"{cell} "))


def list_items(rows: Sequence[Row]) -> list[Row]:
    """Each row's one cell, as the bare names or headings that it holds."""
    texts = [_EMAIL.sub("", row.cells[0][:_LONGEST_LINE]) for row in rows]
    texts = _without_letters([unmarked(text) for text in texts])
    has_runs = are_runs_of_names(texts)
    items = []
    for row, text in zip(rows, texts, strict=True):
        run = names_in_a_run(text) if has_runs else []
        for index, item in enumerate(run or [_unquoted(text)]):
            cell = tidy(item[: 3 * limits.NAME_LENGTH])
            if index == 0 and row.cells == [cell]:
                items.append(row)
            else:
                items.append(replace(row, cells=[cell], after_gap=row.after_gap and index == 0))
    return items


def are_runs_of_names(lines: Sequence[str]) -> bool:
    """Whether these are one line of names or a line for each team, and not rows of a table."""
    judged = {line: names_in_a_run(line) for line in lines[:_LINES_JUDGED]}
    runs = [run for run in judged.values() if run]
    others = [line for line, run in judged.items() if not run]
    if not runs or count_known(runs[0]) > 1:
        return False
    headings = sum(run[0].endswith(":") for run in runs) + sum(map(bool, map(read_heading, others)))
    if len(runs) == 1 and not runs[0][0].endswith(":"):
        return len(lines) <= 3 and all(shape_of(line) != TextShape.NAME for line in others)
    return headings >= len(runs)


def names_in_a_run(line: str) -> list[str]:
    """The items of "Ava, Ben, Cara", or of "Team 1: Ava, Ben" with its heading first."""
    text = unmarked(_EMAIL.sub("", line[:_LONGEST_LINE]))
    label, colon, rest = text.partition(": ")
    is_headed = bool(colon) and _heads_a_run(label)
    names = rest if is_headed else text
    parts = names.split(";") if names.count(";") > 1 else _BETWEEN_NAMES.split(names)
    parts = [part.strip(' ."') for part in parts]
    parts = [part for part in parts if part]
    if len(parts) < (2 if is_headed else 3) or not all(map(_is_one_name, parts)):
        return []
    return [f"{label}:", *parts] if is_headed else parts


def _heads_a_run(label: str) -> bool:
    heading = read_heading(f"{label}:")
    return heading is not None and (heading.kind != "other" or count_known([label]) > 0)


def _is_one_name(text: str) -> bool:
    name = split_note(text)[0]
    if (len(name) < 2 and name.isascii()) or SUFFIX.fullmatch(name) or why_not_a_name(name):
        return False
    return shape_of(name) == TextShape.NAME and not is_a_tag(name)


def unmarked(text: str) -> str:
    """Without a number or a bullet in front."""
    return _without_bullets(NUMBERING.sub("", _without_bullets(text)))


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


def _without_letters(texts: list[str]) -> list[str]:
    """Letters are marks only if they run in order: "A. Marlow" alone has an initial."""
    marks = [mark[1].lower() for text in texts if (mark := _LETTERING.match(text))]
    if len(marks) < 2 or marks[0] not in ("a", "i"):
        return texts
    in_order = [after == marks[0] or _follows(before, after) for before, after in pairwise(marks)]
    if len(set(marks)) < 2 or in_order.count(False) > len(marks) // 10:
        return texts
    return [_LETTERING.sub("", text) for text in texts]


def _follows(before: str, after: str) -> bool:
    if f" {before} {after} " in _ROMAN:
        return True
    return ord(after[-1]) - ord(before[-1]) == 1 or (before, after) == ("z", "aa")


def _unquoted(text: str) -> str:
    text = text.strip(" \t,;")
    quoted = re.fullmatch(r'["“](.*)["”]', text)
    return quoted[1].replace('""', '"') if quoted else text
