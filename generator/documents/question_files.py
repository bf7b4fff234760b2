"""Reading a teacher's file of debrief questions, as she would type it or paste it.

A line is a question unless its layout says otherwise, and a note tells of each such guess.
"""

import re
from dataclasses import dataclass, field

from .. import limits
from ..games.rules import Question, Stage, split_stage
from ..problems import InputError, Place, Problem, quote
from ..sources import Source
from ..user_text import read_text, tidy
from .yaml_questions import is_yaml, question_in_braces, read_yaml_questions

_MARK = re.compile(
    r"(?:(?P<number>\d{1,3}[.)](?!\d))|(?P<bullet>[-*•–—] |[-•–—](?!\d)))? *(?P<text>.*)"
)
_HEADING_MARKS = re.compile(r"^#+ +|^\*\*|\*\*$")
_STAGE_NAMES: dict[str, Stage] = {
    "what": "what",
    "so what": "so_what",
    "now what": "now_what",
}
# Our cards' headings are good questions too, so they head a stage only when set out as headings.
_CARD_HEADINGS: dict[str, Stage] = {
    "what happened": "what",
    "why does it matter": "so_what",
    "what next": "now_what",
}
_SENTENCE_ENDS = (".", "?", "!", "…", "。", "？", "؟")


@dataclass(frozen=True)
class _Line:
    place: Place
    typed: str
    text: str  # without its number, bullet or marks of a heading
    mark: str  # "number", "bullet", "heading" or ""
    indent: int
    follows_gap: bool


@dataclass
class QuestionFile:
    questions: list[tuple[Question, Place]] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)


def read_questions(file: Source, encoding: str | None = None) -> QuestionFile:
    """`encoding` may be meant for a class list, so it is not used on a file that is in Unicode."""
    in_memory = Source(file.name, file.read(limits.RULE_FILE_BYTES))
    read = read_text(in_memory, limits.RULE_FILE_BYTES, file.encoding)
    if read.is_guessed and encoding:
        read = read_text(in_memory, limits.RULE_FILE_BYTES, encoding)
    if is_yaml(file.name, read.text):
        found = QuestionFile(read_yaml_questions(file.name, read.text))
    else:
        found = _read_lines(_lines_of(file.name, read.text))
    if not found.questions:
        raise InputError("there are no questions in this file. Write one a line.", Place(file.name))
    if read.is_guessed:
        line, place = read.first_guessed_line()
        found.notes.append(Problem(read.how_to_check(line), place))
    return found


def _read_lines(lines: list[_Line]) -> QuestionFile:
    """A question a line. A heading such as "So what?" sets the stage of those under it."""
    found = QuestionFile()
    stage: Stage | None = None
    at = 0
    while at < len(lines):
        line, following = lines[at], lines[at + 1 : at + 3]
        at += 1
        if headed := _stage_headed_by(line, following):
            stage = headed
            if _words(line) in _CARD_HEADINGS and line.text.endswith("?") and not line.mark:
                found.notes.append(_heading_note(line))
            continue
        as_yaml = question_in_braces(line.text, line.place, stage)
        if not as_yaml and _is_heading(line, following, is_first=at == 1):
            found.notes.append(_heading_note(line))
            continue
        if found.questions and _could_run_on(lines[at - 2], line):
            fix = "If it is part of the one above, put them on one line."
            found.notes.append(Problem(f"this is printed as another question. {fix}", line.place))
        own_stage, text = _split_stage(line.text)
        while not as_yaml and at < len(lines) and (separator := _separator(line, text, lines[at])):
            text += separator + lines[at].typed
            at += 1
        if lines[at - 1] is not line:
            message = f"this is one question, down to line {lines[at - 1].place.line}."
            fix = "If it is several, put empty lines between them."
            found.notes.append(Problem(f"{message} {fix}", line.place))
        is_too_long = not as_yaml and len(text) > limits.TEXT_LENGTH
        if is_too_long or len(found.questions) == limits.QUESTIONS:
            raise InputError(
                f"this is over the limit of {limits.QUESTIONS} questions of "
                f"{limits.TEXT_LENGTH:,} characters each. Shorten the file.",
                line.place,
            )
        question = as_yaml or Question(question=text)
        if not as_yaml and (named := own_stage or stage):
            question = Question(question=text, stage=named)
        found.questions.append((question, line.place))
    return found


def _heading_note(line: _Line) -> Problem:
    fix = "If it is a question, mark it as the others are marked."
    return Problem(f"skipped: {quote(line.text)} is a heading. {fix}", line.place)


def _split_stage(text: str) -> tuple[Stage | None, str]:
    """A question may start with its stage's name, or with the heading that its card will have."""
    heading, colon, rest = text.partition(":")
    stage = _CARD_HEADINGS.get(heading.casefold().rstrip("? "))
    stage, question = (stage, rest.strip()) if stage and colon else split_stage(text)
    return (stage, question) if question else (None, text)


def _lines_of(name: str, text: str) -> list[_Line]:
    lines, follows_gap = [], False
    for number, raw in enumerate(text.expandtabs(4).split("\n"), start=1):
        typed = tidy(raw)
        match = _MARK.fullmatch(typed)
        if match and any(map(str.isalnum, match["text"])):
            words, mark = (
                match["text"],
                "number" if match["number"] else match["bullet"] and "bullet",
            )
            if re.fullmatch(r"#+ .*|\*\*[^*]*\*\*", words):
                words, mark = _HEADING_MARKS.sub("", words), mark or "heading"
            indent = len(raw) - len(raw.lstrip())
            lines.append(_Line(Place(name, number), typed, words, mark or "", indent, follows_gap))
        follows_gap = not typed
    return lines


def _words(line: _Line) -> str:
    return re.sub("[-_]", " ", line.text.casefold()).rstrip("?:. ").lstrip("123. ")


def _stage_headed_by(line: _Line, following: list[_Line]) -> Stage | None:
    if not following or _words(following[0]) in _STAGE_NAMES:  # it heads nothing
        is_a_question = line.text.endswith("?") and line.mark != "heading"
        return None if is_a_question else _STAGE_NAMES.get(_words(line))
    below = following[0]
    if line.mark in ("number", "bullet") and (below.mark, below.indent) == (line.mark, line.indent):
        return None  # it is one of a list of questions
    is_like_a_heading = (
        line.mark == "heading" or line.text.endswith(":") or (below.mark and not line.mark)
    )
    return (_CARD_HEADINGS | _STAGE_NAMES if is_like_a_heading else _STAGE_NAMES).get(_words(line))


def _is_heading(line: _Line, following: list[_Line], is_first: bool) -> bool:
    if not following or line.mark in ("number", "bullet") or line.text.endswith(_SENTENCE_ENDS):
        return False
    below = following[0]
    if line.text.endswith(":"):
        return line.mark == "heading" or (bool(below.mark) and below.text.endswith("?"))
    is_title = is_first and (below.mark == "number" or _stage_headed_by(below, following[1:]))
    return line.mark == "heading" or bool(is_title)


def _could_run_on(above: _Line, line: _Line) -> bool:
    return above.mark == "number" and not line.mark and not line.follows_gap


def _separator(first: _Line, so_far: str, line: _Line) -> str:
    """What joins a line to the question above it: a space, a line break, or nothing at all."""
    if line.follows_gap or line.mark == "heading" or _words(line) in _STAGE_NAMES:
        return ""
    is_inside = line.indent >= first.indent + 2  # one space is a slip
    if not line.mark:
        is_cut_short = line.text[0].islower() and not so_far.endswith(_SENTENCE_ENDS)
        return " " if is_cut_short and (first.mark or is_inside) else ""
    is_under_colon = so_far.partition("\n")[0].endswith(":") and not line.text.endswith("?")
    is_a_choice = not line.text.endswith(_SENTENCE_ENDS) and (first.mark or line.text[0].islower())
    is_set_off = is_inside or line.mark != first.mark
    return "\n" if (is_under_colon and is_set_off) or (is_a_choice and is_inside) else ""
