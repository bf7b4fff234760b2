"""The JSON Schema of rule files, made from the models."""

from typing import Any

from pydantic.json_schema import models_json_schema

from ..language.languages import language_codes
from ..rulefile.descriptions import key_descriptions
from ..rulefile.values import Model
from .loading import FAMILY_NAMES, family_named
from .rules import Question, Variant


def schema() -> dict[str, Any]:
    """The JSON Schema of rule files. No top-level key is required, since any may be inherited."""
    models = [family_named(name).model for name in FAMILY_NAMES]
    _, found = models_json_schema([(model, "validation") for model in models])
    definitions = found["$defs"]
    for model in _subclasses(Model):
        if definition := definitions.get(model.__name__):
            definition["type"] = ["object", model.short_form] if model.short_form else ["object"]
            for key, description in key_descriptions(model).items():
                definition["properties"][key]["description"] = description
                _allow_the_word_none(definition["properties"][key])
    _allow_languages_as_keys(definitions[Question.__name__])
    variant = definitions.pop(Variant.__name__)
    for model in models:
        rules = definitions[model.__name__]
        rules.pop("required", None)
        changes = {key: value for key, value in rules["properties"].items() if key != "variants"}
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


def _allow_the_word_none(key: dict[str, Any]) -> None:
    """To YAML it is text, but we read it as no value."""
    if {"type": "null"} in key.get("anyOf", ()):
        key["anyOf"].append({"const": "none"})


def _allow_languages_as_keys(question: dict[str, Any]) -> None:
    """A question may be written `{en: ..., es: ...}`, with no `question` key."""
    question["properties"] |= {code: {"type": "string"} for code in language_codes()}
    keys = [*question.pop("required"), *language_codes()]
    question["anyOf"] = [{"required": [key]} for key in keys]


def _subclasses(model: type[Model]) -> list[type[Model]]:
    return [found for child in model.__subclasses__() for found in (child, *_subclasses(child))]
