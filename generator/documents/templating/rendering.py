"""Rendering templates, in Jinja's sandbox if any is a user's, and tracing a fault to its line."""

import traceback
from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, StrictUndefined
from jinja2.exceptions import TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from ...bundled import TEMPLATE_ENDING, templates
from ...problems import InputError, Place, Problem, about_option
from ...sources import Source
from ..compatibility.templates import ENGLISH_FILTERS
from .i18n import install_i18n
from .line_numbers import TagLineNumbers
from .lint import lint_own_templates
from .loader import Loader
from .macro_inheritance import child_definitions

_FIX = "Mend this line of the template."


class Templates:
    def __init__(self, own: Mapping[str, Source]) -> None:
        """`own` has the user's templates, by names such as "par/worksheet.xml.j2"."""
        self._own = own
        self._environment = built_in_environment()
        self.notes: list[Problem] = []
        self.own_used: list[str] = []
        if own:
            with about_option("templates"):
                loader = Loader(own)
                self.own_used = loader.own_loaded
                self._environment = _environment(SandboxedEnvironment, loader)
                self._environment.add_extension(TagLineNumbers)
                self.notes = [*loader.notes, *lint_own_templates(loader)]

    def render(self, choices: list[str], context: Mapping[str, object]) -> str:
        """The first of these templates that there is."""
        try:
            return self._environment.select_template(choices).render(context)
        except InputError:
            raise
        except Exception as error:
            if not self._own:
                raise
            raise InputError([self.traced(self._as_problem(error))]) from None

    def traced(self, problem: Problem) -> Problem:
        """A fault that shows in one of our templates comes from what a user's own put there."""
        source = problem.place.source if problem.place else ""
        ours = [name for name, path in templates().items() if source.startswith(str(path))]
        if not ours or not self.own_used:
            return problem
        what = problem.message.removesuffix(f" {_FIX}")
        message = f"{what} This shows in {ours[0]}, so look at what your templates put there."
        return Problem(message, Place(", ".join(self.own_used)), "templates")

    def _as_problem(self, error: Exception) -> Problem:
        if isinstance(error, TemplateSyntaxError):
            what, place = error.message, Place(str(error.filename), error.lineno)
        elif isinstance(error, TemplateNotFound):
            what, place = f"there is no template {error}", self._place_of(error)
        else:
            what, place = str(error), self._place_of(error)
        message = f"{(what or '').rstrip('.')}. {_FIX}"
        return Problem(message, place, "templates")

    def _place_of(self, error: Exception) -> Place:
        """Jinja rewrites a traceback so that its frames stand at the lines of templates."""
        frames = traceback.extract_tb(error.__traceback__)
        own_names = {source.name for source in self._own.values()}
        own = [frame for frame in frames if frame.filename in own_names]
        ours = [frame for frame in frames if frame.filename.endswith(TEMPLATE_ENDING)]
        if in_templates := own or ours:
            return Place(in_templates[-1].filename, in_templates[-1].lineno)
        return Place.of_option("templates")


def _environment(kind: type[Environment], loader: Loader) -> Environment:
    environment = kind(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    install_i18n(environment)
    environment.filters.update(ENGLISH_FILTERS)
    environment.globals["_child_definitions"] = child_definitions
    return environment


@cache
def built_in_environment() -> Environment:
    """Kept, so that a program which makes many documents compiles each template once.

    Its loader finds only our own templates, so it has no sandbox, which would only slow them.
    """
    return _environment(Environment, Loader({}))
