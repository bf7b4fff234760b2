"""The command line: an interface that makes a request, and writes or shows its result."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Sequence
from types import FrameType

import typer

from ..garbage_collection import collect_garbage_seldom
from . import terminal
from .commands import COMMANDS, Command
from .serve import serve
from .typer_parameters import CommandThatNotesRepeats, as_typer_function

_EXAMPLES = """\b
Examples:
  dicepress serve
  dicepress worksheet on-par
  dicepress worksheet on-par --die d12
  dicepress debrief on-par --count 9
  dicepress pack on-par --roster examples/class.csv
  dicepress worksheet --help"""


def _app_with(commands: Sequence[Command]) -> typer.Typer:
    app = typer.Typer(
        name="dicepress",
        help="Print-ready worksheets, cards and answer keys for dice games.",
        epilog=_EXAMPLES,
        no_args_is_help=True,
        rich_markup_mode=None,  # rich is slow to load, and would read [brackets] in users' text
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.command()(serve)
    for command in commands:
        app.command(
            command.request_type.command,
            cls=CommandThatNotesRepeats,
            help=command.help,
            context_settings={"ignore_unknown_options": command.takes_negative_numbers},
        )(as_typer_function(command.request_type, command.show))
    return app


def _commands_for(arguments: Sequence[str]) -> Sequence[Command]:
    """Only the one that is named, if one is: building them all adds a twentieth to a run."""
    named = [command for command in COMMANDS if command.request_type.command in arguments[:1]]
    return named or COMMANDS


def __getattr__(name: str) -> typer.Typer:
    """`app` has every command, and so is built only for a program that imports it."""
    if name == "app":
        return _app_with(COMMANDS)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def main() -> None:
    collect_garbage_seldom()
    atexit.register(gc.freeze)  # a last search for garbage would add a tenth to a run
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # a plugin would be shown each name
    _exit_tidily_when_stopped()
    terminal.prepare_streams()
    app = _app_with(_commands_for(sys.argv[1:]))
    try:
        app(prog_name="dicepress")
    except terminal.OutputError as error:
        terminal.warn(str(error))
        sys.exit(1)
    except Exception as error:
        if os.environ.get("DICEPRESS_DEBUG"):
            raise
        terminal.warn(
            f"Dicepress failed ({type(error).__name__}). The fault is ours, not yours. Please "
            "report it, with what is shown when DICEPRESS_DEBUG=1 is set."
        )
        sys.exit(1)


def _exit_tidily_when_stopped() -> None:
    """By default these signals end Python at once, which would leave a half-written file."""

    def stop(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number and signal.getsignal(number) == signal.SIG_DFL:  # nohup ignores it
            signal.signal(number, stop)
