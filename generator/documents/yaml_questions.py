"""Reading a teacher's questions that are written in YAML, which may give each by language."""

import re

from .. import limits
from ..games.rules import Question, Stage
from ..language.languages import find_code
from ..problems import InputError, Place
from ..rulefile.nodes import Items, Node, Section, nested, problem_at
from ..rulefile.parsing import parse
from ..rulefile.validation import read_model

_KEY = re.compile(r"^[-{ ]*(\w[\w-]{1,20}):(?!\S)", re.MULTILINE)
_LISTS = ("questions", "debrief", "more_debrief")


def is_yaml(name: str, text: str) -> bool:
    """A file with no key of ours is plain lines, whatever it is called."""
    return name.lower().endswith((".yaml", ".yml")) and any(
        key == "question" or find_code(key) for key in set(_KEY.findall(text))
    )


def read_yaml_questions(name: str, text: str) -> list[tuple[Question, Place]]:
    node, problems = parse(text, lambda line: Place(name, line))
    if problems:
        raise InputError(problems)
    if isinstance(node, Section) and len(node.entries) == 1:
        node = next(filter(None, map(node.get, _LISTS)), node)
    if not isinstance(node, Items) or not node.items:
        raise InputError('this needs a list of questions. Start each with "- ".', node.place)
    if len(node.items) > limits.QUESTIONS:
        message = f"this is over the limit of {limits.QUESTIONS} questions. Shorten the file."
        raise InputError(message, node.items[limits.QUESTIONS].place)
    return [(_question(item), item.place) for item in node.items]


def question_in_braces(text: str, place: Place, stage: Stage | None) -> Question | None:
    """A line such as `{en: Why?, es: ¿Por qué?}`, under the heading of `stage`."""
    key = _KEY.match(text)
    if not (text.startswith("{") and key and find_code(key[1])):
        return None
    node, problems = parse(text, lambda _line: place)
    if problems:
        raise InputError(problems)
    question = _question(node)
    has_stage = "stage" in question.model_fields_set
    return question if has_stage or not stage else question.model_copy(update={"stage": stage})


def _question(node: Node) -> Question:
    section = node if isinstance(node, Section) else nested(["question"], node)
    for key in section.entries.keys() & {"only_with", "only_without"}:
        raise InputError(
            [problem_at(section, [key], "this works only in a rule file. Take it out.")]
        )
    reading = read_model(Question, section)
    if reading.problems or reading.model is None:
        raise InputError(reading.problems)
    return reading.model
