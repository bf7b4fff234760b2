"""What a family of games offers to the rest of the product."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ..problems import InputError
from ..rulefile.nodes import KeyPath
from .common import Rules
from .practice import Recipe

R = TypeVar("R", bound=Rules)


class IllegalMove(InputError):
    """A move that the rules do not allow. The message names the rule."""


@dataclass(frozen=True)
class Finding:
    """Something wrong, or for a note only surprising, about the value at `path`."""

    path: KeyPath
    message: str
    rests_on: tuple[str, ...] = ()  # it is dropped if one of these keys could not be read
    is_note: bool = False


@dataclass(frozen=True)
class Report:
    """An answer for the terminal: as JSON, and as lines, a table, a bar chart and more lines."""

    data: Mapping[str, object]
    heading: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    chart_title: str = ""
    bars: Sequence[tuple[str, float, str]] = ()  # a label, a length and the figure
    closing: Sequence[str] = ()


@dataclass(frozen=True)
class Family(Generic[R]):
    name: str  # in rule files, and of its folder of templates
    model: type[R]
    check_rules: Callable[[R], Iterable[Finding]]
    check_examples: Callable[[R], Iterable[Finding]]
    score: Callable[[R, Sequence[int]], Report]
    odds: Callable[[R], Report]
    headlines: Callable[[R], dict[str, str]]  # the figures by which two rule sets are compared
    facts: Callable[[R], Any]  # all that its templates print
    recipe: Callable[[R, str], Recipe]  # for a level of practice
    starter: Callable[[R], str]  # the commented keys of a new rule file
    fewest_players: int
    one_sheet: range  # how many players share a sheet before they are split into teams
    games_a_sheet: bool  # whether a sheet has columns for several games
