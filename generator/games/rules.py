"""The part of a rule file that every family has: its title, its teaching notes and its variants."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from .. import limits
from ..rulefile.by_language import is_by_language
from ..rulefile.files import FORMAT
from ..rulefile.nodes import spelling
from ..rulefile.values import (
    Flag,
    Label,
    Lines,
    Model,
    Name,
    OptionalName,
    OptionalText,
    OrEmpty,
    OrNone,
    Text,
    one_of,
    whole,
)
from .questions import Question

ACCENTS = ("green", "blue", "orange", "red", "purple")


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


_OneOrMore = BeforeValidator(
    lambda value: [value] if isinstance(value, str) or is_by_language(value) else value
)
Questions = Annotated[tuple[Question, ...], Field(max_length=limits.QUESTIONS), OrEmpty]
Topics = Annotated[tuple[Topic, ...], Field(max_length=20), OrEmpty]


class Rules(Model):
    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    """The version of the file format."""
    extends: OptionalName = ""
    """A bundled game, or a rule file in the same folder, to start from."""
    family: OptionalName = ""
    """The kind of game, in a file that extends none: par or press_luck."""
    title: Label = "Dice Game"
    """The name at the top of each page."""
    description: OptionalText = ""
    """The game in a line."""
    accent: Annotated[str, one_of(*ACCENTS)] = "green"
    """The colour of its pages, when they are printed in colour."""
    credit: OptionalText = ""
    """Who made the game. It is printed in the guide."""
    minutes: Annotated[int, whole(1, 600)] = 20
    """How long a lesson with the game takes, debrief included."""
    house_rules: Annotated[
        tuple[Lines, ...], Field(max_length=limits.HOUSE_RULES), _OneOrMore, OrEmpty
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

    def features(self) -> dict[str, bool]:
        """What `only_with` and `only_without` can name, and whether these rules have each."""
        raise NotImplementedError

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

    def play(self) -> dict[str, object]:
        """The keys that decide how the game is played, without its wording."""
        wording = {*Rules.model_fields, "examples"} - {"house_rules"}
        return self.model_dump(exclude=wording, warnings=False)
