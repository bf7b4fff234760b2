"""What a family of games offers. Shared code asks nothing else of it."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from ..problems import InputError
from ..reports import Report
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


class Facts(Protocol):
    """What the engine works out for the pages. A family adds what its own templates print."""

    @property
    def alone(self) -> bool:
        """Whether each player has a sheet of their own."""

    @property
    def worked_cases(self) -> Set[Hashable]:
        """What its sheets and cards work out as examples, so that practice does not ask it."""


@dataclass(frozen=True)
class Family(Generic[R]):
    name: str  # in rule files, and of its folder of templates
    model: type[R]  # its keys. `die` and `rounds`, if it has them, are options too
    check_rules: Callable[[R], Iterable[Finding]]
    check_examples: Callable[[R], Iterable[Finding]]
    count_examples: Callable[[R], int]
    score: Callable[[R, Sequence[int]], Report]
    odds: Callable[[R], Report]
    headlines: Callable[[R], dict[str, str]]  # the figures by which two rule sets are compared
    facts: Callable[[R], Facts]
    recipe: Callable[[R, str], Recipe]  # for a level of practice
    starter: Callable[[R], str]  # the commented keys of a new rule file
    length: Callable[[R], int | None]  # in rounds, if a game has a set number
    scene: str  # that its mastheads show
    fewest_players: int
    one_sheet: range  # how many players share a sheet before they are split into teams
    has_game_columns: bool  # whether a sheet has columns for several games, not for its players
