"""A teacher's own text, as the paragraphs and lists that she typed."""

import re
from itertools import groupby
from typing import NamedTuple

from ...pages.text.direction import runs_right_to_left

_ITEM = re.compile(r"(?:(?P<bullet>[-*•–])|(?P<number>\d{1,2})[.)]) +(?P<text>.+)")


class Passage(NamedTuple):
    kind: str  # "lines", "bullets" or "numbers"
    lines: list[str]

    @property
    def is_right_to_left(self) -> bool:
        return runs_right_to_left(self.lines[0], False)


def passages(text: str) -> list[Passage]:
    lines = text.split("\n")
    if len(lines) == 1:
        return [Passage("lines", lines)]
    found = []
    for kind, run in groupby(lines, _kind_of):
        typed = list(run)
        items = [match for line in typed if (match := _ITEM.fullmatch(line))]
        counts_from_one = [item["number"] for item in items] == [
            str(n + 1) for n in range(len(items))
        ]
        if kind == "bullets" or (kind == "numbers" and counts_from_one):
            found.append(Passage(kind, [item["text"] for item in items]))
        else:
            found.append(Passage("lines", typed))
    return found


def _kind_of(line: str) -> str:
    item = _ITEM.fullmatch(line)
    if not item:
        return "lines"
    return "bullets" if item["bullet"] else "numbers"
