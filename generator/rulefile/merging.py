"""Merging one tree over another: a file over its parent, or a variant or setting over a file."""

from ..language.languages import find_code
from .nodes import Items, Node, Scalar, Section, nested, scalars, spelling
from .values import is_yes

NOT_INHERITED = "not_inherited"
FILE_KEYS = ("format", "extends", "family")  # these say what a file is, and are no rules
_ADDED_UP = ("more_combinations",)
_TEXTS = ("title", "description", "credit")  # any other printed text is in a list


def merge(base: Section, changes: Section) -> Section:
    """Mappings merge key by key. Plain values replace, and so do all lists but `_ADDED_UP`."""
    entries = dict(base.entries)
    for key, entry in changes.entries.items():
        old = base.get(key)
        if key in _TEXTS and old and isinstance(entry.value, Section):
            entry = entry._replace(value=_with_other_languages(old, entry.value))
        elif isinstance(old, Section) and isinstance(entry.value, Section):
            entry = entry._replace(value=merge(old, entry.value))
        elif isinstance(old, Items) and isinstance(entry.value, Items):
            items = entry.value.items
            added = (*old.items, *items) if key in _ADDED_UP and items else items
            entry = entry._replace(value=Items(entry.value.place, added, old.items))
        entries[key] = entry
    return Section(changes.place, entries)


def lay_over(base: Section, changes: Section) -> Section:
    """Merge a file or a variant over `base`, less the keys that it lists as not inherited."""
    listed = changes.get(NOT_INHERITED)
    keys = {spelling(key.text) for key in scalars(listed)} if listed else set()
    return merge(base.without(NOT_INHERITED, *keys.difference(FILE_KEYS)), changes)


def _with_other_languages(old: Node, new: Section) -> Section:
    """A text keeps the languages that `new` does not give. A plain one counts as English."""
    if isinstance(old, Scalar) and old.text:
        old = nested(["en"], old)
    if not isinstance(old, Section) or not any(map(find_code, new.entries)):
        return new
    given = set(map(find_code, new.entries))
    return merge(old.without(*(key for key in old.entries if find_code(key) in given)), new)


def inherit(parent: Section, child: Section) -> Section:
    """Merge a file over the one that it extends.

    Examples test the file or variant that they stand in, so they are not inherited. Nor is a
    variant marked `gives_way`, if the child has its own of that name.
    """
    inherited = parent.without("examples")
    variants, childs_variants = parent.get("variants"), child.get("variants")
    if isinstance(variants, Section):
        redefined = childs_variants.entries if isinstance(childs_variants, Section) else {}
        kept = {}
        for key, entry in variants.entries.items():
            if not isinstance(entry.value, Section):
                kept[key] = entry
            elif not (key in redefined and _gives_way(entry.value)):
                kept[key] = entry._replace(value=entry.value.without("examples"))
        inherited.entries.update(nested(["variants"], Section(variants.place, kept)).entries)
    return lay_over(inherited, child)


def _gives_way(variant: Section) -> bool:
    flag = variant.get("gives_way")
    return isinstance(flag, Scalar) and is_yes(flag.text)
