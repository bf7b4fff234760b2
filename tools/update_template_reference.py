"""Write docs/template-reference.md from the templates and their views.

python tools/update_template_reference.py
"""

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from pkgutil import walk_packages

from jinja2 import nodes

from generator import bundled
from generator.documents import views
from generator.documents.templating.loader import Loader
from generator.documents.views.base import NOT_FOR_TEMPLATES, View

REFERENCE = Path(__file__).parent.parent / "docs" / "template-reference.md"
OPENING = """\
# Blocks, macros and views

What [your own templates](templates.md) can override and use. This page is written from the
templates and the views' docstrings, by `python tools/update_template_reference.py`.
"""


def reference() -> str:
    return "\n".join([OPENING, *blocks_and_macros(), *all_views()])


def blocks_and_macros() -> Iterator[str]:
    yield "## Blocks and macros\n"
    yield "Each name ends in `.xml.j2`. A file that extends another has its blocks too.\n"
    yield "| File | Blocks | Macros |\n|---|---|---|"
    for name in bundled.templates():
        tree = Loader({}).parse(name)
        file = f"[{name.removesuffix(bundled.TEMPLATE_ENDING)}](../templates/{name})"
        if extends := tree.find(nodes.Extends):
            file += f", extending {extends.template.value.removesuffix(bundled.TEMPLATE_ENDING)}"
        blocks = [f"`{block.name}`" for block in tree.find_all(nodes.Block)]
        macros = [
            f"`{macro.name}({', '.join(argument.name for argument in macro.args)})`"
            for macro in tree.find_all(nodes.Macro)
        ]
        yield f"| {file} | {', '.join(blocks)} | {', '.join(macros)} |"
    yield ""


def all_views() -> Iterator[str]:
    for module in walk_packages(views.__path__, f"{views.__name__}."):
        import_module(module.name)
    for_all = names_in(View)
    given = {"every template": for_all}
    for view in sorted(with_templates(View), key=lambda view: (view.template, family_of(view))):
        if family := family_of(view):
            given[f"`{view.template}` in {family}, as well"] = names_in(view)
        else:
            ancestors = reversed(view.__mro__[: view.__mro__.index(View)])
            names = {name: meaning for one in ancestors for name, meaning in names_in(one).items()}
            given[f"`{view.template}`"] = {
                name: names[name] for name in names if name not in for_all
            }
    yield "## Views\n"
    for template, names in given.items():
        if names:
            yield f"### For {template}\n\n| Name | Is |\n|---|---|"
            yield from (f"| `{name}` | {meaning} |" for name, meaning in names.items())
            yield ""


def with_templates(view: type) -> Iterator[type]:
    for child in view.__subclasses__():
        if hasattr(child, "template"):
            yield child
        yield from with_templates(child)


def family_of(view: type) -> str:
    """The package inside `views` that it is in, if any."""
    return view.__module__.removeprefix(f"{views.__name__}.").rpartition(".")[0]


def names_in(view: type) -> dict[str, str]:
    """The fields, properties and methods that this class itself declares, with their docstrings."""
    (definition,) = ast.parse(inspect.getsource(view)).body
    found = {}
    for statement, below in pairwise([*definition.body, None]):
        if isinstance(statement, ast.AnnAssign) and isinstance(below, ast.Expr):
            found[statement.target.id] = below.value.value
        elif isinstance(statement, ast.FunctionDef) and not statement.name.startswith("_"):
            arguments = ", ".join(argument.arg for argument in statement.args.args[1:])
            name = statement.name if statement.decorator_list else f"{statement.name}({arguments})"
            found[name] = ast.get_docstring(statement)
    return {
        name: meaning.removesuffix(".")
        for name, meaning in found.items()
        if name.partition("(")[0] not in NOT_FOR_TEMPLATES
    }


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8")
