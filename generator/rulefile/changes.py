"""Variants and options, merged over a rule file to give the tree of the rules in force."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from .. import limits
from ..problems import InputError, Place, quote, suggest
from ..user_text import tidy
from .files import RuleFile
from .merging import FILE_KEYS, NOT_INHERITED, lay_over, merge
from .nodes import Items, Node, Scalar, Section, nested, spelling
from .parsing import parse
from .values import is_no

_FILE_ONLY = (*FILE_KEYS, NOT_INHERITED, "variants")
# These are checked once. A variant either leaves them as they are, or replaces them whole.
_LONG_TEXTS = ("debrief", "more_debrief", "framing", "skills", "standards", "calming", "feelings")


@dataclass(frozen=True)
class Changes:
    """What is merged over a rule file, in this order."""

    variants: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    die: str | None = None
    rounds: str | None = None
    house_rules: tuple[str, ...] = ()  # added to the file's


def apply_changes(
    file: RuleFile, changes: Changes, rule_keys: Collection[str], variant_keys: Collection[str]
) -> Section:
    """The file's tree with every change merged in, and without its examples.

    `rule_keys` are those that the game has. `variant_keys` describe a variant, and change no rule.
    """
    tree = file.merged
    for name in changes.variants:
        _, variant = find_variant(file, name, Place.of_option("variant"))
        tree = lay_over(tree, variant.without(*variant_keys))
    tree = tree.without("examples")

    settings = [(setting, Place.of_option("set")) for setting in changes.settings]
    for key, value in (("die", changes.die), ("rounds", changes.rounds)):
        if value is None:
            continue
        if key not in rule_keys:
            message = f"this option does not apply to {file.name}. Leave it out."
            raise InputError(message, Place.of_option(key))
        settings.append((f"{key}={value}", Place.of_option(key)))
    if changes.rounds is not None:  # which take the place of any target
        tree = tree.without("target")
    for setting in _read_settings(settings):
        tree = merge(tree, setting)

    return _with_house_rules(tree, changes.house_rules)


def find_variant(file: RuleFile, name: str, place: Place) -> tuple[str, Section]:
    """A variant's name as the file spells it, and its keys. `place` is where `name` was typed."""
    variants = file.merged.get("variants")
    entries = variants.entries.values() if isinstance(variants, Section) else ()
    offered = {entry.key: entry.value for entry in entries if isinstance(entry.value, Section)}
    for key, variant in offered.items():
        if spelling(key) == spelling(name):
            return key, variant
    hint = suggest(name, offered)
    raise InputError(f"{file.name} has no variant called {quote(name)}. {hint}", place)


def own_variant_trees(file: RuleFile, variant_keys: Collection[str]) -> Iterator[Section]:
    """For checking: the file's tree under each variant that it writes itself."""
    own, variants = file.own.get("variants"), file.merged.get("variants")
    if not isinstance(own, Section) or not isinstance(variants, Section):
        return
    if len(variants.entries) > limits.VARIANTS:  # which is reported when the file itself is read
        return
    base = file.merged.without("examples", "variants", *_LONG_TEXTS)
    for name in own.entries:
        if isinstance(variant := variants.get(name), Section):
            yield lay_over(base, variant.without(*variant_keys))


def _read_settings(settings: Iterable[tuple[str, Place]]) -> list[Section]:
    """The changes meant by each KEY=VALUE, where a dotted key reaches inside other keys."""
    changes = []
    seen = set()
    for setting, place in settings:
        key, equals, value = map(tidy, setting.partition("="))
        keys = key.split(".")
        if not equals or not all(keys) or len(keys) > limits.NESTING:
            message = f"{quote(setting)} is not KEY=VALUE. Write it like scoring.singles.5=50."
            raise InputError(message, place)
        if spelling(keys[0]) in _FILE_ONLY:
            raise InputError(f'"{keys[0]}" cannot be changed here. Write it in a rule file.', place)
        if spelling(key) in seen:
            raise InputError(f"{quote(key)} is given twice. Keep one.", place)
        seen.add(spelling(key))
        changes.append(nested(keys, _read_value(value, place)))
    return changes


def _read_value(text: str, place: Place) -> Node:
    """Only brackets and quotes need YAML. Anything else is one value, with any # or colon in it."""
    if not text.startswith(("[", "{", '"', "'", "“", "‘")):
        return Scalar(place, text)
    node, problems = parse(text, lambda _line: place)
    if problems:
        raise InputError(problems)
    return node


def _with_house_rules(tree: Section, texts: Sequence[str]) -> Section:
    if not texts:
        return tree
    place, written = Place.of_option("house_rule"), tree.get("house_rules")
    before: tuple[Node, ...] = written.items if isinstance(written, Items) else ()
    if isinstance(written, Section) or (isinstance(written, Scalar) and not is_no(written.text)):
        before = (written,)
    added = Items(place, (*before, *(Scalar(place, text) for text in texts)))
    return merge(tree, nested(["house_rules"], added))
