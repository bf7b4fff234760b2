"""How an option is declared: once, on its request, for every interface to read."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from inspect import get_annotations
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Union, get_args, get_origin

from ..sources import Source

if TYPE_CHECKING:
    from ..games.loading import Game

GameInput = Union[str, Source, "Game"]  # a bundled game's name, a rule file, or a loaded game
CourseInput = str | Source  # a bundled course's name, or a course file
Folder = Mapping[str, Source]  # files by their names within it, such as "par/parts.xml.j2"


class About(NamedTuple):
    """What a field's type and default do not say about its option."""

    help: str
    metavar: str | None = None  # what stands for its value in the help
    least: int | None = None
    most: int | None = None
    takes_numbers: bool = False  # of a text option: 12 is as good as "12"
    also_called: str | None = None
    is_argument: bool = False  # on the command line it has no flag, even though it may be left out


class Option(NamedTuple):
    attribute: str  # of the request
    kind: Any  # the type of one value
    choices: tuple[str, ...]
    repeats: bool
    default: object  # MISSING if a value is needed
    about: About

    @property
    def name(self) -> str:
        """As users know it. The attribute of "class" is class_, since Python keeps that word."""
        return self.attribute.removesuffix("_")

    @property
    def is_needed(self) -> bool:
        return self.default is MISSING

    @property
    def is_argument(self) -> bool:
        return self.is_needed or self.about.is_argument


def options_of(request_type: type) -> tuple[Option, ...]:
    """The fields that are annotated with `About`: a request's own first, then its groups'."""
    return _options_of(request_type)


@cache  # saves a tenth of a preview that is made again
def _options_of(request_type: type) -> tuple[Option, ...]:
    declared = {field.name: field for field in fields(request_type)}
    in_order = [name for base in request_type.__mro__ for name in get_annotations(base)]
    return tuple(
        _option(name, declared[name].type, declared[name].default)
        for name in dict.fromkeys(in_order)
        if name in declared and hasattr(declared[name].type, "__metadata__")
    )


def _option(attribute: str, annotation: Any, default: object) -> Option:
    kind, about = get_args(annotation)
    if NoneType in get_args(kind):
        kind = Union[tuple(member for member in get_args(kind) if member is not NoneType)]  # noqa: UP007
    repeats = get_origin(kind) is tuple
    if repeats:
        kind = get_args(kind)[0]
    if get_origin(kind) is Literal:
        return Option(attribute, str, get_args(kind), repeats, default, about)
    return Option(attribute, kind, (), repeats, default, about)
