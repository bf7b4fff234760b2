"""Reading a tree as a family's rules, and checking that they can be played."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..problems import InputError, Problem, quote, suggest
from ..rulefile.changes import own_variant_trees
from ..rulefile.files import RuleFile
from ..rulefile.nodes import KeyPath, Section, problem_at, spelling
from ..rulefile.validation import read_model
from .family import Family, Finding
from .rules import Rules, Variant

_FEW_PROBLEMS = 20  # with more in the file itself, its variants wait for the next run


class CheckedRules(NamedTuple):
    rules: Rules | None
    problems: list[Problem]
    notes: list[Problem]
    examples: int


def read_rules(family: Family[Any], tree: Section) -> CheckedRules:
    reading = read_model(family.model, tree)
    rules, problems = reading.model, list(reading.problems)
    if rules is None:
        return CheckedRules(None, problems, [], 0)
    notes: list[Problem] = []
    findings = (*_check_features(rules), *family.check_rules(rules), *family.check_examples(rules))
    for finding in findings:
        if reading.unreadable_keys.isdisjoint(finding.rests_on):
            found = notes if finding.is_note else problems
            found.append(problem_at(tree, _path_to_blame(tree, finding), finding.message))
    return CheckedRules(rules, problems, notes, len(getattr(rules, "examples", ())))


def _path_to_blame(tree: Section, finding: Finding) -> KeyPath:
    def is_from_last_change(key: object) -> bool:
        entry = tree.entries.get(str(key))
        return entry is not None and entry.place.source == tree.place.source

    if is_from_last_change(finding.or_key) and not is_from_last_change(finding.path[0]):
        return [finding.or_key]
    return finding.path


@lru_cache(maxsize=16)  # saves a tenth of a preview with a changed rule
def check_file(family: Family[Any], file: RuleFile) -> int:
    """Check a file and its variants, and give the number of examples in them."""
    base = read_rules(family, file.merged)
    problems, examples = [*file.problems, *base.problems], base.examples
    faulty = {problem.place for problem in base.problems}  # each variant would repeat these
    if len(problems) < _FEW_PROBLEMS:
        for tree in own_variant_trees(file, Variant.model_fields):
            variant = read_rules(family, tree)
            problems += [problem for problem in variant.problems if problem.place not in faulty]
            examples += variant.examples
    if problems:
        raise InputError(sorted(problems, key=_file_and_line))
    return examples


def _file_and_line(problem: Problem) -> tuple[str, int]:
    return (problem.place.source, problem.place.line or 0) if problem.place else ("", 0)


def _check_features(rules: Rules) -> Iterator[Finding]:
    for key in ("debrief", "more_debrief", "standards"):
        items: Sequence[object] = getattr(rules, key)
        for index, item in enumerate(items):
            for condition in ("only_with", "only_without"):
                feature = getattr(item, condition, "")
                if feature and spelling(feature) not in rules.features():
                    hint = suggest(feature, rules.features())
                    yield Finding((key, index, condition), f"{quote(feature)} is unknown. {hint}")
