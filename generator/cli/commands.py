"""Turning functions into commands that share groups of options and one way to fail."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import wraps
from typing import Any

import typer

from .. import limits
from ..problems import InputError, as_flag
from .terminal import warn


def register(app: typer.Typer, commands: Mapping[str, Callable[..., None]]) -> None:
    for name, function in commands.items():
        # A negative roll would be taken for an option.
        settings = {"ignore_unknown_options": "numbers" in inspect.signature(function).parameters}
        app.command(name, context_settings=settings)(_command(function))


def _command(function: Callable[..., None]) -> Callable[..., None]:
    """A parameter whose type is a dataclass stands for that class's fields, as options."""
    groups: dict[str, Any] = {}
    parameters: list[inspect.Parameter] = []
    for parameter in inspect.signature(function).parameters.values():
        if is_dataclass(parameter.annotation):
            groups[parameter.name] = parameter.annotation
            parameters += inspect.signature(groups[parameter.name]).parameters.values()
        else:
            parameters.append(parameter)

    @wraps(function)
    def run(**values: Any) -> None:
        gathered = {
            name: group(**{key: values.pop(key) for key in inspect.signature(group).parameters})
            for name, group in groups.items()
        }
        try:
            function(**gathered, **values)
        except InputError as error:
            for problem in error.problems[: limits.PROBLEMS]:
                warn(problem.worded(as_flag))
            if error.problems[limits.PROBLEMS :]:
                warn("There are more. Mend these first.")
            raise typer.Exit(1) from None

    by_keyword = [one.replace(kind=inspect.Parameter.KEYWORD_ONLY) for one in parameters]
    vars(run)["__signature__"] = inspect.Signature(by_keyword)
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run
