"""Writing to the terminal. Users' text is never read as markup or as control codes."""

import errno
import io
import json
import os
import re
import sys
import time
from collections.abc import Sequence
from typing import Any, TextIO

import typer

from .. import limits
from ..jobs.results import Progress
from ..problems import Problem, as_flag
from ..reports import Report

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_PLAINER = str.maketrans({"−": "-", "≈": "~", "█": "#"})
_BAR = 36
_LONG_RUN = 200  # handouts
_SLOW_RUN = 2  # seconds


class OutputError(Exception):
    """Standard output cannot take the result. That is no fault of the input, and none of ours."""


class _GuardedStream:
    """Stands in for a standard stream, so that Typer's own writing (the help) is guarded too."""

    def __init__(self, stream: TextIO | None, is_needed: bool) -> None:
        self._stream = stream or io.StringIO()  # Python gives None for a stream that is closed
        self._is_closed, self._is_needed = stream is None, is_needed

    def __getattr__(self, name: str) -> Any:
        if name == "buffer":  # Typer would write to it, round the guard
            raise AttributeError(name)
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if text == "":  # Typer tries a stream with this, and would swallow the error
            return 0
        try:
            if self._is_closed and text:
                raise OSError(errno.EBADF, "it is closed")
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            self._give_up(error)
        return len(text)

    def _give_up(self, error: OSError) -> None:
        """Nothing more is written, or Python would fail again on what is left as it exits."""
        self._stream, self._is_closed = io.StringIO(), False
        if not self._is_needed:
            return
        if error.errno == errno.EPIPE:  # its reader, such as "head", has had enough
            raise SystemExit(1)
        reason = (error.strerror or "it was refused").lower()
        raise OutputError(f"Cannot write to standard output: {reason}. Send it somewhere else.")


def prepare_streams() -> None:
    """A file or a pipe gets UTF-8. Python would use Windows' code page, which lacks most names."""
    is_chosen = bool(os.environ.get("PYTHONIOENCODING", "").partition(":")[0])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if is_chosen or stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")  # a console may lack a letter
    sys.stdout = _GuardedStream(sys.stdout, is_needed=True)
    sys.stderr = _GuardedStream(sys.stderr, is_needed=False)


def say(text: str = "") -> None:
    typer.echo(printable(text, sys.stdout.encoding))


def warn(text: str) -> None:
    typer.echo(printable(text, sys.stderr.encoding), err=True)


def printable(text: str, encoding: str | None = None) -> str:
    text = _CONTROL.sub("?", text)
    return text if (encoding or "").lower().startswith("utf") else text.translate(_PLAINER)


def show_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[: limits.PROBLEMS]:
        warn(problem.worded(as_flag))
    if len(problems) > limits.PROBLEMS:
        warn("There are more. Mend these first.")


def say_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2, default=str))


def say_report(report: Report) -> None:
    longest = max((length for _, length, _ in report.bars), default=0) or 1
    bars = [
        (label, "█" * round(length / longest * _BAR) + f" {figure}")
        for label, length, figure in report.bars
    ]
    chart = [report.chart_title, *_aligned(bars)] if bars else []
    parts = [report.heading, _aligned(report.table), chart, report.closing]
    if any(parts):
        say("\n\n".join("\n".join(lines) for lines in parts if lines))


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def progress_meter() -> Progress:
    """On standard error: a bar for a course, and a count at each tenth of a long file."""
    started: dict[str, float] = {}

    def show(name: str, done: int, total: int, unit: str = "handouts") -> None:
        now = time.monotonic()
        is_slow = now - started.setdefault(name, now) > _SLOW_RUN
        is_new_tenth = done * 10 // total > (done - 1) * 10 // total
        line = f"{name}: {done:,} of {total:,} {unit}"
        if unit == "weeks":
            line = f"[{'█' * (_BAR * done // total):{_BAR}}] {line}"
        elif not ((total >= _LONG_RUN or is_slow) and is_new_tenth):
            return
        ending = "\r" if sys.stderr.isatty() and done < total else "\n"
        typer.echo(printable(line, sys.stderr.encoding) + ending, err=True, nl=False)

    return show
