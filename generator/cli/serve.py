"""The command that serves the browser page."""

import threading
import webbrowser
from typing import Annotated

import typer

from ..problems import InputError
from .terminal import say, show_problems, warn


def serve(
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="0 for any free one.  [default: 8626]"),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
) -> None:
    """Open Dicepress as a page in your browser.

    The page is served to this computer alone, and needs no network.
    """
    from ..web import server  # Flask would add a sixth to every other command

    def when_ready(address: str) -> None:
        say(f"Dicepress is at {address}")
        warn("Keep this window open while you use it. Ctrl+C stops it.")
        if not no_open:  # a browser may not return until it is closed
            threading.Thread(target=_open_browser, args=[address], daemon=True).start()

    try:
        server.serve(port, when_ready)
    except InputError as error:
        show_problems(error.problems)
        raise typer.Exit(1) from None


def _open_browser(address: str) -> None:
    if not webbrowser.open(address):
        warn("No browser could be started. Open that address yourself.")
