"""Views are typed and documented, and templates hold wording and order alone."""

import ast
from itertools import pairwise
from pathlib import Path

import pytest
from jinja2 import Environment, nodes

from generator import bundled
from generator.documents import views

ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Pow)
NUMBER_FILTERS = {"abs", "float", "int", "max", "min", "round", "sum"}


def arithmetic_in(text):
    environment = Environment(extensions=["jinja2.ext.i18n"])
    environment.install_null_translations(newstyle=True)
    tree = environment.parse(text)
    found = list(tree.find_all(ARITHMETIC))
    found += [node for node in tree.find_all(nodes.Filter) if node.name in NUMBER_FILTERS]
    found += [node for node in tree.find_all(nodes.Neg) if not isinstance(node.node, nodes.Const)]
    found += [
        node
        for node in tree.find_all(nodes.Compare)
        if any(operand.op in ("lt", "lteq", "gt", "gteq") for operand in node.ops)
    ]
    return sorted(node.lineno for node in found)


@pytest.mark.parametrize("name", bundled.templates())
def test_a_template_holds_no_arithmetic(name):
    assert arithmetic_in(bundled.templates()[name].read_text(encoding="utf-8")) == []


def test_arithmetic_is_found():
    assert arithmetic_in("{{ a * 2 }}\n{{ b|sum }}\n{{ c > 20 }}\n{{ -d }}\n{{ e[-1] }}") == [
        1,
        2,
        3,
        4,
    ]


def undocumented(view):
    for statement, below in pairwise([*view.body, None]):
        if isinstance(statement, ast.FunctionDef) and not ast.get_docstring(statement):
            yield statement.name
        if isinstance(statement, ast.AnnAssign) and not isinstance(below, ast.Expr):
            yield statement.target.id


def test_every_name_that_a_view_gives_is_documented():
    classes = [
        node
        for path in Path(views.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
        and node.bases
        and "NamedTuple" not in map(ast.unparse, node.bases)
    ]
    names = {name for view in classes for name in undocumented(view) if not name.startswith("_")}
    assert names == {"template", "setup"}  # which templates are not given
