"""The keys of a collect rule file, and the pictures that could never be finished."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from ... import limits
from ...phrases import number
from ...problems import quote, suggest
from ...rulefile.values import Label, Model, Name, OrNone, one_of, whole
from ..die_keys import FaceValue
from ..family import Finding
from ..generic.rules import PlayedRules
from ..rules import PICTURE_NAMES


class Part(Model):
    """A part of the picture."""

    name: Label
    """What one of it is called."""
    face: FaceValue
    """The face of the die that draws it."""
    count: Annotated[int, whole(1, limits.PART_COUNT)] = 1
    """How many of it the picture has."""
    after: Annotated[Name | None, OrNone] = None
    """The name of a part that must be whole first."""
    picture: Annotated[Annotated[str, one_of(*PICTURE_NAMES)] | None, OrNone] = None
    """One of our pictures. With none, the sheet has a box for a drawing."""


class CollectRules(PlayedRules):
    """A game like Beetle."""

    parts: Annotated[tuple[Part, ...], Field(max_length=limits.PARTS)] = ()
    """Each is like {name: leg, face: 3, count: 6, after: body}."""

    def waits_for(self, part: Part) -> Part | None:
        wanted = (part.after or "").casefold()
        return next((other for other in self.parts if other.name.casefold() == wanted), None)

    def before(self, part: Part) -> list[Part]:
        """All that must be whole first, from the nearest. In a circle, that includes itself."""
        chain: list[Part] = []
        while (earlier := self.waits_for(chain[-1] if chain else part)) and earlier not in chain:
            chain.append(earlier)
        return chain

    def features(self) -> dict[str, bool]:
        return {"choices": False, "order": any(part.after for part in self.parts)}

    def own_texts(self) -> Sequence[str]:
        return [part.name for part in self.parts]


def check_rules(rules: CollectRules) -> Iterator[Finding]:
    def of_a_part(index: int, key: str, message: str) -> Finding:
        return Finding(["parts", index, key], message, ("die", "parts"))

    if not rules.parts:
        message = 'the picture has no parts. List them, as in "parts: [{name: body, face: 6}]".'
        yield Finding(["parts"], message, ("parts",))
    for index, part in enumerate(rules.parts):
        earlier, face = rules.parts[:index], number(part.face)
        if part.name.casefold() in [other.name.casefold() for other in earlier]:
            message = f'there is a part {quote(part.name)} already. Give that one a "count".'
            yield of_a_part(index, "name", message)
        if part.face not in rules.die.faces:
            message = f"a {rules.die.name} has no {face}, so nobody could draw {quote(part.name)}."
            yield of_a_part(index, "face", f"{message} Use another face, or another die.")
        elif rivals := [other.name for other in earlier if other.face == part.face]:
            message = f"{face} is the face for {quote(rivals[0])}. Give each part its own."
            yield of_a_part(index, "face", message)
        if part.after and not rules.waits_for(part):
            hint = suggest(part.after, [other.name for other in rules.parts])
            yield of_a_part(index, "after", f"there is no part {quote(part.after)}. {hint}")
        elif part in rules.before(part):
            message = f"{quote(part.name)} would wait for itself, so nobody could draw it."
            yield of_a_part(index, "after", f'{message} Take out an "after".')
