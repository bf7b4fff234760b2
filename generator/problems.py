"""What a user got wrong, where, and the fix. Every other exception is a bug of ours.

A message names an option between backticks, as `roster` or `card_size=index`, so that each
interface can word it in its own way.
"""

import dataclasses
import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from .phrases import listed

_QUOTED_TEXT_OR_OPTION = re.compile(r'"[^"]*"|`(?P<name>[a-z_]+)(?:=(?P<value>[\w-]+))?`')


@dataclass(frozen=True)
class Place:
    """A file and a line in it, or an option."""

    source: str
    line: int | None = None
    is_option: bool = False

    @classmethod
    def of_option(cls, name: str) -> "Place":
        return cls(name, is_option=True)

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """Something wrong or, as a note, something that the user should know."""

    message: str
    place: Place | None = None
    # The option that it is about, or that gave the file it is in.
    field: str | None = dataclasses.field(default=None, compare=False)

    def __post_init__(self) -> None:
        if self.place and self.place.is_option:
            object.__setattr__(self, "field", self.place.source)

    def __str__(self) -> str:
        return self.message if self.place is None else f"{self.place}: {self.message}"

    def worded(self, word_option: Callable[[str, str | None], str]) -> str:
        """The place and the message, with each option as `word_option(name, value)` gives it."""
        message = "".join(
            part if isinstance(part, str) else word_option(*part) for part in self.parts()
        )
        if self.place is None:
            return message
        place = word_option(self.place.source, None) if self.place.is_option else self.place
        return f"{place}: {message}"

    def parts(self) -> Iterator[str | tuple[str, str | None]]:
        """The message as stretches of text, and between them each option's name and value."""
        start = 0
        for match in _QUOTED_TEXT_OR_OPTION.finditer(self.message):
            if match["name"]:
                yield self.message[start : match.start()]
                yield match["name"], match["value"]
                start = match.end()
        yield self.message[start:]


def as_flag(name: str, value: str | None = None) -> str:
    """An option as it is typed on the command line."""
    flag = "--" + name.replace("_", "-")
    return flag if value is None else f"{flag} {value}"


class InputError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, problem: str | Iterable[Problem], place: Place | None = None) -> None:
        found = [Problem(problem, place)] if isinstance(problem, str) else problem
        self.problems = tuple(dict.fromkeys(found))
        super().__init__("\n".join(map(str, self.problems)))


class UsageError(InputError):
    """Options that make no sense together, whatever their values."""


class TextError(InputError):
    """A text that cannot be printed. Whoever knows where it was typed adds the place."""

    def __init__(self, message: str, text: str) -> None:
        super().__init__(message)
        self.text = text


@contextmanager
def about_option(name: str) -> Iterator[None]:
    """Problems raised inside are about this option, unless they name another."""
    try:
        yield
    except InputError as error:
        error.problems = tuple(replace(one, field=one.field or name) for one in error.problems)
        raise


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold()[:60], by_spelling, n=1, cutoff=likeness)
    return by_spelling[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else all of them."""
    names = list(choices)
    if match := nearest(word, names):
        return f'Did you mean "{match}"?'
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."


def quote(text: str) -> str:
    """A user's text, cut to a length that suits a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57].rstrip()}..."'


def some_of(names: Sequence[str], most: int = 12) -> str:
    """A few in quotes, and how many more there are."""
    shown = [quote(name) for name in names[:most]]
    more = len(names) - len(shown)
    return listed([*shown, f"{more:,} more"] if more else shown)
