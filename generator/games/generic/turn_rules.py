"""The keys of a game that is played in turns, either to a target or for some rounds."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator
from uniseg.graphemecluster import grapheme_clusters

from ... import limits
from ...rulefile.nodes import spelling
from ...rulefile.values import Flag, Name, OrNone, is_no, whole
from ..family import Finding, Sheet
from .rules import PlayedRules

_USUAL_TARGET = "100"


def _not_a_die(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\d*[dD]\S+", value):
        raise ValueError('this is how many dice, as in "dice: 2". Name the die in "die: d8".')
    return value


class TurnRules(PlayedRules):
    dice: Annotated[int, whole(1, 4), BeforeValidator(_not_a_die)] = 1
    """How many dice are in a throw, from 1 to 4."""
    target: Annotated[Annotated[int, whole(1, limits.TARGET)] | None, OrNone] = None
    """The first to bank this many wins. It is 100 unless the game has rounds."""
    rounds: Annotated[Annotated[int, whole(1, limits.ROUNDS)] | None, OrNone] = None
    """In place of a target: the highest total after so many turns wins."""
    word: Annotated[Name | None, OrNone] = None
    """In place of a number of rounds: a word with a letter for each."""
    together: Flag = False
    """Whether a leader throws for everyone, and each player has a slip."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        """The target is not a plain default, so that one which clashes with rounds can be seen."""
        if not isinstance(data, dict):
            return data
        keys = {spelling(key): value for key, value in data.items()}
        has_rounds = not (is_no(keys.get("rounds", "")) and is_no(keys.get("word", "")))
        return data if has_rounds or "target" in keys else {**data, "target": _USUAL_TARGET}

    @property
    def letters(self) -> list[str]:
        return [one for one in grapheme_clusters(self.word or "") if one[0].isalnum()]

    @property
    def round_names(self) -> list[str]:
        """The word's letters, unless the number of rounds is another."""
        if self.rounds in (None, len(self.letters)):
            return self.letters
        return [str(number + 1) for number in range(self.rounds or 0)]

    @property
    def sheet(self) -> Sheet:
        sheet = Sheet(range(1, 7), has_several_games=not self.target, has_every_rule=True)
        if self.together:
            return sheet._replace(is_a_slip=True, has_leader=True)
        return sheet._replace(players=range(2, 5), fewest_players=2)

    def features(self) -> dict[str, bool]:
        how_it_ends = {"rounds": not self.target, "target": bool(self.target)}
        return super().features() | how_it_ends | {"together": self.together}


def check_how_it_ends(rules: TurnRules) -> Iterator[Finding]:
    keys, length_key = ("target", "rounds", "word"), "rounds" if rules.rounds else "word"
    if rules.target and rules.round_names:
        fix = f'Write "target: none" or "{length_key}: none".'
        if rules.together:
            fix += ' A target also needs "together: no".'
        message = f"a game has a target or rounds, not both. {fix}"
        yield Finding(["target"], message, keys, or_key=length_key)
    elif rules.together and not rules.round_names:
        fix = 'Add "rounds: 5" or "word: SKUNK", or write "together: no".'
        message = f"a class that plays together plays rounds. {fix}"
        yield Finding(["together"], message, keys, or_key="word")
    elif not (rules.target or rules.round_names):
        yield Finding(["target"], 'the game would never end. Give a target, or "rounds: 5".', keys)
    elif rules.word and rules.round_names != rules.letters:
        message = f"that is not one for each letter of {rules.word}, so the rounds have numbers."
        yield Finding(["rounds"], message, keys, is_note=True, or_key="word")
