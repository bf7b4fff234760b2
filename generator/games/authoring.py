"""Help for those who write rule files: a file to start from, and a schema for editors."""

import ast
import inspect
import json
import os
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from pydantic.json_schema import models_json_schema

from .. import bundled
from ..problems import InputError, Place
from ..rulefile.files import FORMAT
from ..rulefile.values import Model
from .common import Variant
from .loading import FAMILIES, Changes, Game

_QUESTIONS = """\
# Your own debrief questions, added to the game's. Take away the # to use these lines.
# more_debrief:
#   - stage: what   # what, so_what or now_what
#     question: "What did you notice?"
"""


def new_rule_file(game: Game, path: Path) -> str:
    """A commented file that extends `game`'s own, with the rules in force written out."""
    parent = game.file.paths[0]
    is_bundled = parent in bundled.games().values()
    if not is_bundled and os.path.realpath(parent.parent) != os.path.realpath(path.parent):
        message = f"a file can only extend one beside it. Put the new one in {parent.parent}."
        raise InputError(message, Place(str(path)))
    title = path.stem.replace("-", " ").replace("_", " ").strip()[:60] or "My game"
    keys = game.family.starter(game.rules)
    written = {line.partition(":")[0] for line in keys.splitlines()}
    # The starter shows the usual keys. Whatever else the options changed is written after them.
    now, before = _values(game), _values(game.changed(Changes()))
    others = {key: now[key] for key in now if key not in written and now[key] != before[key]}
    title = others.pop("title", title[0].upper() + title[1:])
    return "\n".join(
        [
            "# Change what you like, save as plain text, then check it with: dicepress check FILE",
            "# Everything after a # is a comment. Indent with spaces, not tabs.",
            f"format: {FORMAT}",
            f"extends: {game.name if is_bundled else _quoted(parent.name)}",
            f"title: {_quoted(title)}\n",
            keys,
            *([yaml.safe_dump(others, sort_keys=False, allow_unicode=True)] if others else []),
            _QUESTIONS,
        ]
    )


def _values(game: Game) -> dict[str, Any]:
    return game.rules.model_dump(mode="json", exclude={"die", "examples"}, warnings=False)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def schema() -> dict[str, Any]:
    """The JSON Schema of rule files. No top-level key is required, since any may be inherited."""
    models = [family.model for family in FAMILIES.values()]
    _, found = models_json_schema([(model, "validation") for model in models])
    definitions = found["$defs"]
    for model in _subclasses(Model):
        if definition := definitions.get(model.__name__):
            definition["type"] = ["object", *filter(None, [model.short_form])]
            for key, meaning in meanings(model).items():
                definition["properties"][key]["description"] = meaning
    variant = definitions.pop(Variant.__name__)
    for model in models:
        rules = definitions[model.__name__]
        rules.pop("required", None)
        changes = {k: v for k, v in rules["properties"].items() if k != "variants"}
        own_variant = {**variant, "properties": changes | variant["properties"]}
        own_variant["additionalProperties"] = False
        rules["properties"]["variants"]["additionalProperties"] = {
            "anyOf": [own_variant, {"enum": ["none", None]}]
        }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Dicepress rule file",
        "anyOf": [{"$ref": f"#/$defs/{model.__name__}"} for model in models],
        "$defs": definitions,
    }


def meanings(model: type[Model]) -> dict[str, str]:
    """The line under each key of a model. pydantic can read these too, but at every start."""
    found = {}
    for source in reversed(model.__mro__[: model.__mro__.index(Model)]):
        (definition,) = ast.parse(inspect.getsource(source)).body
        for key, below in pairwise(ast.iter_child_nodes(definition)):
            if isinstance(key, ast.AnnAssign) and isinstance(below, ast.Expr):
                found[ast.unparse(key.target)] = ast.literal_eval(below.value)
    return found


def _subclasses(model: type[Model]) -> list[type[Model]]:
    return [found for child in model.__subclasses__() for found in (child, *_subclasses(child))]
