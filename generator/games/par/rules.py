"""The keys of a par rule file."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag

from ... import limits
from ...problems import quote
from ...rulefile.nodes import spelling
from ...rulefile.values import (
    Flag,
    Model,
    OrEmpty,
    OrNone,
    is_no,
    one_of,
    read_text,
    read_whole,
    whole,
)
from ..dice import Dice, Die
from ..die_keys import DieKey, FaceValue, read_die
from ..rules import Rules

MOST_DICE = 4
MOST_TRIES = 4
LONGEST_NUMBER_LINE = 120
_REACH = MOST_DICE * limits.FACE_VALUE

Roll = Annotated[int, whole(-_REACH, _REACH)]
Nudge = Annotated[int, whole(-1, 1)]
RoundNumber = Annotated[int, whole(1, limits.ROUNDS)]
Score = Annotated[int, whole(-2 * _REACH * limits.ROUNDS, 2 * _REACH * limits.ROUNDS)]
_OrZero = BeforeValidator(lambda value: 0 if is_no(value) else value)


def _read_dice(value: object) -> int | tuple[Die, ...]:
    """A number of the game's own die, or else the dice by name."""
    if not isinstance(value, list):
        if not read_text(value).casefold().startswith("d"):
            return read_whole(value, 1, MOST_DICE)
        value = re.split(r"[+,]| and ", read_text(value))
    if not 1 <= len(value) <= MOST_DICE:
        raise ValueError(f"a round has 1 to {MOST_DICE} dice. Write them like [d6, d8].")
    return Dice.of(map(read_die, value)).each


def _word_or_count(word: str, least: int, instead: str) -> BeforeValidator:
    """Reads `word`, or a count from `least`. `instead` names the other choices in an error."""

    def read(value: object) -> str | int:
        text = read_text(value)
        if spelling(text) == word:
            return word
        if least == 0 and is_no(text):
            return 0
        if not re.match(r"[-−+]?\d", text):
            raise ValueError(f"{quote(text)} is not understood. Use {word}, {instead}.")
        return read_whole(text, least, limits.ROUNDS)

    return BeforeValidator(read)


class WrittenRound(Model):
    """One line of a par table."""

    short_form = "integer"

    par: Roll
    """The number to aim for."""
    dice: Annotated[
        int | tuple[Die, ...],
        PlainValidator(_read_dice, json_schema_input_type=int | str | list[str | int | list[int]]),
    ] = 1
    """How many rolls are added up, or which dice: [d6, d8]."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        return {"par": data} if isinstance(data, str) else data


class ParExample(Model):
    """One round with its score, or a Roll column with its total."""

    round: RoundNumber | None = None
    """The round that is played."""
    par: Roll | None = None
    """That round's par."""
    roll: Roll | None = None
    """What was rolled."""
    tries: Annotated[tuple[Roll, ...], Field(max_length=MOST_TRIES)] = ()
    """With best_of: all the rolls that were made, of which roll was kept."""
    reroll: Roll | None = None
    """What was rolled the second time."""
    nudge: Nudge = 0
    """1 or -1, if the roll was nudged."""
    score: Score | None = None
    """The round's score."""
    start: Annotated[tuple[FaceValue, ...], Field(max_length=limits.ROUNDS)] = ()
    """The tries for the starting roll, before the rolls."""
    rolls: Annotated[tuple[Roll, ...], Field(max_length=limits.ROUNDS)] = ()
    """The rolls, from round 1."""
    rerolls: dict[RoundNumber, Roll] = {}
    """The second rolls, by round."""
    nudges: dict[RoundNumber, Nudge] = {}
    """The nudges, by round."""
    order: Annotated[tuple[RoundNumber, ...], Field(max_length=limits.ROUNDS)] = ()
    """With any_order: the round in which each roll was written."""
    total: Score | None = None
    """The total of the scores."""


Rounds = Annotated[
    Annotated[
        Literal["ladder"] | int,
        _word_or_count("ladder", 1, "a number of rounds, or a list like [{par: 3, dice: 1}]"),
        Tag("<count>"),
    ]
    | Annotated[
        tuple[WrittenRound, ...], Field(min_length=1, max_length=limits.ROUNDS), Tag("<table>")
    ],
    Discriminator(lambda value: "<table>" if isinstance(value, list | tuple) else "<count>"),
]


class ParRules(Rules):
    """A game like On Par."""

    die: DieKey
    """The die: d6, d20, dF, d%, d0-9, or a list of its faces."""
    rounds: Rounds = "ladder"
    """A number of rounds, a table of pars, or ladder for every number in turn."""
    scoring: Annotated[Literal["distance", "signed"], one_of("distance", "signed")] = "distance"
    """distance is how far the roll is from par; signed is roll minus par."""
    rerolls: Annotated[
        Literal["every_round"] | int, _word_or_count("every_round", 0, "or a number for the game")
    ] = 0
    """How many rounds of a game may be rolled again, or every_round."""
    best_of: Annotated[int, whole(1, MOST_TRIES)] = 1
    """Each round's whole roll is made this many times, and any one is kept."""
    nudges: Annotated[int, whole(0, limits.ROUNDS), _OrZero] = 0
    """How many times a game 1 may be added to a roll or taken from it, once a round at most."""
    par_bonus: Annotated[int, whole(0, limits.FACE_VALUE), _OrZero] = 0
    """A hit on par scores this much below zero."""
    drop_worst: Annotated[int, whole(0, limits.ROUNDS), _OrZero] = 0
    """How many of a game's highest scores are crossed out."""
    any_order: Flag = False
    """Whether a roll may be written in any empty round that uses its dice."""
    starting_roll: Annotated[FaceValue | None, OrNone] = None
    """A face that must show before round 1."""
    individual: Flag = False
    """Whether each person has a sheet and makes every roll."""
    in_pictures: Flag = False
    """Whether the sheet is for children who cannot read, with a line of pips for each round."""
    examples: Annotated[tuple[ParExample, ...], Field(max_length=limits.EXAMPLES), OrEmpty] = ()
    """Worked examples, which check recomputes."""

    def length(self) -> int:
        if isinstance(self.rounds, tuple):
            return len(self.rounds)
        if isinstance(self.rounds, int):
            return self.rounds
        return sum(len(pars) for pars in self.die.ladder())

    def reach(self) -> tuple[int, int]:
        """The ends of a number line that holds zero and every roll."""
        if isinstance(self.rounds, tuple):
            in_use = [self.dice_of(written) for written in self.rounds]
        else:
            in_use = [self.die.times(1 if self.rounds == 1 else 2)]
        lowest = min(sum(die.faces[0] for die in dice.each) for dice in in_use)
        highest = max(sum(die.faces[-1] for die in dice.each) for dice in in_use)
        return min(0, lowest), max(0, highest)

    def dice_of(self, written: WrittenRound) -> Dice:
        return self.die.times(written.dice) if isinstance(written.dice, int) else Dice(written.dice)

    def play(self) -> dict[str, object]:
        return {key: value for key, value in super().play().items() if key != "in_pictures"}

    def can_be_pictured(self) -> bool:
        """Whether circling one roll of pips, and counting hops, is all that a round takes."""
        has_pips = self.kinds_of_die() == [self.die] and self.die.is_plain and self.die.sides <= 6
        needs_words = ("choices", "par_bonus", "drop_worst", "signed", "starting_roll")
        is_one_roll = self.reach()[1] == self.die.sides
        return has_pips and is_one_roll and not any(map(self.has, needs_words))

    def kinds_of_die(self) -> list[Die]:
        if not isinstance(self.rounds, tuple):
            return [self.die]
        return list(dict.fromkeys(die for one in self.rounds for die in self.dice_of(one).each))

    def features(self) -> dict[str, bool]:
        low, high = self.reach()
        has_line = high - low <= LONGEST_NUMBER_LINE
        choices = {
            "rerolls": self.rerolls != 0,
            "best_of": self.best_of > 1,
            "nudges": self.nudges > 0,
            "any_order": self.any_order,
        }
        return {
            "choices": any(choices.values()),
            **choices,
            "par_bonus": self.par_bonus > 0,
            "drop_worst": self.drop_worst > 0,
            "teams": not self.individual,
            "signed": self.scoring == "signed",
            "distance": self.scoring == "distance",
            "starting_roll": self.starting_roll is not None,
            "within_20": low >= 0 and high <= 20 and self.scoring == "distance",
            "number_line": has_line,
            "line_from_zero": has_line and low == 0 and self.scoring == "distance",
        }
