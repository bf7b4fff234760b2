"""The keys of a press-your-luck rule file."""

from collections import Counter
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from ... import limits
from ...rulefile.nodes import spelling
from ...rulefile.values import (
    Flag,
    Label,
    Model,
    Name,
    OrEmpty,
    OrNone,
    is_no,
    is_yes,
    one_of,
    whole,
)
from ..rules import OLDEST, Rules

MOST_DICE = 8
FACES = range(1, 7)

Effect = Literal["ends_turn", "passes_on", "not_for_opening", "wins", "busts"]
SixSidedFace = Annotated[int, whole(1, 6)]
Points = Annotated[int, whole(0, limits.POINTS)]
Banked = Annotated[int, whole(0, 1_000 * limits.POINTS)]
Money = Annotated[int, whole(-limits.POINTS, limits.POINTS)]
Count = Annotated[int, whole(0, 20)]
DiceFaces = Annotated[tuple[SixSidedFace, ...], Field(max_length=MOST_DICE)]
PointsByFace = Annotated[
    dict[SixSidedFace, Points],
    BeforeValidator(lambda value: dict.fromkeys(FACES, 0) if is_no(value) else value),
]


def _flat_table(value: object) -> object:
    """Both `flat: {4: 1000}` and `{4: 1000}` are the table, and one can be laid over the other."""
    if not isinstance(value, dict):
        return value
    table: dict[object, object] = {}
    for key, points in value.items():
        is_flat = spelling(str(key)) == "flat" and isinstance(points, dict)
        table.update(points if is_flat else {key: points})
    return table


_FlatTable = dict[Annotated[int, whole(4, MOST_DICE)], Points]
MoreAlike = Annotated[
    Annotated[Literal["double", "add", "none"], one_of("double", "add", "none"), Tag("<word>")]
    | Annotated[
        _FlatTable,
        BeforeValidator(
            _flat_table, json_schema_input_type=_FlatTable | dict[Literal["flat"], _FlatTable]
        ),
        Tag("<flat>"),
    ],
    Discriminator(lambda value: "<flat>" if isinstance(value, dict) else "<word>"),
]


class Combination(Model):
    """Dice that score together."""

    name: Label
    """What it is called."""
    dice: DiceFaces = ()
    """Its exact dice."""
    groups: Annotated[tuple[Annotated[int, whole(1, MOST_DICE)], ...], Field(max_length=6)] = ()
    """Or its sizes of groups of different faces: [3, 2] is a full house."""
    points: Points = 0
    """What it scores. One that busts needs none."""
    triple_plus: Annotated[Points | None, OrNone] = None
    """In place of points: it scores what its three alike would, and this many more."""
    effects: Annotated[
        tuple[Annotated[Effect, one_of(*get_args(Effect))], ...],
        BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value),
        OrEmpty,
    ] = ()
    """Any of ends_turn, passes_on, not_for_opening and wins; or busts alone."""

    @model_validator(mode="after")
    def _has_one_shape(self) -> "Combination":
        if bool(self.dice) == bool(self.groups):
            raise ValueError('give either "dice: [1, 2, 3, 4, 5]" or "groups: [3, 2]".')
        return self

    @model_validator(mode="after")
    def _has_one_value(self) -> "Combination":
        if self.busts and set(self.effects) != {"busts"}:
            raise ValueError('a bust can do nothing else. Write "effects: [busts]".')
        if self.triple_plus is None:
            if not (self.points or self.busts):
                raise ValueError(
                    'say what it scores: "points: 500", "triple_plus: 250" or "effects: [busts]".'
                )
        elif self.points:
            raise ValueError('give either "points" or "triple_plus", not both.')
        elif [*self.groups, *Counter(self.dice).values()].count(3) != 1:
            raise ValueError(
                '"triple_plus" needs just one set of three alike, as in "groups: [3, 2]". '
                'For other dice, give "points".'
            )
        return self

    @property
    def busts(self) -> bool:
        return "busts" in self.effects

    @property
    def size(self) -> int:
        return len(self.dice) + sum(self.groups)


class Scoring(Model):
    """The scoring table."""

    singles: PointsByFace = {}
    """Points for one die, by face. 0 takes a face out."""
    three_alike: PointsByFace = {}
    """Points for three of a face."""
    more_alike: MoreAlike = "none"
    """Four or more alike: double, add, none, or flat: {4: 1000, 5: 2000}."""
    combinations: Annotated[
        tuple[Combination, ...], Field(max_length=limits.COMBINATIONS), OrEmpty
    ] = ()
    """Straights, full houses and the like, in place of the inherited ones."""
    more_combinations: Annotated[
        tuple[Combination, ...], Field(max_length=limits.COMBINATIONS), OrEmpty
    ] = ()
    """Combinations to add to the inherited ones."""
    nothing: Points = 0
    """Points for a throw of all the dice in which none scores."""

    @property
    def all_combinations(self) -> tuple[Combination, ...]:
        added = [
            one for one in dict.fromkeys(self.more_combinations) if one not in self.combinations
        ]
        return (*self.combinations, *added)


class BustStreak(Model):
    """A penalty for busts in a row."""

    busts: Annotated[int, whole(1, 20)]
    """How many in a row."""
    penalty: Points
    """The points taken off the banked score."""


class _HouseRule(Model):
    short_form = "boolean"

    @classmethod
    def spell_out(cls, data: object) -> object:
        return {} if is_yes(data) else data


class Mulligans(_HouseRule):
    """Second tries for children."""

    most: Count = 6
    """How many the youngest have."""
    until_age: Annotated[int, whole(0, OLDEST)] = 6
    """The last age with that many. Each year after it has one fewer."""
    when: Annotated[Literal["any_time", "one_die"], one_of("any_time", "one_die")] = "any_time"
    """any_time, or one_die for only when one die was thrown."""
    tokens: Annotated[Literal["chips", "sweets"], one_of("chips", "sweets")] = "chips"
    """chips, which are crossed off on the pad, or sweets that are eaten when used."""
    leftovers: Annotated[Literal["kept", "to_winner"], one_of("kept", "to_winner")] = "kept"
    """Whether those left at the end are kept or go to_winner."""

    def for_age(self, age: int | None) -> int:
        if age is None:
            return 0
        years_over = max(0, age - self.until_age)
        return max(0, self.most - years_over)


class Pot(_HouseRule):
    """Playing for a pot, for adults."""

    bust_fee: Annotated[int, whole(1, limits.POINTS)] = 1
    """What each bust pays in."""
    bets: Flag = True
    """Whether players may bet on a throw of one die."""


class ExampleThrow(Model):
    """One throw in an example of play."""

    player: Name
    """Who throws."""
    build: Flag = False
    """Whether they take the passed dice."""
    bets: dict[Name, Annotated[int, whole(1, limits.POINTS)]] = {}
    """The stakes on this throw, by player."""
    roll: DiceFaces
    """The dice as they fell."""
    mulligan: Flag = False
    """Whether the throw is taken back with a mulligan."""
    keep: DiceFaces = ()
    """The dice that are kept."""
    then: Annotated[Literal["bank", "roll"] | None, one_of("bank", "roll")] = None
    """bank or roll."""


class PressLuckExample(Model):
    """One throw with its points, or a stretch of play with how it ends."""

    roll: DiceFaces = ()
    """The dice of one throw."""
    points: Banked | None = None
    """Its best value."""
    players: Annotated[dict[Name, Banked], Field(max_length=8)] = {}
    """Banked scores in order of play; 0 is not on the board."""
    ages: dict[Name, Annotated[int, whole(0, OLDEST)]] = {}
    """The children's ages."""
    throws: Annotated[tuple[ExampleThrow, ...], Field(max_length=limits.ROUNDS)] = ()
    """The throws, in order."""
    scores: dict[Name, Banked] = {}
    """Banked scores at the end."""
    winner: Annotated[Name | None, OrNone] = None
    """Who has won, if the game has ended."""
    mulligans_left: dict[Name, Points] = {}
    """Mulligans held at the end."""
    sweets_eaten: dict[Name, Points] = {}
    """Sweets eaten by the end."""
    money: dict[Name, Money] = {}
    """What each player has won or, with a minus, lost."""
    pot: Money | None = None
    """What is in the pot at the end."""


class PressLuckRules(Rules):
    """A game like Ten Thousand."""

    dice: Annotated[int, whole(2, MOST_DICE)] = 5
    """How many six-sided dice there are."""
    scoring: Scoring
    """What the dice of one throw are worth."""
    opening_score: Points = 0
    """The least that a player's first bank may be."""
    minimum_bank: Points = 0
    """The least that any bank may be."""
    all_dice_scored: Annotated[
        Literal["must_roll", "may_roll"], one_of("must_roll", "may_roll")
    ] = "may_roll"
    """Whether a player whose dice have all scored must_roll them again, or may_roll or bank."""
    building: Flag = False
    """Whether the next player may go on with the dice and points of a banked turn."""
    build_before_opening: Flag = False
    """Whether a player who is not on the board may build."""
    target: Annotated[int, whole(1, limits.POINTS)] = 10_000
    """The score to play to."""
    finish: Annotated[Literal["over", "reach", "exact"], one_of("over", "reach", "exact")] = "reach"
    """Whether the winner goes over the target, may just reach it, or must be exact."""
    pass_by: Points = 500
    """In an exact game, passed dice worth this much go past players who need less. 0 is never."""
    final_round: Flag = False
    """Whether the others have one more turn when someone finishes."""
    bust_streak: Annotated[BustStreak | None, OrNone] = None
    """A penalty for busts in a row, or none."""
    mulligans: Annotated[Mulligans | None, OrNone] = None
    """Second tries for children, or none."""
    pot: Annotated[Pot | None, OrNone] = None
    """A pot with fees and bets, or none."""
    examples: Annotated[
        tuple[PressLuckExample, ...], Field(max_length=limits.EXAMPLES), OrEmpty
    ] = ()
    """Worked examples, which check replays."""

    def mulligans_for(self, age: int | None) -> int:
        return self.mulligans.for_age(age) if self.mulligans else 0

    def features(self) -> dict[str, bool]:
        return {
            "building": self.building,
            "opening_score": self.opening_score > 0,
            "must_roll": self.all_dice_scored == "must_roll",
            "exact": self.finish == "exact",
            "final_round": self.final_round and self.finish != "exact",
            "bust_streak": self.bust_streak is not None,
            "mulligans": self.mulligans is not None,
            "pot": self.pot is not None,
        }
