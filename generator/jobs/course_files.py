"""Reading a course file: its own words, and for each week the options of a pack."""

import json
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from .. import bundled, limits
from ..documents.course_weeks import Course, Week
from ..problems import InputError, Place, Problem, nearest, quote, suggest
from ..rulefile.files import check_format
from ..rulefile.nodes import Entry, Items, Node, Scalar, Section, plain, spelling
from ..rulefile.parsing import parse
from ..rulefile.validation import read_model
from ..rulefile.values import is_no, read_flag, read_text, read_whole
from ..sources import BundledFile, DiskFile, Source
from ..user_text import read_format_1_file
from .options import Option, options_of
from .requests import PackRequest

_EVERY_WEEK = "every_week"
# They name a pupil or a file, or are about the class list.
_FOR_THE_COMMAND = (
    *("roster", "name", "absent", "present", "apart", "together", "move", "for", "team"),
    *("class", "each_class", "name_column", "name_order", "header_row", "tab", "encoding"),
    *("templates", "font"),
)
_OPTIONS = {
    name: option
    for option in options_of(PackRequest)
    for name in (option.name, option.about.also_called)
    if name and name not in Week.model_fields
}
_LARGEST_NUMBER = 10**15 - 1


class WeekOptions(NamedTuple):
    values: dict[str, object]  # as `PackRequest.from_options` takes them
    places: dict[str, Place]  # where each was typed
    place: Place  # where the week starts
    shared: Collection[Place] = ()  # the lines under every_week


@dataclass(frozen=True)
class CourseFile:
    source: Source
    course: Course
    options: tuple[WeekOptions, ...]
    section: Section
    notes: tuple[Problem, ...]


def find_course(given: object) -> Source | None:
    """A bundled course or a course file, if that is what is given where a game may be too."""
    source = _source_of(given) if isinstance(given, str | Source) else None
    with suppress(InputError):  # which is reported when it is opened as a game
        if source and isinstance(root := _read(source)[0], Section) and not _is_a_game(root):
            return source if nearest("weeks", root.entries, likeness=0.75) else None
    return None


def _is_a_game(root: Section) -> bool:
    return bool(root.get("extends") or root.get("family"))


def _read(source: Source) -> tuple[Node, list[Problem], list[Problem]]:
    """Its tree, its problems and its notes."""
    text, notes = read_format_1_file(source, limits.RULE_FILE_BYTES)
    return *parse(text, lambda line: Place(source.name, line)), notes


def _source_of(given: str | Source) -> Source | None:
    if isinstance(given, Source):
        return given
    if path := bundled.courses().get(spelling(given).replace("_", "-")):
        return BundledFile(path, path.name)
    if not os.path.lexists(given) and os.path.lexists(f"{given}.yaml"):
        given += ".yaml"
    is_a_path = os.path.lexists(given) or Path(given).suffix or len(Path(given).parts) > 1
    return DiskFile(Path(given)) if is_a_path else None


def open_course(given: str | Source) -> tuple[CourseFile | None, list[Problem]]:
    """As much of it as can be read, and its problems."""
    if not (source := _source_of(given)):
        hint = suggest(str(given), bundled.courses())
        raise InputError(f"There is no course called {quote(str(given))}. {hint}")
    root, problems, notes = _read(source)
    if not isinstance(root, Section) or _is_a_game(root):
        message = 'this is not a course, which has "title:" and "weeks:". For a game, use "pack".'
        raise InputError(message, root.place)
    check_format(root)
    if merged := next((one for one in problems if one.message.startswith('"game" is given')), None):
        raise InputError('each week starts with a dash. Write "- game:".', merged.place)
    shared, weeks = root.get(_EVERY_WEEK), root.get("weeks")
    if shared and not isinstance(shared, Section):
        message = 'every_week: this needs keys and values, such as "minutes: 30".'
        problems.append(Problem(message, shared.place))
    own, options = root.without(_EVERY_WEEK), []
    if isinstance(weeks, Items):
        whole = [_with_shared_keys(week, shared) for week in weeks.items]
        lines = (
            [one.place for one in shared.entries.values()] if isinstance(shared, Section) else []
        )
        options = [_options_in(week, source, problems)._replace(shared=lines) for week in whole]
        own_words = replace(weeks, items=tuple(map(_own_words, whole)))
        entry = own.entries["weeks"]._replace(value=own_words)
        own = own._replace(entries=own.entries | {"weeks": entry})
    read = read_model(Course, own)
    problems = in_line_order([*problems, *read.problems])
    if not read.model:
        return None, problems
    return CourseFile(source, read.model, tuple(options), root, tuple(notes)), problems


def in_line_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda one: (one.place and one.place.line) or 0)


def _with_shared_keys(week: Node, shared: Node | None) -> Node:
    if isinstance(week, Section) and isinstance(shared, Section):
        return week._replace(entries=shared.entries | week.entries)
    return week


def _own_words(week: Node) -> Node:
    if not isinstance(week, Section):
        return week
    return week.without(*(key for key in week.entries if key not in Week.model_fields))


def _options_in(week: Node, source: Source, problems: list[Problem]) -> WeekOptions:
    options = WeekOptions({}, {}, week.place)
    entries: Mapping[str, Entry] = week.entries if isinstance(week, Section) else {}
    value: object
    for key, entry in entries.items():
        try:
            if key == "game" and isinstance(entry.value, Scalar):
                name, value = key, _game(entry.value.text.strip(), source)
            elif key in Week.model_fields:
                continue
            else:
                option = _option(key, entry)
                name, value = option.name, _value(option, entry.value)
        except ValueError as error:
            problems.append(Problem(f"{entry.key}: {error}", entry.place))
        else:
            options.values[name], options.places[name] = value, entry.place
    return options


def _game(name: str, course: Source) -> str | Source:
    if spelling(name).replace("_", "-") in bundled.games() or not name:
        return name
    if set(name).isdisjoint("/\\:\0"):
        for ending in ("", ".yaml", ".yml"):
            if (name + ending).endswith((".yaml", ".yml")) and (
                file := course.beside(name + ending)
            ):
                return file
    hint = suggest(name, bundled.games())
    raise ValueError(f"{quote(name)} is not a bundled game or a file beside this one. {hint}")


def _option(key: str, entry: Entry) -> Option:
    if key in _FOR_THE_COMMAND:
        raise ValueError(f"a course names no pupil, class or file. Give `{key}` when you print it.")
    if key in _OPTIONS:
        return _OPTIONS[key]
    if plain(entry.value) == "":
        fix = "Put a space after a colon. Between braces, put quotes round a text with a comma."
        raise ValueError(f"there is no such key. {fix}")
    known = [*Week.model_fields, *(name for name in _OPTIONS if name not in _FOR_THE_COMMAND)]
    raise ValueError(f"there is no such key. {suggest(entry.key, known)}")


def _value(option: Option, node: Node) -> object:
    """Of the option's type. The request checks its limits and its choices."""
    written = plain(node)
    if option.name == "rounds" and isinstance(written, list):  # the pars, as in a rule file
        return json.dumps(written)
    if not option.repeats:
        return None if option.choices and is_no(written) else _one_value(option, written)
    if option.name == "set" and isinstance(written, dict):
        written = [f"{key}={read_text(value)}" for key, value in written.items()]
    items = written if isinstance(written, list) else [] if is_no(written) else [written]
    return [_one_value(option, item) for item in items]


def _one_value(option: Option, written: object) -> object:
    if option.kind is bool:
        return read_flag(written)
    if option.kind in (int, float):
        about = option.about
        least = -_LARGEST_NUMBER if about.least is None else about.least
        return read_whole(written, least, about.most or _LARGEST_NUMBER)
    if not (text := read_text(written)):
        raise ValueError("this is empty. Write its value after the colon, or take the key out.")
    return text
