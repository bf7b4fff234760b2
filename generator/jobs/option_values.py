"""Checking the value given for an option, and putting it in the form that its request declares."""

import os
from collections.abc import Callable, Iterable, Mapping, Set
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from ..problems import InputError, Place, about_option, quote, suggest
from ..sources import DiskFile, Source
from .options import CourseInput, Folder, GameInput, Option

_SOURCE_EXAMPLE = 'Give those as Source("name.csv", text.encode()).'


def checked(option: Option, value: object) -> object:
    """The value as the request holds it: a tuple if it repeats, and a Source for a path."""
    if value is None and not option.is_needed:
        return option.default
    read = _READERS[option.kind]
    with about_option(option.name):
        if not option.repeats:
            return read(option, value)
        is_several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
        values = value if isinstance(value, Iterable) and is_several else [value]
        if isinstance(values, Set):  # its order would differ from run to run
            values = sorted(values, key=str)
        return tuple(read(option, one_value) for one_value in values)


def wrong_type(name: str, wanted: str, value: object) -> InputError:
    """It names the type and not the value, which may be a whole class list."""
    given = "None" if value is None else type(value).__name__
    return InputError(f"this needs {wanted}, not {given}.", Place.of_option(name))


def _flag(option: Option, value: object) -> bool:
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    raise wrong_type(option.name, "True or False", value)


def _whole_number(option: Option, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise wrong_type(option.name, "a whole number", value)
    _check_limits(option, int(value))
    return int(value)


def _number(option: Option, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise wrong_type(option.name, "a number", value)
    _check_limits(option, value)
    return float(value)


def _check_limits(option: Option, value: Any) -> None:
    least, most = option.about.least, option.about.most
    if (least is None or value >= least) and (most is None or value <= most):
        return
    allowed = f"{least:,} or more" if most is None else f"a number from {least:,} to {most:,}"
    raise InputError(f"this is outside the limits. Use {allowed}.", Place.of_option(option.name))


def _text(option: Option, value: object) -> str:
    if option.about.takes_numbers and isinstance(value, Integral) and not isinstance(value, bool):
        return str(value)
    if not isinstance(value, str):
        raise wrong_type(option.name, " or ".join(option.choices) or "text", value)
    if not option.choices:
        return str(value)
    choice = value.casefold().replace("_", "-")
    if choice not in option.choices:
        message = f"{quote(value)} is unknown. {suggest(value, option.choices)}"
        raise InputError(message, Place.of_option(option.name))
    return choice


def _path(option: Option, value: object, wanted: str = "a path") -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(option.name, wanted, value)
    if "\n" in str(value):  # it is not shown, since it may be a class list
        message = f"this needs {wanted}, not a file's contents. {_SOURCE_EXAMPLE}"
        raise InputError(message, Place.of_option(option.name))
    return Path(value)


def _file(option: Option, value: object) -> Source:
    if isinstance(value, Source):
        return value
    return DiskFile(_path(option, value, "a path or a Source(name, data)"))


def _game(option: Option, value: object) -> object:
    from ..games.loading import Game  # `teams` is a fifteenth quicker with no engine

    if isinstance(value, str | Source | Game):
        return value
    return DiskFile(_path(option, value, "a game's name, a path, a Source or a loaded game"))


def _course(option: Option, value: object) -> CourseInput:
    return value if isinstance(value, str) else _file(option, value)


def _folder(option: Option, value: object) -> Folder:
    """A folder's path, or Sources that are named by their places within it."""
    if isinstance(value, Mapping):
        return {str(name): _file(option, file) for name, file in value.items()}
    sources = [value] if isinstance(value, Source) else value
    if isinstance(sources, list | tuple) and all(isinstance(one, Source) for one in sources):
        return {source.name: source for source in sources}
    folder = _path(option, value, "a folder's path or a list of Sources")
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        message = 'there is no such folder. "dicepress templates FOLDER" makes one.'
        raise InputError(message, Place(str(folder)))
    paths = sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")])
    return {
        path.relative_to(folder).as_posix(): DiskFile(path)
        for path in paths
        if path.suffix in (".j2", ".xml") or path.name.endswith(".j2.txt")
    }


_READERS: dict[object, Callable[[Option, object], object]] = {
    bool: _flag,
    int: _whole_number,
    float: _number,
    str: _text,
    Path: _path,
    Source: _file,
    GameInput: _game,
    CourseInput: _course,
    Folder: _folder,
}
