"""What a user got wrong, where, and the fix. Every other exception is a bug of ours."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """A file and a line in it, or an option on the command line."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}:{self.line}"


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place | None = None

    def __str__(self) -> str:
        return self.message if self.place is None else f"{self.place}: {self.message}"


class InputError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, problem: str | Iterable[Problem], place: Place | None = None) -> None:
        found = [Problem(problem, place)] if isinstance(problem, str) else problem
        self.problems = tuple(dict.fromkeys(found))
        super().__init__("\n".join(map(str, self.problems)))


class TextError(InputError):
    """A text that cannot be printed. Whoever knows where it was typed adds the place."""

    def __init__(self, message: str, text: str) -> None:
        super().__init__(message)
        self.text = text


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold()[:60], by_spelling, n=1, cutoff=0.6)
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
