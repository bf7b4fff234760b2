"""A request's options as Typer's parameters."""

import inspect
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from .. import bundled
from ..jobs.base_request import Request
from ..jobs.options import CourseInput, Folder, GameInput, Option, options_of
from ..problems import InputError, UsageError, as_flag
from ..sources import Source
from .terminal import printable, show_problems, warn

_TYPED_AS: dict[object, type] = {Source: Path, Folder: Path, GameInput: str, CourseInput: str}


class CommandThatNotesRepeats(TyperCommand):
    """Of an option that takes one value and is given several, Typer keeps the last in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, in_order = self.make_parser(ctx).parse_args(args=list(args))
        for option, count in Counter(in_order).items():
            is_single = not option.multiple and not getattr(option, "is_flag", False)
            if count > 1 and is_single and not ctx.resilient_parsing:
                warn(f"{option.opts[0]}: this takes one value, so only the last is used.")
        return super().parse_args(ctx, args)


def as_typer_function(
    request_type: type[Request], show: Callable[..., None]
) -> Callable[..., None]:
    """A function that makes the request and gives it to `show`.

    The parameters of `show` after the request are the command line's own options, such as --out.
    """
    options = options_of(request_type)
    arguments = [option for option in reversed(options) if option.is_argument]  # the game is first
    flags = [option for option in options if not option.is_argument]
    _, *own = inspect.signature(show).parameters.values()
    parameters = [
        *map(_parameter, arguments + flags),
        *(parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in own),
    ]

    def command(**values: Any) -> None:
        try:
            given = {option.attribute: values.pop(option.attribute) for option in options}
            show(request_type(**given), **values)
        except UsageError as error:
            raise typer.BadParameter(printable(error.problems[0].worded(as_flag))) from None
        except InputError as error:
            show_problems(error.problems)
            raise typer.Exit(1) from None

    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def _parameter(option: Option) -> inspect.Parameter:
    about = option.about
    kind: Any = _TYPED_AS.get(option.kind, option.kind)
    if option.choices:
        choices = StrEnum("choices", list(option.choices))  # type: ignore[misc]
        kind = choices
    if option.repeats:
        kind = list[kind]
    shared: dict[str, Any] = {"metavar": about.metavar, "help": about.help}
    if option.kind == GameInput:
        shared["autocompletion"] = _complete_game
    elif option.kind == CourseInput:
        shared["autocompletion"] = _complete_course
    if option.is_needed:
        annotation: Any = Annotated[kind, typer.Argument(**shared)]
        default: object = inspect.Parameter.empty
    elif option.is_argument:
        annotation, default = Annotated[kind | None, typer.Argument(**shared)], None
    else:
        names = [as_flag(name) for name in (option.name, about.also_called) if name]
        info = typer.Option(*names, min=about.least, max=about.most, case_sensitive=False, **shared)
        annotation = Annotated[kind | None, info]
        default = None if option.repeats else option.default
    return inspect.Parameter(
        option.attribute, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


def _complete_course(incomplete: str) -> list[str]:
    return [name for name in bundled.courses() if name.startswith(incomplete)]


def _complete_game(incomplete: str) -> list[str]:
    return [name for name in bundled.games() if name.startswith(incomplete)]
