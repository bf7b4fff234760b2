"""Loading a game: rule files, then one merged tree, then checked rules."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any

from ..problems import InputError, Place, Problem
from ..rulefile.changes import Changes as Changes
from ..rulefile.changes import apply_changes, find_variant
from ..rulefile.files import RuleFile, open_rule_file
from ..rulefile.nodes import Section, spelling
from ..rulefile.values import Model
from ..sources import Source
from .codes import code_for, play_that_counts
from .family import Facts, Family, Sheet
from .rule_checks import check_file, read_rules
from .rules import Rules, Variant

# Each is a package here, with a FAMILY.
FAMILY_NAMES = ("par", "press_luck", "hold", "cover", "race", "place", "collect", "words")


@dataclass(frozen=True)
class Game:
    """The rules in force, which have passed every check."""

    rules: Rules = field(hash=False)
    family: Family[Any]
    changes: Changes
    file: RuleFile = field(repr=False, compare=False)
    section: Section = field(repr=False, hash=False)  # where each value in force was typed
    notes: tuple[Problem, ...]
    examples_checked: int

    @property
    def name(self) -> str:
        return self.file.name

    @cached_property
    def variants(self) -> tuple[str, ...]:
        """The variants in force, as the file spells them."""
        names = {spelling(name): name for name in self.rules.variants}
        return tuple(dict.fromkeys(names[spelling(name)] for name in self.changes.variants))

    @cached_property
    def facts(self) -> Facts:
        return self.family.facts(self.rules)

    @cached_property
    def settings_change_play(self) -> bool:
        """Whether a setting changes how it is played, and not only its wording."""
        if not self.changes.settings:
            return False
        try:
            without = self.changed(replace(self.changes, settings=()))
        except InputError:  # it cannot even be played without them
            return True
        return without.rules.play() != self.rules.play()

    @cached_property
    def length(self) -> int | None:
        """In rounds, if the game has a set number."""
        return self.family.length(self.rules)

    @cached_property
    def sheet(self) -> Sheet:
        return self.family.sheet(self.rules)

    def changed(self, changes: Changes) -> "Game":
        """The same file under other changes."""
        return _own_copy(_build_game(self.file, changes))

    def with_variant(self, name: str) -> "Game":
        return self.changed(replace(self.changes, variants=(*self.variants, name)))

    def variant_called(self, name: str, place: Place) -> str:
        """A variant's name as the file spells it. `place` is where `name` was typed."""
        return find_variant(self.file, name, place)[0]

    def code(self, *choices: object) -> str:
        """The footer's code, for these rules with a seed and any other choices."""
        return code_for(self._play, *choices)

    @cached_property
    def _play(self) -> object:
        return play_that_counts(self.rules)


def load(game: str | Source, changes: Changes) -> Game:
    """Read a game, check the file and its variants, and then the rules in force."""
    file = open_rule_file(game)
    return _own_copy(_build_game(file, changes))


@lru_cache(maxsize=64)  # saves a third of a preview
def _build_game(file: RuleFile, changes: Changes) -> Game:
    family = family_named(file.family_name(FAMILY_NAMES))
    examples_checked = check_file(family, file)
    tree = apply_changes(file, changes, family.model.model_fields, Variant.model_fields)
    checked = read_rules(family, tree)
    if checked.problems or checked.rules is None:
        raise InputError(checked.problems)
    notes = (*file.notes, *checked.notes, *family.check_as_written(tree))
    return Game(checked.rules, family, changes, file, tree, notes, examples_checked)


def _own_copy(game: Game) -> Game:
    """A cached game, with facts and dicts of its own for one caller.

    A program or a template can alter those, and that must not reach a later job.
    """
    copies = {key: deepcopy(value) for key, value in game.rules if isinstance(value, dict | Model)}
    return replace(game, rules=game.rules.model_copy(update=copies))


def family_named(name: str) -> Family[Any]:
    """Each is imported only when it is needed, which saves a twentieth of a run."""
    family: Family[Any] = import_module(f".{name}", __package__).FAMILY
    return family
