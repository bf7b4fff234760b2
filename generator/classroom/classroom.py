"""A class, with all that its teacher has said of it. A list, options and the page fill it in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..phrases import listed
from ..problems import Place, quote
from .pupils import Pupil, printed_names

ConstraintKind = Literal["apart", "together"]
CONSTRAINT_KINDS: tuple[ConstraintKind, ...] = ("apart", "together")


class Constraint(NamedTuple):
    """Pupils who are all in one team, or of whom no two are."""

    kind: ConstraintKind
    pupils: tuple[str, ...]  # their identities
    place: Place  # where it was asked for

    def in_words(self, names: Mapping[str, str]) -> str:
        return f"{listed([quote(names[identity]) for identity in self.pupils])} {self.kind}"


@dataclass(frozen=True)
class Classroom:
    pupils: tuple[Pupil, ...] = ()  # with those who are away
    constraints: tuple[Constraint, ...] = ()
    moves: Mapping[str, str] = field(default_factory=dict)  # by identity: a team's name or number
    class_word: str = "Class"  # what the list calls a class, such as "Period"
    seats_kept: frozenset[str] = frozenset()  # who is away, and leaves a gap in her team

    @classmethod
    def of_unnamed(cls, count: int) -> "Classroom":
        return cls(tuple(Pupil(f"player {number}", "") for number in range(1, count + 1)))

    @cached_property
    def present(self) -> tuple[Pupil, ...]:
        return tuple(pupil for pupil in self.pupils if not pupil.is_away)

    @property
    def has_own_teams(self) -> bool:
        return any(pupil.team or pupil.group for pupil in self.present)

    @cached_property
    def printed_names(self) -> Mapping[str, str]:
        """By identity. A pupil's is the same whoever is away."""
        return printed_names(self.pupils)

    def with_present(self, identities: Collection[str]) -> "Classroom":
        pupils = (
            replace(one, is_away=False) if one.identity in identities else one
            for one in self.pupils
        )
        return replace(self, pupils=tuple(pupils))

    def constraints_today(self) -> list[Constraint]:
        """What is left of them among those who are present."""
        present = {pupil.identity for pupil in self.present}
        narrowed = [
            constraint._replace(pupils=tuple(one for one in constraint.pupils if one in present))
            for constraint in self.constraints
        ]
        return [constraint for constraint in narrowed if len(constraint.pupils) > 1]

    def title_of(self, class_name: str) -> str:
        """A bare number says nothing on a page, so a Period of 1 is "Period 1"."""
        return f"{self.class_word} {class_name}" if class_name.isdecimal() else class_name
