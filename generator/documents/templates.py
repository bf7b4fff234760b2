"""Rendering templates in Jinja's sandbox, with the user's own searched first."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, nodes
from jinja2.exceptions import TemplateNotFound, TemplateSyntaxError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment

from .. import bundled, limits, phrases
from ..pages.markup.parsing import PLACE
from ..problems import InputError, Place, Problem, suggest
from ..reading import read_text_file
from ..sources import DiskFile

BUILT_IN = "builtin/"  # so that an override can extend the file of its own name
_ENDING = ".xml.j2"
_FILTERS = ("counted", "decimal", "in_words", "listed", "number", "one_in", "percent")


def built_in_templates() -> dict[str, Path]:
    paths = sorted(bundled.TEMPLATES.rglob(f"*{_ENDING}"))
    return {path.relative_to(bundled.TEMPLATES).as_posix(): path for path in paths}


class Templates:
    def __init__(self, own_folder: Path | None = None) -> None:
        self.own = _own_templates(own_folder) if own_folder else {}
        self._environment = _environment(self.own) if self.own else _built_in_environment()
        self._found: dict[tuple[str, str], Template] = {}

    def render(self, family: str, name: str, facts: Mapping[str, Any]) -> str:
        """The family's template of that name, or else the shared one."""
        try:
            if (family, name) not in self._found:
                choices = [f"{folder}/{name}{_ENDING}" for folder in (family, "shared")]
                self._found[family, name] = self._environment.select_template(choices)
            return self._found[family, name].render(facts)
        except InputError:
            raise
        except TemplateSyntaxError as error:
            message = f"{(error.message or '').rstrip('.')}. Mend this line of the template."
            raise InputError(message, Place(str(error.filename), error.lineno)) from None
        except Exception as error:
            if not self.own:
                raise
            raise self._blame(error) from None

    def _blame(self, error: Exception) -> InputError:
        """Jinja rewrites a traceback so that its frames stand at the lines of templates."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [Place(one.filename, one.lineno) for one in frames if one.filename.endswith(".j2")]
        own = [place for place in places if Path(place.source) in self.own.values()]
        what = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
        place = (own or places or [Place.of_option("templates")])[-1]
        return InputError(f"{str(what).rstrip('.')}. Mend this line of the template.", place)


def _environment(own: Mapping[str, Path]) -> Environment:
    environment = SandboxedEnvironment(
        loader=_Loader(own),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=[_MarkPlaces] if own else [],
    )
    environment.filters.update({name: getattr(phrases, name) for name in _FILTERS})
    return environment


@cache
def _built_in_environment() -> Environment:
    """Kept, so that a program which makes many documents compiles each template once."""
    return _environment({})


def _own_templates(folder: Path) -> dict[str, Path]:
    """The folder's templates by name. One that nothing would use is a slip, so it is reported."""
    if not folder.is_dir():
        message = 'there is no such folder. "dicepress templates FOLDER" makes one.'
        raise InputError(message, Place(str(folder)))
    found = {
        path.relative_to(folder).as_posix(): path
        for path in sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")])
        if path.suffix in (".j2", ".xml") or path.name.endswith(".j2.txt")
    }
    known = built_in_templates()
    folders, files = (set(part) for part in zip(*(name.split("/") for name in known), strict=True))
    usable = {f"{family}/{file}" for family in folders for file in files}
    written = "".join(map(_source, found.values()))
    slips = [
        Problem(f"no document uses this file. {suggest(name, known)}", Place(str(path)))
        for name, path in found.items()
        if name not in usable and f'"{name}"' not in written.replace("'", '"')
    ]
    if slips:
        raise InputError(slips)
    return found


def _source(path: Path) -> str:
    return read_text_file(DiskFile(path), limits.RULE_FILE_BYTES)


class _Loader(BaseLoader):
    def __init__(self, own: Mapping[str, Path]) -> None:
        self._own = own
        self._built_in = built_in_templates()

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        if path := self._own.get(template):
            source = _source(path)
            self._check_blocks(environment, source, path)
            return source, str(path), None
        if path := self._built_in.get(template.removeprefix(BUILT_IN)):
            return path.read_text(encoding="utf-8"), str(path), None
        raise TemplateNotFound(template)

    def _check_blocks(self, environment: Environment, source: str, path: Path) -> None:
        """Jinja would pass over a misspelt block in silence."""
        tree = environment.parse(source, filename=str(path))
        parent = tree.find(nodes.Extends)
        name = getattr(parent.template, "value", "") if parent else ""
        if not str(name).startswith(BUILT_IN):
            return
        known = self._blocks(environment, name)
        for block in tree.body:
            if known and isinstance(block, nodes.Block) and block.name not in known:
                message = f'{name} has no block "{block.name}". {suggest(block.name, known)}'
                raise InputError(message, Place(str(path), block.lineno))

    def _blocks(self, environment: Environment, name: str) -> list[str]:
        if (path := self._built_in.get(name.removeprefix(BUILT_IN))) is None:
            return []
        tree = environment.parse(path.read_text(encoding="utf-8"))
        names = [block.name for block in tree.find_all(nodes.Block)]
        for parent in tree.find_all(nodes.Extends):
            names += self._blocks(environment, getattr(parent.template, "value", ""))
        return sorted(set(names))


class _MarkPlaces(Extension):
    """Gives each tag its file and line, so that a fault in the markup can be traced to them."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = re.sub('[&<"]', "_", stream.filename or "")
        for token in stream:
            if token.type != "data":
                yield token
                continue
            lines = [
                _mark(line, f"{file}:{number}")
                for number, line in enumerate(token.value.split("\n"), start=token.lineno)
            ]
            yield Token(token.lineno, token.type, "\n".join(lines))


def _mark(line: str, place: str) -> str:
    return re.sub(r"<[A-Za-z][\w-]*(?![\w-])", lambda tag: f'{tag[0]} {PLACE}="{place}"', line)
