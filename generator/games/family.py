"""The interface between a family of games and the code that all families share."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from ..problems import InputError, Problem
from ..reports import Report
from ..rulefile.nodes import KeyPath, Section
from .practice import Recipe
from .rules import Rules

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
    can_be: Callable[[int], bool] | None = None  # whether any play gives a total. None for turns


class Pace(NamedTuple):
    """How long a class of children takes over a game, in minutes."""

    teaching: int
    game: int | None  # with its adding up. None if it goes on until time is up
    needs_rule_cards: bool  # whether a team gains by having cards as well as its sheet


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
        """Whether its mean is quick enough to work out for each of a list of variants."""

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
    mean: Callable[[R], str]  # the mean, with its label. It and `outcomes` may raise InputError
    outcomes: Callable[[R], Outcomes]
    facts: Callable[[R], Facts]
    recipe: Callable[[R, str], Recipe]  # for a level of practice
    starter: Callable[[R], str]  # the commented keys of a new rule file
    length: Callable[[R], int | None]  # in rounds, if a game has a set number
    pace: Callable[[R], Pace]
    scene: str  # the drawing in its mastheads
    fewest_players: int
    one_sheet: range  # how many players share a sheet before they are split into teams
    has_game_columns: bool  # whether a sheet has columns for several games, not for its players
    # Notes that need the file as it was typed, such as a list that replaced an inherited one.
    check_as_written: Callable[[Section], Iterable[Problem]] = lambda section: ()
