"""Finding a template: the user's own first, then ours."""

from collections.abc import Mapping, MutableMapping
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, Environment, Template, nodes
from jinja2.exceptions import TemplateNotFound

from ... import bundled, limits
from ...problems import Problem
from ...sources import Source
from ...user_text import read_format_1_file
from ..compatibility.templates import retired_definitions
from .macro_inheritance import inherit_missing_macros, make_definitions_overridable
from .precompiled import precompiled_code

BUILT_IN = "builtin/"  # so that an override can extend the file of its own name

# When a user has templates, ours are compiled so that hers can override them. That code does not
# depend on what hers say, so it is kept by name: compiling would double a later run.
_UNDER_OWN_TEMPLATES: dict[str, CodeType] = {}

_PARSER = Environment(extensions=["jinja2.ext.i18n"])


class Loader(BaseLoader):
    def __init__(self, own: Mapping[str, Source]) -> None:
        self.own = own
        self.own_texts: dict[str, str] = {}
        self.notes: list[Problem] = []
        for name, source in own.items():
            self.own_texts[name], notes = read_format_1_file(source, limits.RULE_FILE_BYTES)
            self.notes += notes
        self.built_in = bundled.templates()
        self.own_loaded: list[str] = []  # as they were needed

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template in self.own:
            return self.own_texts[template], self.own[template].name, None
        if path := self.built_in.get(template.removeprefix(BUILT_IN)):
            return retired_definitions(path) + path.read_text(encoding="utf-8"), str(path), None
        raise TemplateNotFound(template)

    def parse(self, name: str) -> nodes.Template:
        """Its syntax tree, to look at."""
        text, _, _ = self.get_source(_PARSER, name)
        return _PARSER.parse(text)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        """As Jinja loads it, but with macros that can be redefined and left out, like blocks."""
        if name in self.own:
            self.own_loaded.append(self.own[name].name)
            code = self._compile(environment, name)
        elif self.own:
            if name not in _UNDER_OWN_TEMPLATES:
                _UNDER_OWN_TEMPLATES[name] = self._compile(environment, name)
            code = _UNDER_OWN_TEMPLATES[name]
        else:
            text, _, _ = self.get_source(environment, name)
            code = precompiled_code(name, text) or self._compile(environment, name)
        return environment.template_class.from_code(environment, code, globals or {})

    def _compile(self, environment: Environment, name: str) -> CodeType:
        text, filename, _ = self.get_source(environment, name)
        tree = environment.parse(text, name, filename)
        if name in self.own and name in self.built_in:
            ours = self.parse(BUILT_IN + name)
            inherit_missing_macros(tree, ours, BUILT_IN + name)
        if self.own:
            make_definitions_overridable(tree, is_built_in=name not in self.own)
        tree.set_environment(environment)
        return environment.compile(tree, name, filename)
