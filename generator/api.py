"""The interface for Python programs. It makes requests, and raises their problems."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from .jobs.base_request import Request
from .jobs.option_groups import GameOptions, PageRequest
from .jobs.option_values import wrong_type
from .jobs.options import GameInput, options_of
from .jobs.requests import REQUESTS, CheckRequest, OddsRequest, ScoreRequest
from .jobs.results import Result
from .jobs.run import run
from .practice_levels import LevelOrTopic
from .problems import InputError, Place, Problem, as_flag, quote, suggest
from .sources import Source

if TYPE_CHECKING:
    from .games.loading import Game

_PRINTING = {name: kind for name, kind in REQUESTS.items() if issubclass(kind, PageRequest)}
_ONE_FILE = {name: kind for name, kind in _PRINTING.items() if name not in ("pack", "course")}


class UnusedOptionWarning(UserWarning):
    """`make_pdf` was given something that its document has no use for."""


@dataclass(frozen=True)
class Made:
    files: dict[str, bytes]  # by the names that the command line would give them
    notes: list[str]  # what the command line says on standard error
    data: Mapping[str, object] = field(default_factory=dict)  # what it gives with --json


def make(command: str, game: GameInput | Path | None, **options: object) -> Made:
    """What a command that makes PDFs would write. Nothing is written. Raises InputError.

    Options are named as on the command line, with _ for -. One that repeats takes a list or one
    value, and a file is a path or a Source. For "paper-dice", the game may be None.
    """
    request_type = _request_type("command", command, _PRINTING)
    result = _run(request_type.from_options({"game": game, **options}))
    return Made(
        dict(result.files), [note.worded(as_flag) for note in result.notes], result.report.data
    )


def make_pdf(
    game: GameInput | Path,
    document: Literal["worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide"],
    *,
    names: Sequence[str] = (),
    level: LevelOrTopic = "young",
    seed: int = 1,
    paper: Literal["a4", "letter"] = "a4",
    text_size: float | None = None,
    fonts: Sequence[Path | Source] = (),
    templates: Path | Sequence[Source] | None = None,
    tagged: bool = False,
) -> bytes:
    """The bytes of a document. `names` are for a worksheet, `level` for practice and its key."""
    known = {option.name for option in options_of(_request_type("document", document, _ONE_FILE))}
    _refuse_one_for_many(names=names, fonts=fonts)
    options: dict[str, object] = {"seed": seed, "paper": paper, "text_size": text_size}
    options |= {"font": fonts, "templates": templates, "tagged": tagged}
    for parameter, option, value, is_given in (
        ("names", "name", names, bool(names)),
        ("level", "level", level, level != "young"),
    ):
        if option in known:
            options[option] = value
        elif is_given:
            # Not an error, since programs may give every document the same arguments.
            message = f"{parameter}: this option does not apply to {document}. Leave it out."
            warnings.warn(message, UnusedOptionWarning, stacklevel=2)
    (data,) = make(document, game, **options).files.values()
    return data


def load_game(
    game: str | Path | Source,
    *,
    variants: Sequence[str] = (),
    die: str | Sequence[int] | None = None,
    rounds: int | None = None,
    settings: Sequence[str] = (),
) -> "Game":
    """A bundled game or a rule file, checked. Each setting is KEY=VALUE. Raises InputError."""
    from .jobs.games import one_game  # every command loads this module, and some need no engine

    _refuse_one_for_many(variants=variants, settings=settings)
    options = {"game": game, "variant": variants, "set": settings}
    request = GameOptions.from_options(options | {"die": _typed(die), "rounds": _typed(rounds)})
    return one_game(request.game, request)


def check(game: str | Path | Source) -> tuple[Problem, ...]:
    """Every problem in a rule file. A good one has none."""
    return run(CheckRequest.from_options({"game": [game]})).problems


def score(game: GameInput | Path, numbers: Sequence[int]) -> Mapping[str, object]:
    """What `dicepress score --json` gives, for a Roll column or the dice of one throw."""
    return _run(ScoreRequest.from_options({"game": game, "numbers": numbers})).report.data


def odds(game: GameInput | Path) -> Mapping[str, object]:
    """What `dicepress odds --json` gives."""
    return _run(replace(OddsRequest.from_options({"game": game}), only_data=True)).report.data


def _run(request: Request) -> Result:
    result = run(request)
    if result.problems:
        raise InputError(result.problems)
    return result


def _request_type(option: str, name: object, choices: Mapping[str, type[Request]]) -> type[Request]:
    if not isinstance(name, str):
        raise wrong_type(option, "text", name)
    if name not in choices:
        message = f"{quote(name)} cannot be made here. {suggest(name, choices)}"
        raise InputError(message, Place.of_option(option))
    return choices[name]


def _refuse_one_for_many(**lists: object) -> None:
    """A text is a sequence too: "Ava" would be three players."""
    for name, value in lists.items():
        if value and isinstance(value, str | bytes):
            raise wrong_type(name, "a list", value)


def _typed(value: object) -> object:
    """A list, such as a die's faces, as it would be typed on the command line."""
    return str(value) if isinstance(value, list) else value
