"""The keys of a hold rule file, and the rules that have no answer."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field
from uniseg.graphemecluster import grapheme_clusters

from ... import limits
from ...phrases import listed
from ...rulefile.nodes import spelling
from ...rulefile.values import Flag, Name, OrNone, is_no, whole
from ..die_keys import FaceValue
from ..family import Finding
from ..generic.rules import GenericRules


def _as_a_list(value: object) -> object:
    return re.split(r"(?:[\s,]|or|and)+", value.strip()) if isinstance(value, str) else value


def _not_a_die(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\d*[dD]\S+", value):
        raise ValueError('this is how many dice, as in "dice: 2". Name the die in "die: d8".')
    return value


class HoldRules(GenericRules):
    """A game like Pig or SKUNK."""

    dice: Annotated[int, whole(1, 4), BeforeValidator(_not_a_die)] = 1
    """How many dice are in a throw, from 1 to 4."""
    bust_on: Annotated[
        tuple[FaceValue, ...], Field(max_length=limits.FACES), BeforeValidator(_as_a_list)
    ] = (1,)
    """A throw in which any die shows one of these is a bust."""
    wipe_out: Flag = False
    """Whether the banked points go too, if every die shows a bust face."""
    target: Annotated[Annotated[int, whole(1, limits.TARGET)] | None, OrNone] = None
    """The first to bank this many wins. It is 100 unless the game has rounds."""
    rounds: Annotated[Annotated[int, whole(1, limits.ROUNDS)] | None, OrNone] = None
    """In place of a target: the highest total after so many turns wins."""
    word: Annotated[Name | None, OrNone] = None
    """In place of a number of rounds: a word with a letter for each."""
    together: Flag = False
    """Whether a leader throws for everyone, and each player sits down to bank."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        keys = {spelling(key): value for key, value in data.items()}
        has_rounds = not (is_no(keys.get("rounds", "")) and is_no(keys.get("word", "")))
        return data if has_rounds or "target" in keys else {**data, "target": "100"}

    @property
    def round_names(self) -> list[str]:
        """The word's letters, unless the number of rounds is another."""
        letters = [one for one in grapheme_clusters(self.word or "") if one[0].isalnum()]
        if self.rounds in (None, len(letters)):
            return letters
        return [str(number + 1) for number in range(self.rounds or 0)]

    @property
    def safe_faces(self) -> tuple[int, ...]:
        return tuple(face for face in self.die.faces if face not in self.bust_on)

    @property
    def bust_faces(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.bust_on).intersection(self.die.faces)))

    def features(self) -> dict[str, bool]:
        return {
            "choices": True,
            "wipe_out": self.wipe_out,
            "together": self.together,
            "rounds": bool(self.round_names),
            "target": not self.round_names,
        }


def check_rules(rules: HoldRules) -> Iterator[Finding]:
    def of_the_die(message: str, is_note: bool = False) -> Finding:
        return Finding(["bust_on"], message, ("die", "bust_on"), is_note, or_key="die")

    def of_the_end(key: str, message: str, or_key: str = "", is_note: bool = False) -> Finding:
        return Finding([key], message, ("target", "rounds", "word"), is_note, or_key)

    missing = listed(sorted(set(rules.bust_on).difference(rules.die.faces)), "or") or "bust face"
    if not rules.bust_faces:
        fix = f'Name one of its faces, as in "bust_on: [{rules.die.faces[0]}]".'
        fix = (
            "Its 0 counts as 10, so write [10]."
            if (missing, rules.die.name) == ("0", "d10")
            else fix
        )
        yield of_the_die(f"the die has no {missing}, so nobody could ever bust. {fix}")
    elif not rules.safe_faces:
        yield of_the_die('every face is a bust, so nobody could score. Put fewer in "bust_on".')
    elif rules.safe_faces[0] < 0 or rules.safe_faces[-1] == 0:
        fix = 'Use another die, or change "bust_on".'
        yield of_the_die(f"faces that do not bust must add points, and never take any away. {fix}")
    elif len(rules.bust_faces) < len(set(rules.bust_on)):
        yield of_the_die(f"the die has no {missing}, so that never comes up.", is_note=True)

    length_key = "rounds" if rules.rounds else "word"
    if rules.target and rules.round_names:
        fix = f'Write "target: none" or "{length_key}: none".'
        fix += ' A target also needs "together: no".' * rules.together
        yield of_the_end("target", f"a game has a target or rounds, not both. {fix}", length_key)
    elif rules.together and not rules.round_names:
        fix = 'Add "rounds: 5" or "word: SKUNK", or write "together: no".'
        yield of_the_end("together", f"a class that plays together plays rounds. {fix}", "word")
    elif not (rules.target or rules.round_names):
        yield of_the_end("target", 'the game would never end. Give a target, or "rounds: 5".')
    elif rules.word and rules.round_names[:1] == ["1"] and not rules.word.startswith("1"):
        message = (
            f"that is not a round for each letter of {rules.word}, so the rounds have numbers."
        )
        yield of_the_end("rounds", message, "word", is_note=True)
