"""What comes back from a request."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from ..problems import Place, Problem
from ..reports import Report

Progress = Callable[[str, int, int], None]  # a file's name, its handouts done, and their number


@dataclass(frozen=True)
class Result:
    """With any problems there are no files."""

    files: Mapping[str, bytes] = field(default_factory=dict)  # by their default names
    folder: str = ""  # the default name of a folder, for files that belong together
    report: Report = field(default_factory=lambda: Report({}))
    notes: tuple[Problem, ...] = ()
    problems: tuple[Problem, ...] = ()


@dataclass
class Job:
    """One run of a request. Its notes outlast a problem that stops it, which they may explain."""

    progress: Progress | None = None
    notes: list[Problem] = field(default_factory=list)

    def note(self, message: str, place: Place | None = None) -> None:
        self.notes.append(Problem(message, place))

    def note_unused(self, options: Iterable[str], reason: str) -> None:
        """These options were given, and change nothing."""
        for name in options:
            self.note(f"this option does not apply, since {reason}.", Place.of_option(name))
