"""A debrief question, as it is written in a rule file or a teacher's own file."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from ..problems import quote
from ..rulefile.by_language import is_by_language
from ..rulefile.nodes import spelling
from ..rulefile.values import (
    Flag,
    Lines,
    Model,
    OptionalLabel,
    OptionalName,
    OptionalText,
    one_of,
    read_text,
)

Stage = Literal["what", "so_what", "now_what"]
STAGES: tuple[Stage, ...] = get_args(Stage)
OLDEST = 120
EARLY_READER = 7  # the oldest age of the questions that are only a few words and a picture
PICTURE_NAMES = (
    *("calm", "happy", "excited", "proud", "bored", "worried", "disappointed", "sad"),
    *("frustrated", "angry", "curious", "winking", "blank"),
    *("flag", "die", "friends", "heart", "star", "bank"),
)
_STAGE_IN_FRONT = re.compile(
    r"(so.what|now.what|what)(?:\?? ?:|\?) *(.*)", re.IGNORECASE | re.DOTALL
)


def split_stage(text: str) -> tuple[Stage | None, str]:
    """The stage and the rest, of a text such as "So what? Why does it matter?"."""
    match = _STAGE_IN_FRONT.fullmatch(text)
    if not match:
        return None, text
    return next(stage for stage in STAGES if stage[0] == match[1][0].lower()), match[2]


def _without_stage(written: object) -> tuple[Stage | None, object]:
    """As `split_stage`, for a question that is not yet read, and may be given by language."""
    if isinstance(written, dict):
        split = {code: _without_stage(text) for code, text in written.items()}
        first = next((stage for stage, _ in split.values() if stage), None)
        return first, {code: rest for code, (_, rest) in split.items()}
    stage, rest = split_stage(written) if type(written) is str else (None, "")
    return (stage, rest) if stage and rest.strip() else (None, written)


def read_ages(value: object) -> tuple[int, int]:
    """The youngest and oldest age in "7-10", "11+" or "8"."""
    text = "-".join(map(read_text, value)) if isinstance(value, list) else read_text(value)
    if match := re.fullmatch(r"([0-9]{1,3}) ?(?:(\+)|(?:[-–]|to) ?([0-9]{1,3}))?", text):
        youngest, oldest = int(match[1]), OLDEST if match[2] else int(match[3] or match[1])
        if youngest <= oldest:
            return youngest, oldest
    raise ValueError(f"{quote(text)} is not an age band. Write it like 7-10 or 11+.")


Ages = Annotated[tuple[int, int], BeforeValidator(read_ages, json_schema_input_type=str | int)]


class Question(Model):
    """A debrief question."""

    short_form = "string"

    question: Lines
    """The question, as it is printed. Its line breaks and lists are kept."""
    stage: Annotated[Stage, one_of(*STAGES)] = "what"
    """Its place in the talk: what, so_what or now_what."""
    starter: OptionalText = ""
    """The first words of an answer."""
    skill: OptionalLabel = ""
    """The skill that it practises."""
    theme: OptionalName = ""
    """A word by which to choose it."""
    picture: Annotated[str | None, one_of(*PICTURE_NAMES)] = None
    """A picture to go over it."""
    ages: Ages = (0, OLDEST)
    """The ages that it suits, such as 7-10 or 11+."""
    essential: Flag = False
    """Whether a guide, a pack and a reflection sheet take it before the others."""
    only_with: OptionalName = ""
    """Ask it only when the rules have this feature."""
    only_without: OptionalName = ""
    """Ask it only when the rules lack this feature."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        keys = {"question": data} if isinstance(data, str) else data
        if isinstance(keys, dict) and "question" not in map(spelling, keys):
            own = {key: value for key, value in keys.items() if spelling(key) in cls.model_fields}
            texts = {key: value for key, value in keys.items() if key not in own}
            if is_by_language(texts):
                keys = {"question": texts, **own}
        if not isinstance(keys, dict) or "stage" in map(spelling, keys):
            return keys
        for key, text in keys.items():
            if spelling(key) == "question":
                stage, rest = _without_stage(text)
                if stage:
                    return {**keys, key: rest, "stage": stage}
        return keys

    @property
    def is_for_early_readers(self) -> bool:
        return bool(self.picture) and self.ages[1] <= EARLY_READER
