"""Every file of the page, by name. The server gives these and no others; a static site has them."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path, PurePosixPath

from .. import bundled
from ..jobs.dependencies import DEPENDENCIES
from ..jobs.game_summary import describe, is_big_die
from ..jobs.option_groups import GameOptions
from ..jobs.options import Option, options_of
from ..jobs.paper import LETTER_TERRITORIES
from ..jobs.requests import REQUESTS
from ..language.languages import language, language_codes
from ..pages.figures.mastheads import SCENES
from . import pictures
from .controls import ALL_CONTROLS, COLUMN_FIELDS, CONTROLS, PAGE_SWITCHES, PRINTABLES
from .messages import FILE_BYTES
from .replies import Json
from .rule_labels import rule_forms

_PAGE = Path(__file__).with_name("page")
_FIRST_GAMES = ("on-par", "ten-thousand", "pig", "skunk")
# Not the system's table: on Windows, other programs change what that says of .js.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def names() -> list[str]:
    return list(_makers())


def content_type(name: str) -> str:
    return _TYPES[PurePosixPath(name).suffix]


@cache  # making the pictures and fonts again would add a tenth to a first preview
def content(name: str) -> bytes:
    made = _makers()[name]()
    return made.encode() if isinstance(made, str) else made


def _makers() -> dict[str, Callable[[], str | bytes]]:
    sheet = partial(pictures.first_page, "worksheet", paper="a4")
    drawn: dict[str, Callable[[], str]] = {
        "sample": sheet,
        "team-sheets": partial(sheet, colour=True),
        "funky-dice": pictures.handful,
        "debrief-cards": partial(pictures.first_page, "debrief", paper="a4", colour=True, count=9),
        "scene": partial(pictures.scene, "golf", with_trail=True),
        **{f"scene-{name}": partial(pictures.scene, name) for name in SCENES},
        **{f"pips-{face}": partial(pictures.pips, face) for face in "123456"},
        "happy": partial(pictures.face, "happy"),
        "curious": partial(pictures.face, "curious"),
        **{_die_picture(name): partial(pictures.die, name) for name in pictures.DICE},
    }
    return {
        **{path.name: path.read_bytes for path in sorted(_PAGE.iterdir()) if path.suffix in _TYPES},
        **{f"pictures/{name}.svg": maker for name, maker in drawn.items()},
        "fonts/regular.ttf": partial(pictures.web_font, bold=False),
        "fonts/bold.ttf": partial(pictures.web_font, bold=True),
        "catalogue.json": lambda: json.dumps(catalogue()),
        "rule-forms.json": lambda: json.dumps(rule_forms()),
    }


def _die_picture(name: str) -> str:
    return name.replace("%", "-percent").lower()


def catalogue() -> Json:
    """All that the page needs to lay out its controls, before the engine is ready."""
    games = list(dict.fromkeys([*_FIRST_GAMES, *bundled.games()]))
    return {
        "printables": [asdict(one) | {"options": _options(one.command)} for one in PRINTABLES],
        "controls": {
            name: asdict(control) | {"choices": list(control.choices.items())}
            for name, control in ALL_CONTROLS.items()
        },
        "dependencies": [dependency._asdict() for dependency in DEPENDENCIES],
        "games": {name: asdict(describe(name)) for name in games},
        "dice": [
            {"name": name, "picture": _die_picture(name), "is_big": is_big_die(games[0], name)}
            for name in pictures.DICE
        ],
        "column_fields": list(COLUMN_FIELDS.items()),
        "game_options": [option.name for option in options_of(GameOptions)],
        "teams_options": [option.name for option in options_of(REQUESTS["teams"])],
        "languages": [[code, language(code).name] for code in language_codes()],
        "letter_regions": list(LETTER_TERRITORIES),
        "file_bytes": FILE_BYTES,
    }


def _options(command: str) -> Json:
    options = [option for option in options_of(REQUESTS[command]) if option.name in CONTROLS]
    switch = {"kind": "flag", "default": False, "is_of_the_page": True}
    switches = {name: switch for one in options for name in PAGE_SWITCHES.get(one.name, ())}
    return {option.name: _declared(option) for option in options} | switches


def _declared(option: Option) -> Json:
    kinds = {bool: "flag", int: "number", float: "number"}
    return {
        "kind": "list" if option.repeats else kinds.get(option.kind, "text"),
        "default": None if option.is_needed else option.default,
        "least": option.about.least,
        "most": option.about.most,
    }
