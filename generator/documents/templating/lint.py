"""Linting a user's templates for a misspelt file, block or macro, which Jinja would ignore."""

import re
from collections.abc import Iterator
from contextlib import suppress

from jinja2 import nodes
from jinja2.exceptions import TemplateNotFound, TemplateSyntaxError

from ...phrases import listed
from ...problems import InputError, Place, Problem, nearest, suggest
from .loader import BUILT_IN, Loader
from .macro_inheritance import is_definition, is_library, macros_in


def lint_own_templates(loader: Loader) -> list[Problem]:
    """Refuse a file or a block that no document uses. Give notes of what else is not used."""
    problems = list(_unused_files(loader))
    notes: list[Problem] = []
    for name in loader.own:
        with suppress(TemplateSyntaxError):  # that is reported if the file is needed
            tree = loader.parse(name)
            problems += _unknown_blocks(loader, name, tree)
            notes += _unused_macros(loader, name, tree)
            notes += _unprinted_text(loader, name, tree)
    if problems:
        raise InputError(problems)
    return notes


def _unused_files(loader: Loader) -> Iterator[Problem]:
    folders = {name.partition("/")[0] for name in loader.built_in}
    files = {name.partition("/")[2] for name in loader.built_in}
    usable = {f"{folder}/{file}" for folder in folders for file in files}
    written = "".join(loader.own_texts.values()).replace("'", '"')
    for name, source in loader.own.items():
        if name not in usable and f'"{name}"' not in written:
            fix = suggest(name, loader.built_in)
            if name in files:
                fix = f"It belongs in {listed(sorted(folders), 'or')}, inside your folder."
            message = f"no document uses this file. {fix}"
            yield Problem(message, Place(source.name))


def _unknown_blocks(loader: Loader, name: str, tree: nodes.Template) -> Iterator[Problem]:
    parent = _parent_of(tree)
    if parent == name:
        message = f'this file extends itself. Write "{BUILT_IN}{name}" to extend ours.'
        yield Problem(message, Place(loader.own[name].name, 1))
    if not parent.startswith(BUILT_IN):
        return
    ancestors = _ancestors(loader, parent)
    known = {block.name for ancestor in ancestors for block in ancestor.find_all(nodes.Block)}
    for block in tree.body:
        if known and isinstance(block, nodes.Block) and block.name not in known:
            message = f'{parent} has no block "{block.name}". {suggest(block.name, sorted(known))}'
            yield Problem(message, Place(loader.own[name].name, block.lineno))


def _unused_macros(loader: Loader, name: str, tree: nodes.Template) -> Iterator[Problem]:
    if not macros_in(tree):
        return
    inherited = _ancestors(loader, _parent_of(tree) or BUILT_IN + name)
    known = {macro for ancestor in inherited for macro in macros_in(ancestor)}
    written = "".join(loader.own_texts.values())
    for macro in tree.body:
        if not isinstance(macro, nodes.Macro) or macro.name in known:
            continue
        if re.search(rf"(?<!macro )\b{re.escape(macro.name)}\b", written):
            continue
        fix = _fix_for_unused_macro(loader, macro.name, known)
        message = f'nothing calls the macro "{macro.name}". {fix}'
        yield Problem(message, Place(loader.own[name].name, macro.lineno), "templates")


def _unprinted_text(loader: Loader, name: str, tree: nodes.Template) -> Iterator[Problem]:
    """A file of macros prints nothing itself, and one that extends another only its blocks."""
    has_only_macros = name in loader.built_in and is_library(loader.parse(BUILT_IN + name))
    if not has_only_macros and not _parent_of(tree):
        return
    for statement in tree.body:
        is_text = isinstance(statement, nodes.Output) and not is_definition(statement)
        if is_text or (has_only_macros and isinstance(statement, nodes.Block)):
            message = (
                f"this is never printed. Put it in a {'macro' if has_only_macros else 'block'}."
            )
            yield Problem(message, Place(loader.own[name].name, statement.lineno), "templates")


def _fix_for_unused_macro(loader: Loader, macro: str, known: set[str]) -> str:
    homes = [name for name in loader.built_in if macro in macros_in(loader.parse(BUILT_IN + name))]
    if homes:
        return f"To redefine ours, put it in {' or '.join(homes)}."
    match = nearest(macro, known)
    return f'Did you mean "{match}"?' if match else "Call it, or take it out."


def _parent_of(tree: nodes.Template) -> str:
    extends = tree.find(nodes.Extends)
    return str(getattr(extends.template, "value", "")) if extends else ""


def _ancestors(loader: Loader, name: str) -> list[nodes.Template]:
    """The template of that name, and those that it extends."""
    trees: dict[str, nodes.Template] = {}
    with suppress(TemplateNotFound):
        while name and name not in trees:
            trees[name] = loader.parse(name)
            name = _parent_of(trees[name])
    return list(trees.values())
