"""Making macros inherit as blocks do, by adding statements to a template's syntax tree.

Jinja runs a child template first and its parent second, so the parent's macro would replace the
child's without a word. And a copy of one of our files would lack every macro added since.
"""

from jinja2 import nodes, pass_context
from jinja2.runtime import Context


@pass_context
def child_definitions(context: Context) -> dict[str, object]:
    """At the top of a parent template: all that its children have defined."""
    return dict(context.vars)


def make_definitions_overridable(tree: nodes.Template, is_built_in: bool) -> None:
    """After each definition, put back a child's of the same name. Other macros then call that one.

    Our variables can be overridden too. A user's may be set twice, so they are left alone.
    """
    body: list[nodes.Node] = [
        _assignment("_inherited", _call(nodes.Name("_child_definitions", "load")))
    ]
    for statement in tree.body:
        body.append(statement)
        name = _name_defined_by(statement)
        if name and (is_built_in or isinstance(statement, nodes.Macro)):
            get = nodes.Getattr(nodes.Name("_inherited", "load"), "get", "load")
            body.append(_assignment(name, _call(get, nodes.Const(name), nodes.Name(name, "load"))))
    tree.body = body


def inherit_missing_macros(own: nodes.Template, ours: nodes.Template, built_in_name: str) -> None:
    """Give a user's copy of one of our files the macros that it lacks."""
    if own.find(nodes.Extends):
        return
    if is_library(ours):
        own.body.insert(0, nodes.Extends(nodes.Const(built_in_name), lineno=1))
        return
    # Extending a page would put ours in place of theirs, so a page imports what it calls.
    missing = (macros_in(ours) & names_used_in(own)) - _names_defined_in(own)
    if missing:
        names = sorted(missing)
        own.body.insert(0, nodes.FromImport(nodes.Const(built_in_name), names, True, lineno=1))


def is_library(tree: nodes.Template) -> bool:
    """Whether a template only defines things, for others to import."""
    return all(is_definition(statement) for statement in tree.body)


def macros_in(tree: nodes.Template) -> set[str]:
    return {statement.name for statement in tree.body if isinstance(statement, nodes.Macro)}


def names_used_in(tree: nodes.Template) -> set[str]:
    return {node.name for node in tree.find_all(nodes.Name) if node.ctx == "load"}


def _names_defined_in(tree: nodes.Template) -> set[str]:
    names = {node.name for node in tree.find_all(nodes.Macro)}
    names |= {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
    for statement in tree.find_all(nodes.FromImport):
        names |= {name if isinstance(name, str) else name[1] for name in statement.names}
    return names


def is_definition(statement: nodes.Node) -> bool:
    """White space between definitions counts as one."""
    if isinstance(statement, nodes.Output):
        return all(
            isinstance(part, nodes.TemplateData) and not part.data.strip()
            for part in statement.nodes
        )
    return isinstance(statement, nodes.Macro | nodes.Assign | nodes.Import | nodes.FromImport)


def _name_defined_by(statement: nodes.Node) -> str | None:
    if isinstance(statement, nodes.Macro):
        return statement.name
    if isinstance(statement, nodes.Assign) and isinstance(statement.target, nodes.Name):
        return statement.target.name
    return None


def _call(function: nodes.Expr, *arguments: nodes.Expr) -> nodes.Call:
    return nodes.Call(function, list(arguments), [], None, None)


def _assignment(name: str, value: nodes.Expr) -> nodes.Node:
    return nodes.Assign(nodes.Name(name, "store"), value).set_lineno(1)
