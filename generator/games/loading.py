"""From a game's name and the options to checked rules."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from importlib import import_module
from typing import Any, NamedTuple

from .. import limits
from ..problems import InputError, Place, Problem, nearest, quote, suggest
from ..rulefile.files import RuleFile, open_rule_file
from ..rulefile.nodes import Items, Node, Scalar, Section, merge, nested, problem_at, spelling
from ..rulefile.settings import read_settings
from ..rulefile.validation import read_model
from ..rulefile.values import Model, is_no
from ..sources import Source
from .codes import code_for, play_that_counts
from .family import Facts, Family, Finding
from .rules import Rules, Variant

FAMILY_NAMES = ("par", "press_luck")  # each is a package beside this module, with a FAMILY
# These are checked once. A variant either leaves them as they are, or replaces them whole.
_LONG_TEXTS = ("debrief", "more_debrief", "framing", "skills", "standards", "calming", "feelings")
_FEW_PROBLEMS = 20  # with more in the file itself, its variants wait for the next run


@dataclass(frozen=True)
class Changes:
    """What is laid over a rule file, in this order."""

    variants: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    die: str | None = None
    rounds: str | None = None
    house_rules: tuple[str, ...] = ()  # added to the file's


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

    @property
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

    @property
    def length(self) -> int | None:
        """In rounds, if the game has a set number."""
        return self.family.length(self.rules)

    def changed(self, changes: Changes) -> "Game":
        """The same file under other changes."""
        return _game(self.file, changes)

    def with_variant(self, name: str) -> "Game":
        return self.changed(replace(self.changes, variants=(*self.variants, name)))

    def variant_called(self, name: str, place: Place) -> str:
        """A variant's name as the file spells it. `place` is where `name` was typed."""
        return _variant(self.file, name, place)[0]

    def code(self, *choices: object) -> str:
        """The footer's code, for these rules with a seed and any other choices."""
        return code_for(self._play, *choices)

    @cached_property
    def _play(self) -> object:
        return play_that_counts(self.rules)


def load(game: str | Source, changes: Changes) -> Game:
    """Read a game, check the file and its variants, and then the rules in force."""
    return _game(open_rule_file(game), changes)


def family_named(name: str) -> Family[Any]:
    """Each is imported when a game of it is first loaded."""
    family: Family[Any] = import_module(f".{name}", __package__).FAMILY
    return family


def _game(file: RuleFile, changes: Changes) -> Game:
    """The checks are cached, but each caller has its own facts, and its own dicts in the rules.

    A program or a template can alter those, and that must not reach a later job.
    """
    game = _apply(file, changes)
    copies = {key: deepcopy(value) for key, value in game.rules if isinstance(value, dict | Model)}
    return replace(game, rules=game.rules.model_copy(update=copies))


@lru_cache(maxsize=16)
def _check_file(file: RuleFile) -> int:
    """Check a file and its variants, and give the number of examples in them."""
    family = _family(file)
    base = _check(family, file.merged)
    problems, examples = [*file.problems, *base.problems], base.examples
    faulty = {problem.place for problem in base.problems}  # each variant would repeat these
    if len(problems) < _FEW_PROBLEMS:
        for section in _own_variants(file):
            variant = _check(family, section)
            problems += [problem for problem in variant.problems if problem.place not in faulty]
            examples += variant.examples
    if problems:
        raise InputError(sorted(problems, key=_position))
    return examples


def _position(problem: Problem) -> tuple[str, int]:
    return (problem.place.source, problem.place.line or 0) if problem.place else ("", 0)


def _family(file: RuleFile) -> Family[Any]:
    written = file.merged.get("family")
    name = written.text if isinstance(written, Scalar) else ""
    if spelling(name) in FAMILY_NAMES:
        return family_named(spelling(name))
    if written is not None:
        message = f"{quote(name)} is not a family of games. {suggest(name, FAMILY_NAMES)}"
        raise InputError([problem_at(file.merged, ["family"], message)])
    for key in file.own.entries:
        if meant := nearest(key, ["extends", "family"]):
            message = f'there is no such key. Did you mean "{meant}"?'
            raise InputError([*file.problems, problem_at(file.own, [key], message)])
    message = 'this file does not say which game it is. Add a line such as "extends: on-par".'
    raise InputError([*file.problems, Problem(message, file.own.place)])


def _own_variants(file: RuleFile) -> Iterator[Section]:
    """The file with each variant that it writes itself."""
    own, variants = file.own.get("variants"), file.merged.get("variants")
    if not isinstance(own, Section) or not isinstance(variants, Section):
        return
    if len(variants.entries) > limits.VARIANTS:  # which is reported when the file itself is read
        return
    base = file.merged.without("examples", "variants", *_LONG_TEXTS)
    for name in own.entries:
        if isinstance(variant := variants.get(name), Section):
            yield merge(base, variant.without(*Variant.model_fields))


@lru_cache(maxsize=64)
def _apply(file: RuleFile, changes: Changes) -> Game:
    family, examples = _family(file), _check_file(file)
    section = file.merged
    for name in changes.variants:
        _, variant = _variant(file, name, Place.of_option("variant"))
        section = merge(section, variant.without(*Variant.model_fields))
    settings = [(setting, Place.of_option("set")) for setting in changes.settings]
    for key, value in (("die", changes.die), ("rounds", changes.rounds)):
        if value is None:
            continue
        if key not in family.model.model_fields:
            message = f"this option does not apply to {file.name}. Leave it out."
            raise InputError(message, Place.of_option(key))
        settings.append((f"{key}={value}", Place.of_option(key)))
    section = reduce(merge, read_settings(settings), section.without("examples"))
    section = _with_house_rules(section, changes.house_rules)
    checked = _check(family, section)
    if checked.problems or checked.rules is None:
        raise InputError(checked.problems)
    notes = (*file.notes, *checked.notes, *family.check_as_written(section))
    return Game(checked.rules, family, changes, file, section, notes, examples)


def _with_house_rules(section: Section, texts: Sequence[str]) -> Section:
    if not texts:
        return section
    place, written = Place.of_option("house_rule"), section.get("house_rules")
    before: tuple[Node, ...] = written.items if isinstance(written, Items) else ()
    if isinstance(written, Section) or (isinstance(written, Scalar) and not is_no(written.text)):
        before = (written,)
    added = Items(place, (*before, *(Scalar(place, text) for text in texts)))
    return merge(section, nested(["house_rules"], added))


def _variant(file: RuleFile, name: str, place: Place) -> tuple[str, Section]:
    variants = file.merged.get("variants")
    entries = variants.entries.values() if isinstance(variants, Section) else ()
    offered = {entry.key: entry.value for entry in entries if isinstance(entry.value, Section)}
    for key, variant in offered.items():
        if spelling(key) == spelling(name):
            return key, variant
    hint = suggest(name, offered)
    message = f"{file.name} has no variant called {quote(name)}. {hint}"
    raise InputError(message, place)


class _Checked(NamedTuple):
    rules: Rules | None
    problems: list[Problem]
    notes: list[Problem]
    examples: int


def _check(family: Family[Any], section: Section) -> _Checked:
    reading = read_model(family.model, section)
    rules = reading.model
    examples = 0 if rules is None else family.count_examples(rules)
    checked = _Checked(rules, list(reading.problems), [], examples)
    if rules is not None:
        for finding in (
            *_check_features(rules),
            *family.check_rules(rules),
            *family.check_examples(rules),
        ):
            if reading.unreadable_keys.isdisjoint(finding.rests_on):
                found = checked.notes if finding.is_note else checked.problems
                found.append(problem_at(section, finding.path, finding.message))
    return checked


def _check_features(rules: Rules) -> Iterator[Finding]:
    for key in ("debrief", "more_debrief", "standards"):
        items: Sequence[object] = getattr(rules, key)
        for index, item in enumerate(items):
            for condition in ("only_with", "only_without"):
                feature = getattr(item, condition, "")
                if feature and spelling(feature) not in rules.features():
                    hint = suggest(feature, rules.features())
                    yield Finding((key, index, condition), f"{quote(feature)} is unknown. {hint}")
