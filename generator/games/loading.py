"""From a game's name and the options to checked rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any

from .. import limits
from ..problems import InputError, Place, Problem, nearest, quote, suggest
from ..rulefile.files import RuleFile, open_rule_file
from ..rulefile.nodes import Items, Node, Scalar, Section, merge, nested, problem_at, spelling
from ..rulefile.settings import read_settings
from ..rulefile.validation import read_model
from ..rulefile.values import is_no
from ..sources import Source
from . import par, press_luck
from .codes import code_for
from .common import Rules, Variant
from .family import Facts, Family, Finding

FAMILIES: dict[str, Family[Any]] = {
    family.name: family for family in (par.FAMILY, press_luck.FAMILY)
}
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
    def has_house_rules(self) -> bool:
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
        return _apply(self.file, self.family, changes, self.examples_checked)

    def with_variant(self, name: str) -> "Game":
        return self.changed(replace(self.changes, variants=(*self.variants, name)))

    def variant_called(self, name: str, place: Place) -> str:
        """A variant's name as the file spells it. `place` is where `name` was typed."""
        return _variant(self.file, name, place)[0]

    def code(self, *choices: object) -> str:
        """The footer's code, for these rules with a seed and any other choices."""
        return code_for(self.rules, *choices)


def load(game: str | Source, changes: Changes) -> Game:
    """Read a game, check the file and its variants, and then the rules in force."""
    file = open_rule_file(game)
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
    return _apply(file, family, changes, examples)


def _position(problem: Problem) -> tuple[str, int]:
    return (problem.place.source, problem.place.line or 0) if problem.place else ("", 0)


def _family(file: RuleFile) -> Family[Any]:
    written = file.merged.get("family")
    name = written.text if isinstance(written, Scalar) else ""
    if spelling(name) in FAMILIES:
        return FAMILIES[spelling(name)]
    if written is not None:
        message = f"{quote(name)} is not a family of games. {suggest(name, FAMILIES)}"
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
    for name in own.entries:
        if isinstance(variant := variants.get(name), Section):
            yield merge(file.merged.without("examples"), variant.without(*Variant.model_fields))


def _apply(file: RuleFile, family: Family[Any], changes: Changes, examples: int) -> Game:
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
    notes = (*checked.notes, *family.check_as_written(section))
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


@dataclass(frozen=True)
class _Checked:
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
