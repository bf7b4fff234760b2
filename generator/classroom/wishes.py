"""A teacher's wishes about who is in a team with whom."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from .. import limits
from ..phrases import listed
from ..problems import InputError, Place, quote
from .pupils import Pupil
from .register import Register

WishKind = Literal["apart", "together"]


class Wish(NamedTuple):
    """Pupils who are all in one team, or of whom no two are."""

    kind: WishKind
    pupils: tuple[Pupil, ...]

    def __str__(self) -> str:
        return f"{listed([quote(pupil.handle) for pupil in self.pupils])} {self.kind}"

    @property
    def place(self) -> Place:
        return Place.of_option(self.kind)


def read_wishes(apart: Sequence[str], together: Sequence[str], register: Register) -> list[Wish]:
    """From texts such as "Ava+Ben"."""
    wishes, name_count = [], 0
    by_kind: dict[WishKind, Sequence[str]] = {"apart": apart, "together": together}
    for kind, texts in by_kind.items():
        place = Place.of_option(kind)
        for text in texts:
            names = [name for name in text.split("+") if name.strip()]
            if (name_count := name_count + len(names)) > limits.WISHES:
                message = f"the wishes are over the limit of {limits.WISHES:,} names. Give fewer."
                raise InputError(message, place)
            pupils = tuple(register.find(name.strip(), kind) for name in names)
            if len(pupils) < 2 or len(set(pupils)) < len(pupils):
                message = f'{quote(text)} is not two or more different pupils. Write "Ava+Ben".'
                raise InputError(message, place)
            wishes.append(Wish(kind, pupils))
    return wishes


def among(wishes: Sequence[Wish], present: Collection[Pupil]) -> list[Wish]:
    """What is left of the wishes when only these pupils play."""
    narrowed = [
        wish._replace(pupils=tuple(pupil for pupil in wish.pupils if pupil in present))
        for wish in wishes
    ]
    return [wish for wish in narrowed if len(wish.pupils) > 1]
