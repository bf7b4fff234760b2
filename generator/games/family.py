"""What a family of games offers. Shared code asks nothing else of it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from ..problems import InputError, Problem
from ..reports import Report
from ..rulefile.nodes import KeyPath, Section
from .common import Rules
from .practice import Recipe

R = TypeVar("R", bound=Rules)


class IllegalMove(InputError):
    """A move that the rules do not allow. The message names the rule."""


class Finding(NamedTuple):
    """Something wrong, or for a note only surprising, about the value at `path`."""

    path: KeyPath
    message: str
    rests_on: tuple[str, ...] = ()  # it is dropped if one of these keys could not be read
    is_note: bool = False


class Outcomes(NamedTuple):
    """The chance of each result under best play: of a whole game's total, or of one turn."""

    kind: Literal["total", "turn"]  # a low total is good, and so is a high turn
    chances: Mapping[int, Fraction] | Mapping[int, float]  # in rising order
    mean: Fraction | float
    can_be: Callable[[int], bool] | None = None  # by any play. None if a class has none to bring in


class Facts(Protocol):
    """What the engine works out for the pages. A family adds what its own templates print."""

    @property
    def alone(self) -> bool:
        """Whether each player has a sheet of their own."""

    @property
    def uses_ages(self) -> bool:
        """Whether a rule depends on how old a player is."""

    @property
    def has_odds(self) -> bool:
        """Whether the game is small enough for its outcomes to be worked out."""

    @property
    def has_quick_mean(self) -> bool:
        """Whether its mean can be shown in passing, as in a list of variants."""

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
    mean: Callable[[R], str]  # one of them, with its name. This and the next raise InputError
    outcomes: Callable[[R], Outcomes]
    facts: Callable[[R], Facts]
    recipe: Callable[[R, str], Recipe]  # for a level of practice
    starter: Callable[[R], str]  # the commented keys of a new rule file
    length: Callable[[R], int | None]  # in rounds, if a game has a set number
    scene: str  # that its mastheads show
    fewest_players: int
    one_sheet: range  # how many players share a sheet before they are split into teams
    has_game_columns: bool  # whether a sheet has columns for several games, not for its players
    # Notes on how the rules were written, which the rules themselves no longer show.
    check_as_written: Callable[[Section], Iterable[Problem]] = lambda section: ()
