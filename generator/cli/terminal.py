"""Writing to the terminal. Users' text is never read as markup or as control codes."""

import json
import re
import sys
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from ..games.family import Report

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_PLAINER = str.maketrans({"−": "-", "≈": "~", "█": "#"})
_BAR = 36
_LONG_RUN = 200  # handouts


def say(text: str = "") -> None:
    typer.echo(_safe(text, sys.stdout.encoding))


def warn(text: str) -> None:
    typer.echo(_safe(text, sys.stderr.encoding), err=True)


def _safe(text: str, encoding: str | None) -> str:
    text = _CONTROL.sub("?", text)
    return text if (encoding or "").lower().startswith("utf") else text.translate(_PLAINER)


def say_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2, default=str))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def say_report(report: "Report") -> None:
    longest = max((length for _, length, _ in report.bars), default=0) or 1
    bars = [
        (label, "█" * round(length / longest * _BAR) + f" {figure}")
        for label, length, figure in report.bars
    ]
    chart = [report.chart_title, *aligned(bars)] if bars else []
    parts = (report.heading, aligned(report.table), chart, report.closing)
    say("\n\n".join("\n".join(lines) for lines in parts if lines))


def progress(name: str) -> Callable[[int, int], None]:
    """Counts handouts on standard error: in place on a terminal, else at each tenth."""
    started = time.monotonic()

    def show(done: int, total: int) -> None:
        is_long = total >= _LONG_RUN or (total > 1 and time.monotonic() - started > 2)
        if is_long and done * 10 // total > (done - 1) * 10 // total:
            in_place = sys.stderr.isatty() and done < total
            line = _safe(f"{name}: {done:,} of {total:,}", sys.stderr.encoding)
            typer.echo(line + "\r" * in_place, err=True, nl=not in_place)

    return show
