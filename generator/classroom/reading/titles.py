"""Titles, footers and other lines that are not pupils.

A line is skipped if it has nothing in it that could be a name, or if it is both worded and laid out
as a title. One that is only worded so, or only laid out so, is kept with a doubt.
"""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...problems import quote
from ..read_report import ReadReport
from ..vocabulary import is_made_of, is_one_of, is_phrase, mentions, words_in
from .rows import Row

_NO_NAME = re.compile(r"[-–—=_*.,:/#?%()\d\s]*")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
_SIGN = re.compile(r"[\d<>{}=@&%$\\/©+]|\w\.\w+\.\w\w")  # that no name has
_SMALL_PRINT = re.compile(r"©|www\.|\d\.\d|^[A-Z]\w*(?: [a-z]+){3,}$")
_DIGIT = re.compile(r"\d")
_END_OF_A_LABEL = re.compile(r"[:\d]")
_TITLE_WORDS = ("title", "title_or_name")
_LINES_AT_AN_END = 6
_FULL_ROW = 3  # cells. No title or footer has so many


class Line(NamedTuple):
    row: Row
    typed: str  # all that stands in the places for a name
    name: str  # without a note or an age
    has_age: bool


def could_be_a_title(text: str) -> bool:
    return _has_title_words(text) or bool(_SIGN.search(text)) or text.endswith(":")


def pupil_lines(
    lines: Sequence[Line], settled: Collection[int], report: ReadReport, top_is_settled: bool
) -> set[int]:
    """The indexes of the lines that are kept. The user has said that the `settled` are pupils."""
    ages_are_usual = sum(line.has_age for line in lines) > len(lines) / 4
    named: dict[int, Line] = {}
    for at, line in enumerate(lines):
        if _SPREADSHEET_ERROR.fullmatch(line.typed):
            report.skip(line.row.line, "no name")
            message = "the name is a spreadsheet's error, so the row is skipped. Mend the formula."
            report.doubt(line.row.line, message)
        elif at not in settled and (reason := _why_not_a_pupil(line, not named, ages_are_usual)):
            report.skip(line.row.line, reason)
        else:
            named[at] = line
    judge = _Judge(list(named.values()), report, top_is_settled)
    return {at for place, at in enumerate(named) if at in settled or judge.keeps(place)}


def _why_not_a_pupil(line: Line, is_first: bool, ages_are_usual: bool) -> str | None:
    """For a line in which all that could be a name is a phrase that reports use."""
    text = line.typed
    if _NO_NAME.fullmatch(text) or (is_one_of(text, "nothing") and not text.istitle()):
        return "no name"
    words = " ".join(_DIGIT.sub("", words_in(text)).split())
    if is_phrase(words, "test_account"):
        return "a test student"
    if is_first and is_phrase(words, "points_row") and not line.has_age:
        return "a points row"
    label, *value = _END_OF_A_LABEL.split(text, maxsplit=1)
    counts_pupils = is_phrase(words, "pupil") and (re.match(r"\d+ ", line.row.text) or ":" in text)
    is_summary = is_phrase(words, "summary_row") or (value and is_one_of(label, "summary_row"))
    if counts_pupils or is_summary:
        return "a summary row"
    is_labelled = value and not (line.has_age and ages_are_usual)
    openings = ("report_opening", "points_row", "summary_row")
    if is_labelled and mentions(label, *openings) and _is_all_title(label, *openings, "date"):
        return "a title or footer"
    return None


def _is_all_title(text: str, *more_kinds: str) -> bool:
    kinds = (*_TITLE_WORDS, *more_kinds)
    return mentions(text, *kinds) and is_made_of(text, *kinds, "title_filler", "filler")


def _has_title_words(name: str) -> bool:
    return mentions(name, *_TITLE_WORDS, "team_last") or _names_an_adult(name)


def _names_an_adult(name: str) -> bool:
    return " " in name and "," not in name and is_one_of(name.split()[0], "adult_title")


class _Judge:
    """Compares each line with the rest of its list."""

    def __init__(self, lines: list[Line], report: ReadReport, top_is_settled: bool) -> None:
        self._lines, self._report, self._top_is_settled = lines, report, top_is_settled
        names, half = [line.name for line in lines], len(lines) / 2
        self._signs_are_usual = sum(bool(_SIGN.search(name)) for name in names) > half
        self._single_words_are_usual = sum(" " not in name for name in names) > half / 2
        self._small_letters_are_usual = sum(map(_ends_in_small_letters, names)) > half
        self._full_rows_are_usual = sum(len(line.row.filled) == 1 for line in lines) <= half / 1.5
        self._apart_above, self._apart_below = self._set_apart()
        places = range(len(lines))
        self._top = set(takewhile(self._is_unusual, places[:_LINES_AT_AN_END]))
        self._bottom = set(takewhile(self._is_unusual, places[::-1][:_LINES_AT_AN_END]))

    def keeps(self, at: int) -> bool:
        line, report = self._lines[at], self._report
        is_at_top = at in self._top or at == 0
        if self._top_is_settled and is_at_top:
            return True
        if self._is_title(at):
            report.skip(line.row.line, "a title or footer")
            fix = "write the name as the others are written"
            if is_at_top:
                fix = f"start the names there, with `header_row={report.header_row or 0}`"
            message = f"{quote(line.name)} is skipped as a title or footer."
            report.doubt(line.row.line, f"{message} If it is a pupil, {fix}.")
            return False
        if self._is_doubtful(at):
            option = (
                f"header_row={line.row.line}" if is_at_top and not report.header_row else "absent"
            )
            fix = f"If it is not, take the line out, or use `{option}`."
            report.doubt(line.row.line, f"{quote(line.name)} is read as a pupil. {fix}")
        elif self._has_signs(line) or self._is_a_phrase(line):
            fix = "If some of it is a note, put that in brackets. If it is no pupil, take it out."
            report.doubt(line.row.line, f"{quote(line.name)} is read as a pupil's name. {fix}")
        return True

    def _is_title(self, at: int) -> bool:
        line = self._lines[at]
        label, colon, _ = line.typed.partition(":")
        if colon and not line.has_age and _is_all_title(label, "adult", "adult_or_child"):
            return True  # "Teacher: Jo Pell"
        if is_one_of(line.name, "title"):
            return True
        if at not in self._top and at not in self._bottom:
            return False
        is_like_the_others = " " not in line.name and self._single_words_are_usual
        if _is_all_title(line.name, "adult") and not is_like_the_others:
            return True
        has_signs = self._has_signs(line) or (line.has_age and _is_all_title(line.name))
        is_worded_so = _has_title_words(line.name) or bool(_SMALL_PRINT.search(line.name))
        if has_signs:
            return is_worded_so or mentions(line.name, "date", "report_opening")
        if at not in self._top:
            return is_worded_so and (at in self._apart_below or self._is_alone_in_its_row(line))
        is_laid_out_so = (
            at in self._apart_above
            or self._is_above(at, r"[-*•]")
            or re.search(r"['’]s ", line.name)
            or self._is_a_phrase(line)
            or (at + 1 in self._top and self._is_title(at + 1))
        )
        return self._is_above(at, r"1[.)]\s") or bool(is_laid_out_so and is_worded_so)

    def _is_doubtful(self, at: int) -> bool:
        line = self._lines[at]
        starts_a_block = line.row.after_gap or (at == 0 and not self._report.header_row)
        is_one_word = line.name.isalpha() and line.name[0].isupper()
        return (
            at in self._top
            or at in self._apart_below
            or _names_an_adult(line.name)
            or (is_one_word and is_one_of(line.name, "adult", "absent", "leaver"))
            or (is_one_word and starts_a_block and not self._single_words_are_usual)
        )

    def _is_unusual(self, at: int) -> bool:
        line = self._lines[at]
        return (
            at in self._apart_above
            or at in self._apart_below
            or self._has_signs(line)
            or self._is_above(at, r"1[.)]\s")
            or _is_all_title(line.name, "adult")
            or (" " in line.name and is_made_of(line.name, "title_filler"))
            or bool(_SMALL_PRINT.search(line.name) and self._is_alone_in_its_row(line))
            or (len(line.row.filled) == 1 and _has_title_words(line.name))
        )

    def _has_signs(self, line: Line) -> bool:
        return not self._signs_are_usual and bool(_SIGN.search(line.name))

    def _is_a_phrase(self, line: Line) -> bool:
        return not self._small_letters_are_usual and _ends_in_small_letters(line.name)

    def _is_alone_in_its_row(self, line: Line) -> bool:
        return self._full_rows_are_usual and len(line.row.filled) == 1

    def _is_above(self, at: int, first_mark: str) -> bool:
        """Whether a list starts just under this line, with this mark."""
        own, *below = [line.row.text for line in self._lines[at : at + 4]]
        return own[0].isalpha() and any(re.match(first_mark, text) for text in below)

    def _set_apart(self) -> tuple[range, range]:
        """The few lines that an empty line parts from the body of the list, above it and below."""
        count = len(self._lines)
        gaps = [at for at, line in enumerate(self._lines) if at and line.row.after_gap]
        if not gaps or len(gaps) > count / 3:
            return range(0), range(0)

        def if_few(block: range) -> range:
            is_sparse = all(len(self._lines[at].row.filled) < _FULL_ROW for at in block)
            return block if len(block) <= min(3, count / 3) and is_sparse else range(0)

        return if_few(range(gaps[0])), if_few(range(gaps[-1], count))


def _ends_in_small_letters(name: str) -> bool:
    return "," not in name and name[:1].isupper() and name.rpartition(" ")[2].islower()
