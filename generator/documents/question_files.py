"""Reading a teacher's file of debrief questions, as she would type it or paste it."""

import re
from dataclasses import dataclass, field

from .. import limits
from ..games.common import Question, Stage, split_stage
from ..problems import InputError, Place, Problem, quote
from ..reading import read_text_file, tidy
from ..sources import Source
from .yaml_questions import is_yaml, question_in_braces, read_yaml_questions

_MARK = re.compile(r"(?:(?P<number>\d{1,3}[.)](?!\d))|(?P<bullet>[-*•–] ))? *(?P<text>.*)")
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
    text: str  # without its number or bullet
    mark: str  # "number", "bullet" or ""
    is_indented: bool
    follows_gap: bool


@dataclass
class QuestionFile:
    questions: list[tuple[Question, Place]] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)


def read_questions(file: Source) -> QuestionFile:
    """A question a line. A heading such as "So what?" sets the stage of those under it."""
    typed = read_text_file(file, limits.RULE_FILE_BYTES)
    if is_yaml(file.name, typed):
        return QuestionFile(read_yaml_questions(file.name, typed))
    found, lines = QuestionFile(), _lines_of(file.name, typed)
    stage: Stage = "what"
    at = 0
    while at < len(lines):
        line, following = lines[at], lines[at + 1 : at + 3]
        at += 1
        if headed := _stage_headed_by(line, following):
            stage = headed
            continue
        worded = question_in_braces(line.text, line.place, stage)
        if not worded and _is_heading(line, following, is_first=at == 1):
            found.notes.append(Problem(f"skipped: {quote(line.text)} is a heading.", line.place))
            continue
        own_stage, text = _split_stage(line.text)
        while not worded and at < len(lines) and (joint := _joint(line, text, lines[at])):
            text += joint + lines[at].typed
            at += 1
        is_too_long = not worded and len(text) > limits.TEXT_LENGTH
        if is_too_long or len(found.questions) == limits.QUESTIONS:
            raise InputError(
                f"this is over the limit of {limits.QUESTIONS} questions of "
                f"{limits.TEXT_LENGTH:,} characters each. Shorten the file.",
                line.place,
            )
        question = worded or Question(question=text, stage=own_stage or stage)
        found.questions.append((question, line.place))
    if not found.questions:
        raise InputError("there are no questions in this file. Write one a line.", Place(file.name))
    return found


def _split_stage(text: str) -> tuple[Stage | None, str]:
    """A question may start with its stage's name, or with the heading that its card will have."""
    heading, colon, rest = text.partition(":")
    stage = _CARD_HEADINGS.get(heading.casefold().rstrip("? "))
    return (stage, rest.strip()) if stage and colon and rest.strip() else split_stage(text)


def _lines_of(name: str, text: str) -> list[_Line]:
    lines, follows_gap = [], False
    for number, raw in enumerate(text.split("\n"), start=1):
        typed = tidy(raw)
        match = _MARK.fullmatch(typed)
        if match and match["text"]:
            mark = "number" if match["number"] else "bullet" if match["bullet"] else ""
            place = Place(name, number)
            lines.append(_Line(place, typed, match["text"], mark, raw[0].isspace(), follows_gap))
        follows_gap = not typed
    return lines


def _stage_headed_by(line: _Line, following: list[_Line]) -> Stage | None:
    words = _HEADING_MARKS.sub("", line.text).casefold().rstrip("?:. ").replace("-", " ")
    words = words.replace("_", " ")
    if words in _STAGE_NAMES:
        return _STAGE_NAMES[words]
    heads_a_list = not line.mark and bool(following) and bool(following[0].mark)
    if heads_a_list or line.text.endswith(":") or _HEADING_MARKS.search(line.text):
        return _CARD_HEADINGS.get(words.lstrip("123. "))
    return None


def _is_heading(line: _Line, following: list[_Line], is_first: bool) -> bool:
    if not following or line.mark or line.text.endswith(_SENTENCE_ENDS):
        return False
    if _HEADING_MARKS.match(line.text):
        return True
    below = following[0]
    stands_over_questions = below.text.endswith("?") and (
        bool(below.mark) or line.text.endswith(":")
    )
    starts_list = below.mark == "number" and not line.text.endswith(":")
    is_title = is_first and (
        starts_list
        or (below.follows_gap and below.text.endswith("?"))
        or bool(_stage_headed_by(below, following[1:]))
    )
    return stands_over_questions or is_title


def _joint(first: _Line, so_far: str, line: _Line) -> str:
    """What joins a line to the question above it: a space, a line break, or nothing at all."""
    if line.follows_gap or _stage_headed_by(line, []):
        return ""
    if line.mark:
        is_under_colon = so_far.partition("\n")[0].endswith(":") and not line.text.endswith("?")
        is_inside = line.is_indented and not first.is_indented
        is_other_mark = line.mark != first.mark
        is_item = is_inside or (is_other_mark and (is_under_colon or first.mark == "number"))
        return "\n" if is_item else ""
    is_wrapped = bool(first.mark) or (line.is_indented and not first.is_indented)
    if is_wrapped and line.text[0].islower() and not so_far.endswith(_SENTENCE_ENDS):
        return " "
    return "\n" if line.is_indented and not first.is_indented else ""
