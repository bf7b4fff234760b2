"""Finding the pupil whom a typed name means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..problems import InputError, Place, nearest, quote
from ..user_text import tidy
from .pupils import Pupil, printed_names

_MOST_OFFERED = 10
_NUMBERED = re.compile(r"(.*) \(([1-9]\d{0,5})\)")  # the second of two alike is "Sam L. (2)"


class Register:
    def __init__(self, pupils: Iterable[Pupil]) -> None:
        self.pupils = list({pupil.identity: pupil for pupil in pupils}.values())
        self.printed_names = printed_names(self.pupils)
        self._by_name: dict[str, list[Pupil]] = defaultdict(list)
        self._by_word: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            for name in {_folded(pupil.name), _folded(self._printed(pupil)), _folded(pupil.id)}:
                self._by_name[name].append(pupil)
            for word in set(_words_of(pupil)):
                self._by_word[word].append(pupil)

    def find(self, name: str, place: Place) -> Pupil:
        """By her name as it is printed, her full name or her ID; failing those, by its words."""
        found = self._by_name.get(_folded(name) or "?", [])
        printed = [pupil for pupil in found if _folded(self._printed(pupil)) == _folded(name)]
        found = printed or found or self._with_words(_folded(name))
        if len(found) == 1:
            return found[0]
        if found:
            choices = ", ".join(quote(self._printed(pupil)) for pupil in found[:_MOST_OFFERED])
            fix = f"fits more than one pupil. Use one of: {choices}."
        else:
            names = [pupil.name for pupil in self.pupils]
            match = nearest(name, [*names, *(one.split()[0] for one in names)])
            hint = f'Did you mean "{match}"?' if match else "Check it."
            fix = f"is not on the class list. {hint}"
        raise InputError(f"{quote(name)} {fix}", place)

    def _printed(self, pupil: Pupil) -> str:
        return self.printed_names[pupil.identity]

    def _with_words(self, name: str) -> list[Pupil]:
        """Those whose names start with these words, or else whose given names have the first."""
        if numbered := _NUMBERED.fullmatch(name):
            return self._with_words(numbered[1])[int(numbered[2]) - 1 : int(numbered[2])]
        surname, comma, given = name.partition(",")
        words = (f"{given} {surname}" if comma else name).split()
        bearers = self._by_word.get(words[0], []) if words else []
        fitting = [pupil for pupil in bearers if _has_all(_words_of(pupil), words)]
        starting = [pupil for pupil in fitting if _words_of(pupil)[0] == words[0]]
        return starting or [
            pupil
            for pupil in fitting
            if len(words) > 1 or name not in _folded(pupil.family).split()
        ]


def _folded(name: str) -> str:
    return tidy(name).casefold().replace("’", "'")


def _words_of(pupil: Pupil) -> list[str]:
    return _folded(f"{pupil.given} {pupil.family} {pupil.print_name}").split()


def _has_all(words: Sequence[str], wanted: Sequence[str]) -> bool:
    """ "Ma." stands for any word that starts so."""
    return all(
        one in words or (one.endswith(".") and any(word.startswith(one[:-1]) for word in words))
        for one in wanted
    )
