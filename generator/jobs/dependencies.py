"""Options that have a use only beside certain values of another option.

A job refuses or notes such an option. The browser page reads the same table to hide its control,
since it cannot wait for the engine.
"""

from typing import Literal, NamedTuple

from .base_request import Request


class Dependency(NamedTuple):
    options: tuple[str, ...]
    on: str
    needs: Literal["one of", "none of", "other than", "several", "nothing"]
    values: tuple[str, ...] = ()
    or_unset: bool = False  # whether it is also met if `on` is not given

    def unmet_in(self, request: Request) -> list[str]:
        """Those of the options that are given, and have no use."""
        value = getattr(request, self.on)
        chosen = value if isinstance(value, tuple) else (value,) if value else ()
        is_met = {
            "one of": any(one in self.values for one in chosen),
            "none of": all(one not in self.values for one in chosen),
            "other than": any(one not in self.values for one in chosen),
            "several": len(chosen) > 1,
            "nothing": not chosen,
        }[self.needs]
        return [] if is_met or (self.or_unset and not chosen) else request.given(*self.options)


QUESTION_OPTIONS = ("stage", "theme", "ages", "count", "week", "pick", "questions", "only_mine")
_CARD_OPTIONS = ("card_size", "backs", "nudge")
_ASKING = ("questions", "note-home")
_CHOOSING = tuple(option for option in QUESTION_OPTIONS if option != "ages")
_CHOOSING_BUT_THE_WEEK = tuple(option for option in _CHOOSING if option != "week")
_WITH_ONE_SIZE = ("record", "note-home", "certificate", "leader-record")

NEEDS_QUESTIONS = Dependency(_CHOOSING, "part", "one of", _ASKING, or_unset=True)
NEEDS_PARTS_BY_AGE = Dependency(
    ("ages",), "part", "one of", (*_ASKING, "calming", "feelings"), or_unset=True
)
NEEDS_QUESTION_CARDS = Dependency(("form",), "part", "one of", ("questions",), or_unset=True)
NEEDS_THE_DEBRIEF = Dependency(
    (*_CHOOSING_BUT_THE_WEEK, "form", "read_aloud"), "without", "none of", ("debrief",)
)
NEEDS_CARDS = Dependency(_CARD_OPTIONS, "part", "other than", _WITH_ONE_SIZE, or_unset=True)
NEEDS_CARD_FORM = Dependency(_CARD_OPTIONS, "form", "one of", ("cards",))
NEEDS_CARDS_TO_SPARE = Dependency(("read_aloud",), "form", "one of", ("cards",))
NEEDS_NO_SHEET = Dependency(("part", "form", *_CARD_OPTIONS), "sheet", "nothing")
NEEDS_TWO_SIDED_BACKS = Dependency(("nudge",), "backs", "one of", ("long-edge", "short-edge"))
NEEDS_PRACTICE = Dependency(("versions",), "practice", "other than")
NEEDS_SEVERAL_DICE = Dependency(("side_by_side",), "die", "several")

DEPENDENCIES = (
    NEEDS_QUESTIONS,
    NEEDS_PARTS_BY_AGE,
    NEEDS_QUESTION_CARDS,
    NEEDS_THE_DEBRIEF,
    NEEDS_CARDS,
    NEEDS_CARD_FORM,
    NEEDS_CARDS_TO_SPARE,
    NEEDS_NO_SHEET,
    NEEDS_TWO_SIDED_BACKS,
    NEEDS_PRACTICE,
    NEEDS_SEVERAL_DICE,
)
