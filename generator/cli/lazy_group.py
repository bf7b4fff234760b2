"""The group of commands. Only the one that is run is built, which saves a twentieth of a run."""

from collections.abc import Iterator, Mapping
from typing import Any

import typer
from typer.core import TyperGroup

from .commands import COMMANDS
from .serve import serve
from .typer_parameters import CommandThatNotesRepeats, as_typer_function

_BY_NAME = {command.request_type.command: command for command in COMMANDS}
_NAMES = ["serve", *_BY_NAME]


class LazyGroup(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _BuiltWhenAsked()
        super().__init__(**settings)


class _BuiltWhenAsked(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return _build(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


def _build(name: str) -> Any:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    if name == "serve":
        app.command()(serve)
    else:
        command = _BY_NAME[name]
        app.command(
            name,
            cls=CommandThatNotesRepeats,
            help=command.help,
            context_settings={"ignore_unknown_options": command.takes_negative_numbers},
        )(as_typer_function(command.request_type, command.show))
    return typer.main.get_command(app)
