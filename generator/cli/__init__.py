"""The command line: the only code that prints or exits.

Commands import what they need when they run, so that --help and shell completion start at once.
"""

import gc
import io
import os
import sys

import typer

from . import asking, authoring, classroom, printing
from .commands import register
from .terminal import warn

app = typer.Typer(
    name="dicepress",
    help="Print-ready worksheets, cards and answer keys for dice games.",
    epilog="""\b
Examples:
  dicepress worksheet on-par
  dicepress worksheet on-par --die d12
  dicepress debrief on-par --count 9
  dicepress pack on-par --roster class.csv
  dicepress worksheet --help""",
    no_args_is_help=True,
    rich_markup_mode=None,  # rich is slow to load, and would read [brackets] in users' text
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
register(
    app,
    {
        "list": asking.list_games,
        "worksheet": printing.worksheet,
        "rule-cards": printing.rule_cards,
        "debrief": printing.debrief,
        "practice": printing.practice,
        "answer-key": printing.answer_key,
        "guide": printing.guide,
        "pack": classroom.pack,
        "teams": classroom.teams,
        "score": asking.score,
        "odds": asking.odds,
        "new": authoring.new,
        "check": authoring.check,
        "schema": authoring.schema,
        "templates": authoring.templates,
    },
)


def main() -> None:
    gc.set_threshold(50_000)  # a run is short, so look for cycles less often
    # A console that lacks a character must not stop us.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="dicepress")
    except Exception as error:
        if os.environ.get("DICEPRESS_DEBUG"):
            raise
        warn(
            f"Dicepress failed ({type(error).__name__}). The fault is ours, not yours. Please "
            "report it, with what is shown when DICEPRESS_DEBUG=1 is set."
        )
        sys.exit(1)
