"""Write docs/programmers/template-reference.md, for the names in public_template_names.yaml.

python tools/update_template_reference.py
"""

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from pkgutil import walk_packages
from typing import NamedTuple

import yaml
from jinja2 import Environment, nodes

from generator import bundled
from generator.documents import compatibility, views
from generator.documents.compatibility import facts as old_facts
from generator.documents.templating.loader import Loader
from generator.documents.views.base import View

PUBLIC_NAMES = Path(__file__).with_name("public_template_names.yaml")
REFERENCE = Path(__file__).parent.parent / "docs" / "programmers" / "template-reference.md"
EVERY_TEMPLATE = "every template"
OPENING = """\
# Blocks, macros and views

What [your own templates](templates.md) can override and use. A name that is not on this page is
[internal](templates.md#what-keeps-working). The page is written from the templates and the views'
docstrings, by `python tools/update_template_reference.py`.
"""
OLD_FACTS = [
    ("par", "game.faces_of_par(round)", old_facts.faces_of_par),
    ("par", "game.sample(seed)", old_facts.sample),
    ("press_luck", "game.turn_totals.bands", old_facts.bands),
]

Key = tuple[str, str, str]  # the kind of name, where it is, and the name, as in that file


class Entry(NamedTuple):
    usage: str  # its name, with any arguments
    meaning: str = ""
    is_old: bool = False  # only copies of older templates use it


def public_names(*parts: str) -> set[Key]:
    listed = yaml.safe_load(PUBLIC_NAMES.read_text(encoding="utf-8"))
    return {
        (kind, where, name)
        for part in parts
        for kind, places in listed[part].items()
        for where, names in places.items()
        for name in names.split()
    }


def reference(public: set[Key] | None = None) -> str:
    if public is None:
        public = public_names("released", "added")
    found = dict([*template_names(), *view_names()])
    if missing := public - found.keys():
        raise LookupError(f"These public names do not exist: {sorted(missing)}")
    current = {key: one for key, one in found.items() if key in public and not one.is_old}
    old = {key: one for key, one in found.items() if key in public and one.is_old}
    return "\n".join([OPENING, *file_table(current), *view_tables(current), *old_table(old)])


# Finding the names


def template_names() -> Iterator[tuple[Key, Entry]]:
    """A macro that the loader gives a file, but that is not written in it, is an old one."""
    parser = Environment(extensions=["jinja2.ext.i18n"])
    for name, path in bundled.templates().items():
        file, tree = name.removesuffix(bundled.TEMPLATE_ENDING), Loader({}).parse(name)
        as_written = parser.parse(path.read_text(encoding="utf-8"))
        written = {macro.name for macro in as_written.find_all(nodes.Macro)}
        yield ("files", *file.split("/", 1)), Entry(file)
        for block in tree.find_all(nodes.Block):
            yield ("blocks", file, block.name), Entry(block.name)
        for macro in tree.find_all(nodes.Macro):
            usage = f"{macro.name}({', '.join(argument.name for argument in macro.args)})"
            yield ("macros", file, macro.name), Entry(usage, is_old=macro.name not in written)


def view_names() -> Iterator[tuple[Key, Entry]]:
    for module in walk_packages(views.__path__, f"{views.__name__}."):
        import_module(module.name)
    yield from ((("views", EVERY_TEMPLATE, name), entry) for name, entry in names_in(View))
    for view in sorted(with_templates(View), key=lambda view: (view.template, family_of(view))):
        if family := family_of(view):
            where, classes = f"{family}/{view.template}", [view]
        else:
            where, classes = view.template, reversed(view.__mro__[: view.__mro__.index(View)])
        for one in (*classes, *filter(is_for_old_copies, view.__bases__)):
            yield from ((("views", where, name), entry) for name, entry in names_in(one))


def with_templates(view: type) -> Iterator[type]:
    for child in view.__subclasses__():
        if hasattr(child, "template"):
            yield child
        yield from with_templates(child)


def family_of(view: type) -> str:
    """The package inside `views` that it is in, if any."""
    return view.__module__.removeprefix(f"{views.__name__}.").rpartition(".")[0]


def is_for_old_copies(view: type) -> bool:
    return view.__module__.startswith(compatibility.__name__)


def names_in(view: type) -> Iterator[tuple[str, Entry]]:
    """The fields, properties and methods that this class itself declares with a docstring."""
    (definition,) = ast.parse(inspect.getsource(view)).body
    is_old = is_for_old_copies(view)
    for statement, below in pairwise([*definition.body, None]):
        if isinstance(statement, ast.AnnAssign) and isinstance(below, ast.Expr):
            name = usage = statement.target.id
            meaning = below.value.value
        elif isinstance(statement, ast.FunctionDef) and (meaning := ast.get_docstring(statement)):
            name = statement.name
            arguments = ", ".join(argument.arg for argument in statement.args.args[1:])
            usage = name if statement.decorator_list else f"{name}({arguments})"
        else:
            continue
        yield name, Entry(usage, meaning.removesuffix("."), is_old)


# Writing the page


def entries_at(entries: dict[Key, Entry], kind: str, where: str) -> list[Entry]:
    return [entry for key, entry in entries.items() if key[:2] == (kind, where)]


def file_table(entries: dict[Key, Entry]) -> Iterator[str]:
    yield "## Blocks and macros\n"
    yield "Each name ends in `.xml.j2`. A file that extends another has its blocks too.\n"
    yield "| File | Blocks | Macros |\n|---|---|---|"
    for file in (entry.usage for key, entry in entries.items() if key[0] == "files"):
        name = file + bundled.TEMPLATE_ENDING
        link = f"[{file}](../../templates/{name})"
        if extends := Loader({}).parse(name).find(nodes.Extends):
            link += f", extending {extends.template.value.removesuffix(bundled.TEMPLATE_ENDING)}"
        blocks, macros = (
            ", ".join(f"`{entry.usage}`" for entry in entries_at(entries, kind, file))
            for kind in ("blocks", "macros")
        )
        yield f"| {link} | {blocks} | {macros} |"
    yield ""


def view_tables(entries: dict[Key, Entry]) -> Iterator[str]:
    yield "## Views\n"
    for where in dict.fromkeys(where for kind, where, _ in entries if kind == "views"):
        family, _, template = where.rpartition("/")
        title = where if where == EVERY_TEMPLATE else f"`{template}`"
        yield f"### For {title} in {family}, as well\n" if family else f"### For {title}\n"
        yield "| Name | Is |\n|---|---|"
        for entry in entries_at(entries, "views", where):
            yield f"| `{entry.usage}` | {entry.meaning} |"
        yield ""


def old_table(entries: dict[Key, Entry]) -> Iterator[str]:
    yield "## For copies of older templates\n"
    yield "These keep working, but our templates do not use them. Avoid them in new ones.\n"
    yield "| In | Name | Is |\n|---|---|---|"
    for (_, where, _), entry in entries.items():
        yield f"| {where} | `{entry.usage}` | {entry.meaning or 'A macro'} |"
    for where, usage, function in OLD_FACTS:
        yield f"| {where} | `{usage}` | {function.__doc__.removesuffix('.')} |"
    yield ""


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8")
