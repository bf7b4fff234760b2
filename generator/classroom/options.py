"""Filling in a class from options, in which pupils go by name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .. import limits
from ..language.languages import unknown_language_message
from ..practice_levels import DIFFICULTIES
from ..problems import InputError, Place, quote, suggest
from ..user_text import tidy
from .classroom import CONSTRAINT_KINDS, Classroom, Constraint
from .names import are_numbered, split_age
from .pupils import NO_NEEDS, TEXT_SIZES, Needs, Pupil, read_languages, read_text_size
from .register import Register


class PupilOptions(NamedTuple):
    absent: Sequence[str] = ()
    present: Sequence[str] = ()
    own_copies: Sequence[str] = ()  # "Ava:text-size=24"
    apart: Sequence[str] = ()  # "Ava+Ben"
    together: Sequence[str] = ()
    moves: Sequence[str] = ()  # "Ava:3"


def class_of_names(texts: Sequence[str]) -> Classroom:
    """Each is printed whole, just as it was typed, but for an age."""
    pupils, place, bare_ages = [], Place.of_option("name"), not are_numbered(texts)
    for number, text in enumerate(texts, start=1):
        name, age = split_age(tidy(text), bare_ages)
        if not name or re.search(r":\s*[-\d.,]*$", name):
            raise InputError('write a name, or a name and an age in years: "Mia:7".', place)
        pupils.append(Pupil(f"name {number}", name, print_name=name, place=place, age=age))
    return Classroom(tuple(pupils))


def with_options(classes: Mapping[str, Classroom], options: PupilOptions) -> dict[str, Classroom]:
    """A name must mean one pupil of all the classes."""
    if not any(options):
        return dict(classes)
    register = Register(pupil for classroom in classes.values() for pupil in classroom.pupils)
    is_away = {
        register.find(name, Place.of_option(option)).identity: option == "absent"
        for option, names in (("present", options.present), ("absent", options.absent))
        for name in names
    }
    own = _with_own_settings(options.own_copies, register)
    constraints = tuple(_constraints(options, register))
    moves = _moves(options.moves, register)

    def changed(pupil: Pupil) -> Pupil:
        away = is_away.get(pupil.identity, pupil.is_away)
        return replace(own.get(pupil.identity, pupil), is_away=away)

    return {
        name: replace(
            classroom,
            pupils=tuple(map(changed, classroom.pupils)),
            constraints=classroom.constraints + constraints,
            moves=moves,
        )
        for name, classroom in classes.items()
    }


def _constraints(options: PupilOptions, register: Register) -> Iterator[Constraint]:
    name_count = 0
    for kind, texts in zip(CONSTRAINT_KINDS, (options.apart, options.together), strict=True):
        place = Place.of_option(kind)
        for text in texts:
            names = [name.strip() for name in text.split("+") if name.strip()]
            if (name_count := name_count + len(names)) > limits.CONSTRAINT_NAMES:
                limit = f"{limits.CONSTRAINT_NAMES:,} names to keep apart or together"
                message = f"that is over the limit of {limit}. Give fewer."
                raise InputError(message, place)
            pupils = tuple(register.find(name, place).identity for name in names)
            if len(pupils) < 2 or len(set(pupils)) < len(pupils):
                message = f'{quote(text)} is not two or more different pupils. Write "Ava+Ben".'
                raise InputError(message, place)
            yield Constraint(kind, pupils, place)


def _moves(texts: Sequence[str], register: Register) -> dict[str, str]:
    moves: dict[str, str] = {}
    place = Place.of_option("move")
    for text in texts:
        name, _, team = map(tidy, text.partition(":"))
        if not name or not team:
            raise InputError(f'{quote(text)} is not a move. Write it like "Ava:3".', place)
        if moves.setdefault(register.find(name, place).identity, team) != team:
            raise InputError(f"{quote(name)} is moved to two teams. Keep one.", place)
    return moves


def _with_own_settings(texts: Sequence[str], register: Register) -> dict[str, Pupil]:
    """What the options say of a pupil adds up, and takes the place of what the list says."""
    asked: dict[Pupil, Pupil] = {}  # each with only what the options say
    place = Place.of_option("for")
    for text in texts:
        name, _, settings = map(tidy, text.rpartition(":"))
        if not name or "=" not in settings:
            raise InputError(f'{quote(text)} is not understood. Write "Ava:text-size=24".', place)
        pupil = register.find(name, place)
        for setting in re.split(r",(?=[^,]*=)", settings):  # "text-size=18,5" is one
            so_far = asked.get(pupil, replace(pupil, needs=NO_NEEDS))
            asked[pupil] = _with_setting(so_far, setting, place)
    return {
        pupil.identity: replace(
            new,
            needs=Needs(
                new.needs.text_size or pupil.needs.text_size,
                new.needs.languages or pupil.needs.languages,
            ),
        )
        for pupil, new in asked.items()
    }


def _with_setting(pupil: Pupil, setting: str, place: Place) -> Pupil:
    needs = pupil.needs
    key, _, value = map(str.strip, setting.partition("="))
    match key.casefold().replace("_", "-"):
        case "text-size":
            if size := read_text_size(value):
                return replace(pupil, needs=needs._replace(text_size=size))
            message = f"{quote(value)} is not a size. Use {TEXT_SIZES}."
        case "language":
            if languages := read_languages("+".join([*needs.languages, value])):
                return replace(pupil, needs=needs._replace(languages=languages))
            if read_languages(value):
                message = "a page holds two languages at most. Leave one out."
            else:
                message = f'{unknown_language_message(value)} For two, write "en+es".'
        case "difficulty":
            if value in map(str, DIFFICULTIES):
                return replace(pupil, difficulty=int(value))
            message = f"{quote(value)} is not a difficulty. Use 1, 2 or 3."
        case _:
            hint = suggest(key, ("text-size", "language", "difficulty"))
            message = f"{quote(key)} cannot be set. {hint}"
    raise InputError(message, place)
