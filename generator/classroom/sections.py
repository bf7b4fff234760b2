"""Reading a list of several classes as a list for each."""

from dataclasses import replace
from typing import NamedTuple

from .. import limits
from ..phrases import counted
from ..problems import InputError, Place, quote
from ..sources import Source
from .account import IN_ANOTHER_CLASS, Account, Choices
from .classes import matching, not_one_class_error
from .pupils import Pupil, with_handles
from .roster import Roster, read_roster

_PLACE = Place.of_option("each_class")


class Sections(NamedTuple):
    everyone: Roster  # of every class, once each, with one account of the whole list
    by_name: dict[str, tuple[Pupil, ...]]


def read_sections(file: Source, choices: Choices, account: Account) -> Sections:
    """Each class is read just as it would be if it were the only one asked for."""
    whole = read_roster(file, replace(choices, classes=()), account)
    names = account.sections
    if not names:
        message = "the list names no classes. Give it a Class column, or a tab for each class."
        raise InputError(message, _PLACE)
    wanted = [_section_called(name, names) for name in choices.classes] or names
    if len(wanted) > limits.CLASSES:
        message = f"{len(wanted):,} classes are over the limit of {limits.CLASSES}."
        raise InputError(f"{message} Choose some with `class`.", _PLACE)
    # The others are read too, so that a wish about them is not taken for a slip.
    names = names if len(names) <= limits.CLASSES else wanted
    rosters = {name: read_roster(file, replace(choices, classes=(name,))) for name in names}

    # A pupil who is in two classes is one pupil, with one handle among them all.
    keys = {
        name: [_key(pupil, roster.account) for pupil in roster.pupils]
        for name, roster in rosters.items()
    }
    found = {
        key: pupil
        for name, roster in rosters.items()
        for key, pupil in zip(keys[name], roster.pupils, strict=True)
    }
    pupils = dict(zip(found, with_handles(list(found.values())), strict=True))
    by_name = {name: tuple(pupils[key] for key in keys[name]) for name in wanted}
    joint = _joint_account(account, {name: rosters[name] for name in wanted})
    if not choices.classes and account.sections is account.all_classes:
        _doubt_classless(whole, joint)
    return Sections(Roster(tuple(pupils.values()), joint), by_name)


def _section_called(wanted: str, names: list[str]) -> str:
    found = matching(wanted, names)
    if len(found) != 1:
        raise not_one_class_error(wanted, found, names)
    return found[0]


def _key(pupil: Pupil, account: Account) -> tuple[object, ...]:
    """A line can hold several pupils, and even two of one name."""
    number = pupil.handle.rpartition(" ")[2] if pupil.handle.endswith(")") else ""
    return account.tab, pupil.line, pupil.name, number


def _joint_account(whole: Account, rosters: dict[str, Roster]) -> Account:
    tabs = list(dict.fromkeys(roster.account.tab or "" for roster in rosters.values()))
    joint = replace(whole, tab=", ".join(tabs) or None, skipped=[], doubts=[])
    for roster in rosters.values():
        own = roster.account
        where = f"in tab {quote(own.tab or '')}, " if len(tabs) > 1 else ""
        for row in own.skipped:
            if row.reason != IN_ANOTHER_CLASS:
                joint.skip(row.line, where + row.reason)
        for doubt in own.doubts:
            joint.doubt(doubt.line, where + doubt.message)
    joint.skipped = list(dict.fromkeys(joint.skipped))
    joint.doubts = list(dict.fromkeys(joint.doubts))
    return joint


def _doubt_classless(whole: Roster, account: Account) -> None:
    if classless := [pupil for pupil in whole.pupils if not pupil.classes]:
        message = (
            f"no class is given for {counted(len(classless), 'pupil')}, who will be in no pack."
        )
        account.doubt(classless[0].line, f"{message} Fill in the Class column.")
