"""The interface between a family of games and the code that all families share."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from ..problems import InputError, Problem
from ..reports import Report
from ..rounding import float_share
from ..rulefile.nodes import KeyPath, Section
from .practice import Recipe
from .rules import Rules

R = TypeVar("R", bound=Rules)
Best = Literal["lowest", "highest"]
Chances = tuple[float, float, float]  # that the first of two players wins, of a tie, that she loses


class IllegalMove(InputError):
    """A move that the rules do not allow. The message names the rule."""


class Finding(NamedTuple):
    """Something wrong, or for a note only surprising, about the value at `path`."""

    path: KeyPath
    message: str
    rests_on: tuple[str, ...] = ()  # it is dropped if one of these keys could not be read
    is_note: bool = False
    or_key: str = ""  # one that clashes with it, and gets the message if it was written last


@dataclass(frozen=True, eq=False)
class Outcomes:
    """How often best play gives each result: a game's total, its fair points, or a turn's."""

    kind: Literal["total", "fair points", "turn"]
    best: Best
    ways: Mapping[int, int] | Mapping[int, float]  # by result, in rising order
    mean: Fraction | float
    can_be: Callable[[int], bool] | None = None  # whether any play gives a result. None for turns
    out_of: int = 1
    throws_are_shared: bool = False  # by a whole class, whose results then rise and fall together
    has_no_top: bool = False  # whether higher results can come up too, though hardly ever
    unit: int = 0  # if a chart's bars must each hold whole tens or hundreds: which

    @cached_property
    def chances(self) -> Mapping[int, Fraction | float]:
        """For templates. With large numbers it is slow, since each fraction is cancelled down."""
        return {
            result: Fraction(ways, self.out_of) if isinstance(ways, int) else ways
            for result, ways in self.ways.items()
        }

    def quantile(self, share: float) -> int:
        """The least result at or below which is this share of them all."""
        so_far = zip(self.ways, accumulate(self.ways.values()), strict=True)
        enough = (result for result, ways in so_far if ways / self.out_of >= share)
        return next(enough, max(self.ways))

    def share(self, least: int, most: int) -> float:
        """The chance of a result in this range."""
        inside = [ways for result, ways in self.ways.items() if least <= result <= most]
        return 1.0 if len(inside) == len(self.ways) else float_share(sum(inside), self.out_of)


class Pace(NamedTuple):
    """How long a class of children takes over a game, in minutes."""

    teaching: int
    game: int | None  # with its adding up. None if it goes on until time is up
    needs_rule_cards: bool  # whether a team gains by having cards as well as its sheet
    pools_results: bool = False  # whether the class's dot plot is the point of the lesson
    has_no_use_for: tuple[str, ...] = ()  # these parts of a pack


class Sheet(NamedTuple):
    """Who shares a score sheet, and how it is divided."""

    players: range  # how many share one before they are split into teams
    fewest_players: int = 1
    has_several_games: bool = False
    has_spare_games: bool = False  # beyond a short lesson's, since fewer would save no paper
    has_name_slot: bool = False  # the names stand apart from the rest, which is laid out once
    has_every_rule: bool = False  # so that only the leader needs the rule cards
    is_a_slip: bool = False  # each pupil has her own, and several share a side
    has_leader: bool = False  # who throws for the whole class
    is_in_pictures: bool = False  # for children who cannot read yet


class Duel(NamedTuple):
    """One or two players who each bank at a number of their own."""

    numbers: Sequence[int]
    outcomes: Sequence[Outcomes]
    chances: Chances | None
    report: Report


class Runner(NamedTuple):
    """One of the things that can win a game which has a winner, and no total."""

    name: str
    step: Fraction  # its chance in one throw
    wins: Fraction

    @property
    def as_floats(self) -> dict[str, float]:
        """For the bars of a chart."""
        return {"step": float(self.step), "wins": float(self.wins)}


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
    sheet: Callable[[R], Sheet]
    scene: Callable[[R], str] = lambda rules: "dice"  # in its mastheads, unless the rules name one
    is_generic: bool = False  # whether it has the templates and views of `generic`
    has_figures: bool = True
    # Where a game ends with a winner, these take the place of `outcomes`. It may raise InputError.
    runners: Callable[[R], Sequence[Runner]] | None = None
    hold_at: Callable[[R, Sequence[int]], Duel] | None = None
    # Where best play is for pupils to find, their page of odds holds at these numbers instead.
    hold_at_for_pupils: Callable[[R], Sequence[int]] = lambda rules: ()
    # Notes that need the file as it was typed, such as a list that replaced an inherited one.
    check_as_written: Callable[[Section], Iterable[Problem]] = lambda section: ()
