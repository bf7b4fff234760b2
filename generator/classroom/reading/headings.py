"""Lines that say what the lines under them are: "Team 1", "Class 3A", "Staff:"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ...user_text import tidy
from ..names import without_brackets
from ..vocabulary import is_made_of, is_one_of, mentions
from .rows import Row

_CLASS_CODE = re.compile(r"\d{1,2} ?[^\W\d]{1,2}")  # "3A"
_TEAM_KINDS: tuple[Literal["team", "group"], ...] = ("team", "group")


class Heading(NamedTuple):
    kind: Literal["team", "group", "class", "adults", "leavers", "absent", "other"]
    label: str


def find_headings(rows: Sequence[Row], is_list: bool) -> dict[int, Heading]:
    """By index. In a table, a heading stands alone at the start of its row."""
    texts = {
        at: tidy(row.cells[0]) for at, row in enumerate(rows) if row.filled == row.cells[:1] != [""]
    }
    if is_list and sum(":" in text for text in texts.values()) > max(len(texts) * 2 / 3, 2):
        texts = {at: text.removesuffix(":") for at, text in texts.items()}  # "Mia:", with no age
    found = {at: read_heading(text, rows[at].after_gap) for at, text in texts.items()}
    headings = {at: heading for at, heading in found.items() if heading}
    return _repeated_team_headings(rows, texts, headings) | headings


def read_heading(text: str, after_gap: bool = False) -> Heading | None:
    """A heading that a number, a colon or an empty line marks as one."""
    has_colon, has_number = text.endswith(":"), any(map(str.isdigit, text))
    if not (has_colon or has_number or after_gap) or (":" in text and not has_colon):
        return None
    label = _label(text)
    words = label.split()
    if not words:
        return None
    for kind in _TEAM_KINDS:
        starts, ends = is_one_of(words[0], kind), is_one_of(words[-1], kind)
        is_numbered = (
            len(words) in (2, 3)
            and "," not in label
            and (
                (starts and not words[1].isalpha() and has_number)
                or (ends and words[-2][0].isdigit())
            )
        )
        if is_numbered or (has_colon and (starts or ends)):
            return Heading(kind, words[1] if len(words) == 2 and words[1].isdecimal() else label)
    ends_in_a_code = len(words) > 1 and len(words[-1]) <= 3 and any(map(str.isdigit, label))
    opening = words[0] if has_colon else " ".join(words[:-1]).partition(" ")[0]
    if _CLASS_CODE.fullmatch(label) or (
        (ends_in_a_code or has_colon) and is_one_of(opening, "class", "other_class")
    ):
        return Heading("class", label)
    if mentions(label, "adult") and is_made_of(label, "adult", "title", "filler"):
        return Heading("adults", label)
    if mentions(label, "leaver") and is_made_of(label, "leaver", "pupil", "filler"):
        return Heading("leavers", label)
    if mentions(label, "absent") and is_made_of(label, "absent", "pupil", "filler", "date"):
        return Heading("absent", label)
    return Heading("other", label) if has_colon else None


def _label(text: str) -> str:
    return re.split(" [-–—] ", without_brackets(text))[0].strip("#*: ")


def _repeated_team_headings(
    rows: Sequence[Row], texts: dict[int, str], marked: dict[int, Heading]
) -> dict[int, Heading]:
    """Lines such as "Red table" and "Blue table": the same word in the same place, over names.

    One such line is a child, or a title. So is any whose word may be a surname, unless empty lines
    or small letters set it apart.
    """
    patterns: dict[tuple[str, int], dict[int, Heading]] = defaultdict(dict)
    for at, text in texts.items():
        words = text.split() if "," not in text and ":" not in text[:-1] else []
        if not any(is_one_of(word, *_TEAM_KINDS) for word in words):
            continue
        words = _label(text).split()
        for kind in _TEAM_KINDS if len(words) in (2, 3) else ():
            for end in (end for end in (0, -1) if is_one_of(words[end], kind)):
                patterns[words[end].casefold(), end][at] = Heading(kind, " ".join(words))
    found: dict[int, Heading] = {}
    for (word, end), headings in patterns.items():
        spans = list(pairwise([*headings, len(rows)]))
        heads_names = len(spans) > 1 and all(stop - start > 2 for start, stop in spans)
        is_set_apart = all(
            at == spans[0][0] or rows[at].after_gap or not heading.label.istitle()
            for at, heading in headings.items()
        )
        could_be_names = (end == -1 and not is_one_of(word, "team_last")) or any(
            at in marked for at in headings if end == 0
        )
        if heads_names and (is_set_apart or not could_be_names):
            found |= headings
    return found
