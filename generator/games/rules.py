"""The part of a rule file that every family has: its title, its teaching notes and its variants."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from .. import limits
from ..problems import quote, suggest
from ..rulefile.by_language import is_by_language
from ..rulefile.files import FORMAT
from ..rulefile.merging import FILE_KEYS, NOT_INHERITED
from ..rulefile.nodes import UnclosedText, spelling
from ..rulefile.values import (
    Flag,
    Label,
    Lines,
    Model,
    Name,
    OptionalLabel,
    OptionalName,
    OptionalText,
    OrEmpty,
    OrNone,
    Text,
    one_of,
    read_text,
    whole,
)
from .dice import ORDINARY_DIE, Die

Stage = Literal["what", "so_what", "now_what"]
STAGES: tuple[Stage, ...] = get_args(Stage)
OLDEST = 120
EARLY_READER = 7  # the oldest age of the questions that are only a few words and a picture
ACCENTS = ("green", "blue", "orange", "red", "purple")
SCENE_NAMES = ("golf", "dice", "pig", "skunk", "tiles", "horse", "blocks", "beetle", "pencil")
PICTURE_NAMES = (
    *("calm", "happy", "excited", "proud", "bored", "worried", "disappointed", "sad"),
    *("frustrated", "angry", "curious", "winking", "blank"),
    *("flag", "die", "friends", "heart", "star", "bank", "pig", "skunk"),
    *("tiles", "horse", "blocks", "bin", "pencil", "beetle"),
    *("beetle_body", "beetle_head", "beetle_tail", "beetle_leg", "beetle_feeler", "beetle_eye"),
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
    stage, rest = split_stage(str(written)) if type(written) in (str, UnclosedText) else (None, "")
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


def by_stage(questions: Sequence[Question]) -> dict[str, list[Question]]:
    """The questions of each stage that has any, with the stages in order."""
    every = {str(stage): [one for one in questions if one.stage == stage] for stage in STAGES}
    return {stage: asked for stage, asked in every.items() if asked}


class Topic(Model):
    """A heading with a few sentences."""

    name: Label
    """The heading."""
    text: Lines
    """The sentences."""


class Standard(Topic):
    """A curriculum standard that a printed task teaches."""

    taught_by: Annotated[
        Literal["worksheet", "young", "middle", "probability", "pack"],
        one_of("worksheet", "young", "middle", "probability", "pack"),
    ] = "worksheet"
    """The page that teaches it: worksheet, pack, or a practice level."""
    only_with: OptionalName = ""
    """Claim it only when the rules have this feature."""


class Variant(Model):
    """A description and a set of changes, which are read when they are laid over the rules."""

    model_config = ConfigDict(extra="ignore")

    description: OptionalText = ""
    """What the variant changes, in a line."""
    adults_only: Flag = False
    """Keep it out of the guide's list of variants."""
    gives_way: Flag = False
    """A file that extends this one, and has a variant of this name, does not inherit its keys."""


OneOrMore = BeforeValidator(
    lambda value: [value] if isinstance(value, str) or is_by_language(value) else value
)
Questions = Annotated[tuple[Question, ...], Field(max_length=limits.QUESTIONS), OrEmpty]
Topics = Annotated[tuple[Topic, ...], Field(max_length=20), OrEmpty]


class Rules(Model):
    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    """The version of the file format."""
    extends: OptionalName = ""
    """A bundled game, or a rule file in the same folder, to start from."""
    not_inherited: Annotated[tuple[Name, ...], OneOrMore, OrEmpty] = ()
    """Keys that take nothing from the game that is extended, such as [scoring]."""
    family: OptionalName = ""
    """The kind of game, in a file that extends none, such as par, hold, race or words."""
    title: Label = "Dice Game"
    """The name at the top of each page."""
    description: OptionalText = ""
    """The game in a line."""
    accent: Annotated[str, one_of(*ACCENTS)] = "green"
    """The colour of its pages, when they are printed in colour."""
    scene: Annotated[str | None, one_of(*SCENE_NAMES)] = None
    """The drawing beside the title, if it is not the family's."""
    credit: OptionalText = ""
    """Who made the game. It is printed in the guide."""
    aim: OptionalText = ""
    """What a lesson with the game is for, in a line. It is printed for the leader."""
    teaches: OptionalText = ""
    """What it teaches, in a few words, for the list of games."""
    ages: Ages = (0, OLDEST)
    """The ages that the game suits, such as 7-10 or 8+."""
    minutes: Annotated[int, whole(1, 600)] = 20
    """How long a lesson with the game takes, debrief included."""
    house_rules: Annotated[
        tuple[Lines, ...], Field(max_length=limits.HOUSE_RULES), OneOrMore, OrEmpty
    ] = ()
    """Other rules, printed as they are typed. No figure takes them into account."""
    framing: Topics = ()
    """Prompts for the leader to read aloud before the game."""
    debrief: Questions = ()
    """Questions for after the game, in place of the inherited ones."""
    more_debrief: Questions = ()
    """Questions to add to those in debrief."""
    skills: Topics = ()
    """The social and emotional skills that the questions practise."""
    standards: Annotated[tuple[Standard, ...], Field(max_length=20), OrEmpty] = ()
    """The maths standards that the printed tasks teach."""
    calming: Annotated[tuple[Text, ...], Field(max_length=20), OrEmpty] = ()
    """Ways to calm down, for a card."""
    feelings: Annotated[tuple[Label, ...], Field(max_length=20), OrEmpty] = ()
    """Words for the before-and-after slip. The usual ones have faces."""
    variants: Annotated[
        dict[Name, Annotated[Variant | None, OrNone]], Field(max_length=limits.VARIANTS)
    ] = {}
    """Named sets of changes, chosen by name. Write none to take an inherited one out."""

    @field_validator(NOT_INHERITED)
    @classmethod
    def _names_its_own_keys(cls, keys: tuple[str, ...]) -> tuple[str, ...]:
        known = [key for key in cls.model_fields if key not in (*FILE_KEYS, NOT_INHERITED)]
        for key in keys:
            if spelling(key) not in known:
                raise ValueError(f"{quote(key)} is not a key to list here. {suggest(key, known)}")
        return keys

    @property
    def ages_in_words(self) -> str:
        youngest, oldest = self.ages
        return f"{youngest}+" if oldest == OLDEST else f"{youngest}-{oldest}"

    def features(self) -> dict[str, bool]:
        """What `only_with` and `only_without` can name, and whether these rules have each."""
        raise NotImplementedError

    def own_texts(self) -> Sequence[str]:
        """What a family's own keys print, for translators."""
        return ()

    def kinds_of_die(self) -> list[Die]:
        """Each different die that the game is played with."""
        return [dict(self).get("die", ORDINARY_DIE)]

    def is_for_non_readers(self, ages: tuple[int, int] | None) -> bool:
        """By the ages that were asked for or, with none, by the game's own."""
        return ages[1] < EARLY_READER if ages else self.ages[1] <= EARLY_READER

    def has(self, feature: str) -> bool:
        return self.features()[spelling(feature)]

    def questions(self) -> tuple[Question, ...]:
        """The debrief questions that make sense under these rules."""
        return tuple(
            question
            for question in self.debrief + self.more_debrief
            if (not question.only_with or self.has(question.only_with))
            and not (question.only_without and self.has(question.only_without))
        )

    def standards_in_force(self) -> list[Standard]:
        return [one for one in self.standards if not one.only_with or self.has(one.only_with)]

    def play(self) -> dict[str, object]:
        """The keys that decide how the game is played, without its wording."""
        wording = {*Rules.model_fields, "examples"} - {"house_rules"}
        return self.model_dump(exclude=wording, warnings=False)
