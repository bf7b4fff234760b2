"""Filling in a class from the browser page's table, in which pupils go by their identities."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..problems import InputError, Place, quote
from ..user_text import tidy
from .classroom import Classroom, Constraint, ConstraintKind
from .names import is_east_asian
from .pupils import Needs, Pupil
from .read_report import NOT_A_PUPIL, ReadReport


@dataclass(frozen=True)
class PupilCorrection:
    """None keeps what the list says."""

    is_pupil: bool = True
    print_name: str | None = None
    age: str | None = None  # as it is typed
    is_away: bool | None = None
    keeps_seat: bool = False  # while she is away, so that nobody else changes team
    text_size: float | None = None  # 0 for the usual
    languages: tuple[str, ...] | None = None
    difficulty: int | None = None
    teams: Mapping[str, str] = field(default_factory=dict)  # where she is moved to, by class


@dataclass(frozen=True)
class Corrections:
    pupils: Mapping[str, PupilCorrection] = field(default_factory=dict)
    constraints: tuple[tuple[ConstraintKind, tuple[str, ...]], ...] = ()
    columns: Mapping[int, str] = field(default_factory=dict)  # from 0: a field, or "" for none
    pupil_lines: tuple[int, ...] = ()  # that were skipped, and are pupils after all
    given_names: bool = False  # print each name's first word, unless the list shows another
    keeps_own_teams: bool | None = None  # None: unless a team size or count is asked for


def with_corrections(
    classroom: Classroom, class_name: str, corrections: Corrections, report: ReadReport
) -> Classroom:
    """What is said of a pupil who is not in this class is passed over."""
    pupils, moves, seats_kept = [], dict(classroom.moves), set()
    for pupil in classroom.pupils:
        pupil = _by_given_name(pupil) if corrections.given_names else pupil
        if not (said := corrections.pupils.get(pupil.identity)):
            pupils.append(pupil)
            continue
        if not said.is_pupil or said.print_name:  # which settles any doubt about her name
            report.doubts[:] = [one for one in report.doubts if one.place != pupil.place]
        if not said.is_pupil:
            report.leave_out([pupil.place], (), NOT_A_PUPIL)
            continue
        pupils.append(_corrected(pupil, said))
        if class_name in said.teams:
            moves[pupil.identity] = said.teams[class_name]
        if said.is_away and said.keeps_seat:
            seats_kept.add(pupil.identity)
    asked = (Constraint(kind, who, Place.of_option(kind)) for kind, who in corrections.constraints)
    return replace(
        classroom,
        pupils=tuple(pupils),
        constraints=(*classroom.constraints, *asked),
        moves=moves,
        seats_kept=frozenset(seats_kept),
    )


def _by_given_name(pupil: Pupil) -> Pupil:
    if pupil.family or pupil.print_name not in ("", pupil.name) or is_east_asian(pupil.given):
        return pupil
    given, _, family = pupil.given.partition(" ")
    return replace(pupil, given=given, family=family, print_name="")


def _corrected(pupil: Pupil, said: PupilCorrection) -> Pupil:
    needs = Needs(
        pupil.needs.text_size if said.text_size is None else said.text_size or None,
        pupil.needs.languages if said.languages is None else said.languages,
    )
    return replace(
        pupil,
        print_name=tidy(said.print_name or "") or pupil.print_name,
        age=pupil.age if said.age is None else _age(tidy(said.age), pupil.place),
        is_away=pupil.is_away if said.is_away is None else said.is_away,
        needs=needs,
        difficulty=said.difficulty or pupil.difficulty,
    )


def _age(typed: str, place: Place) -> int | None:
    if typed and not (typed.isdecimal() and len(typed) <= 3):
        raise InputError(f"{quote(typed)} is not an age. Give it in whole years.", place)
    return int(typed) if typed else None
