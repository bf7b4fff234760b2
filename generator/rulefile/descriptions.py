"""What each key of a rule file means, for the schema and for the comments of a new file."""

import ast
import inspect
from itertools import pairwise

from .values import Model


def key_descriptions(model: type[Model]) -> dict[str, str]:
    """The docstring under each field, by name. pydantic can read these, but slows every start."""
    found = {}
    ancestry = model.__mro__[: model.__mro__.index(Model)]
    for ancestor in reversed(ancestry):
        (definition,) = ast.parse(inspect.getsource(ancestor)).body
        for key, below in pairwise(ast.iter_child_nodes(definition)):
            if isinstance(key, ast.AnnAssign) and isinstance(below, ast.Expr):
                found[ast.unparse(key.target)] = ast.literal_eval(below.value)
    return found
