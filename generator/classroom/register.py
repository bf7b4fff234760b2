"""Finding the pupil whom a typed name means."""

from collections import defaultdict
from collections.abc import Sequence

from ..problems import InputError, Place, nearest, quote
from ..reading import tidy
from .names import split_name
from .pupils import Pupil

_MOST_OFFERED = 10


class Register:
    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self._pupils = pupils
        self._by_name: dict[str, list[Pupil]] = defaultdict(list)
        self._by_first_word: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in pupils:
            for name in {pupil.name.casefold(), pupil.handle.casefold(), pupil.id.casefold()}:
                self._by_name[name].append(pupil)
            self._by_first_word[pupil.name.casefold().partition(" ")[0]].append(pupil)

    def find(self, name: str, option: str) -> Pupil:
        """The one pupil with this full name, handle or ID; failing that, this first name."""
        spellings = [tidy(name).casefold(), " ".join(split_name(tidy(name))).strip().casefold()]
        found = _under(spellings, self._by_name) or _under(spellings, self._by_first_word)
        exact = [pupil for pupil in found if pupil.handle.casefold() == spellings[0]]
        if len(found) == 1 or len(exact) == 1:
            return (exact or found)[0]
        if found:
            choices = ", ".join(quote(pupil.handle) for pupil in found[:_MOST_OFFERED])
            fix = f"fits more than one pupil. Use one of: {choices}."
        else:
            known = [text for pupil in self._pupils for text in (pupil.name, pupil.given)]
            match = nearest(name, known)
            fix = "is not on the roster. " + (f'Did you mean "{match}"?' if match else "Check it.")
        raise InputError(f"{quote(name)} {fix}", Place.of_option(option))


def _under(spellings: list[str], index: dict[str, list[Pupil]]) -> list[Pupil]:
    found = [pupil for spelling in spellings if spelling for pupil in index.get(spelling, ())]
    return list(dict.fromkeys(found))
