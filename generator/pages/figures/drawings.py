"""Figures as data: paths in SVG's notation, each with the inks that it is drawn in."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from ..surfaces.surface import THIN, Point, Segment, Surface
from ..text.colours import BLACK, WHITE, Palette

Ink = Literal["black", "accent", "tint", "paper"]

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)", re.IGNORECASE)
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_HANDLE = 0.5523  # of a cubic curve that follows a quarter of a circle of radius 1


class Stroke(NamedTuple):
    """`path` takes M, L, Q, C and Z, in lower case for relative moves. As in SVG, y goes down."""

    path: str
    weight: float = 0.45  # in the drawing's units. It is never drawn too thin to copy
    line: Ink | None = "black"
    fill: Ink | None = None
    at: Point = (0.0, 0.0)  # where the path's (0, 0) is in the drawing
    scale: float = 1.0  # the drawing's units in one of the path's


Drawing = tuple[Stroke, ...]


def draw(
    surface: Surface,
    drawing: Iterable[Stroke],
    origin: Point,
    unit: float,
    palette: Palette,
    tilt: float = 0.0,
) -> None:
    """Draw with the paths' (0, 0) at `origin`, in `unit`s of points, tilted anticlockwise."""
    inks = {"black": BLACK, "accent": palette.accent, "tint": palette.tint, "paper": WHITE}
    cosine, sine = cos(radians(tilt)) * unit, sin(radians(tilt)) * unit
    for stroke in drawing:
        left = origin[0] + stroke.at[0] * cosine + stroke.at[1] * sine
        bottom = origin[1] + stroke.at[0] * sine - stroke.at[1] * cosine
        along, aside = cosine * stroke.scale, sine * stroke.scale
        segments = [
            (
                letter,
                [(left + x * along + y * aside, bottom + x * aside - y * along) for x, y in points],
            )
            for letter, points in _segments(stroke.path)
        ]
        line = inks[stroke.line] if stroke.line else None
        fill = inks[stroke.fill] if stroke.fill else None
        surface.path(segments, max(stroke.weight * unit, THIN), line, fill)


def moved(drawing: Iterable[Stroke], x: float, y: float, scale: float = 1.0) -> Drawing:
    """A drawing made larger or smaller, and put somewhere else, to be part of another."""
    return tuple(
        stroke._replace(
            weight=stroke.weight * scale,
            at=(x + stroke.at[0] * scale, y + stroke.at[1] * scale),
            scale=stroke.scale * scale,
        )
        for stroke in drawing
    )


def rounded_box(left: float, top: float, width: float, height: float, radius: float) -> str:
    near, far = radius * _HANDLE, radius * (1 - _HANDLE)
    across, down = width - 2 * radius, height - 2 * radius
    return _path_of(
        ("M", left + radius, top),
        ("l", across, 0),
        ("c", near, 0, radius, far, radius, radius),
        ("l", 0, down),
        ("c", 0, near, -far, radius, -radius, radius),
        ("l", -across, 0),
        ("c", -near, 0, -radius, -far, -radius, -radius),
        ("l", 0, -down),
        ("c", 0, -near, far, -radius, radius, -radius),
        ("Z",),
    )


def oval(x: float, y: float, across: float, down: float) -> str:
    """Around (x, y), with these two radii."""
    wide, tall = across * _HANDLE, down * _HANDLE
    return _path_of(
        ("M", x + across, y),
        ("C", x + across, y + tall, x + wide, y + down, x, y + down),
        ("C", x - wide, y + down, x - across, y + tall, x - across, y),
        ("C", x - across, y - tall, x - wide, y - down, x, y - down),
        ("C", x + wide, y - down, x + across, y - tall, x + across, y),
        ("Z",),
    )


def spot(x: float, y: float, radius: float, ink: Ink = "black") -> Stroke:
    return Stroke(_CIRCLE, line=None, fill=ink, at=(x, y), scale=radius)


def _path_of(*commands: tuple[str | float, ...]) -> str:
    words = (word if isinstance(word, str) else f"{word:.3f}" for step in commands for word in step)
    return " ".join(words)


_CIRCLE = oval(0, 0, 1, 1)


@lru_cache(maxsize=512)  # saves a tenth of a preview
def _segments(path: str) -> tuple[Segment, ...]:
    return tuple(_read_path(path))


def _read_path(path: str) -> Iterator[Segment]:
    here = (0.0, 0.0)
    for letter, text in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(text)]
        start = here if letter.islower() else (0.0, 0.0)
        points = [
            (start[0] + x, start[1] + y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)
        ]
        if letter in "Qq":  # as the cubic curve of the same shape
            control, end = points
            yield "C", [_toward(here, control), _toward(end, control), end]
        else:
            yield letter.upper(), points
        if points:
            here = points[-1]


def _toward(end: Point, control: Point) -> Point:
    return end[0] + (control[0] - end[0]) * 2 / 3, end[1] + (control[1] - end[1]) * 2 / 3
