"""Reading a class list: its pupils, and the account of how they were found."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from .. import limits
from ..phrases import counted
from ..problems import InputError, Place, quote
from ..sources import Source
from .account import ABSENT, IN_ANOTHER_CLASS, Account, Choices, Skipped
from .classes import doubt_several_classes, of_classes
from .encodings import Decoded, decode_list
from .entries import read_entries
from .grids import Grid, text_grid
from .identity import merged, untrusted_ids
from .layouts import read_table
from .naming import make_pupils
from .pupils import Pupil, with_handles
from .register import Register
from .roles import with_roles_beside, without_adults, without_leavers
from .strays import rough_count, without_strays
from .tabs import choose_tabs
from .workbooks import is_workbook, read_tabs


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    account: Account = field(default_factory=Account)

    @cached_property
    def register(self) -> Register:
        return Register(self.pupils)

    def without_absent(self, names: Sequence[str]) -> "Roster":
        absent = dict.fromkeys(self.register.find(name, "absent") for name in names)
        present = tuple(pupil for pupil in self.pupils if pupil not in absent)
        if not present:
            raise InputError("nobody is left to play.", Place.of_option("absent"))
        lines = [pupil.line for pupil in absent]
        gone = set(lines) - {pupil.line for pupil in present}
        skipped = [*self.account.skipped, *(Skipped(line, ABSENT) for line in lines)]
        doubts = [doubt for doubt in self.account.doubts if doubt.line not in gone]
        return Roster(present, _in_order(replace(self.account, skipped=skipped, doubts=doubts)))


def read_roster(file: Source, choices: Choices, account: Account | None = None) -> Roster:
    """The pupils in a class list. Raises InputError if it has none, or too many.

    An `account` that is passed in shows how far the reading got, even then.
    """
    data, account = file.read(limits.ROSTER_BYTES), account or Account(file.name)
    if is_workbook(data):
        pupils = _read_workbook(data, file, choices, account)
    else:
        decoded = decode_list(data, file.name, choices.encoding)
        account.encoding = decoded.encoding
        pupils = _read_grid(text_grid(decoded.text, file.name), file, choices, account)
        _doubt_encoding(decoded, pupils, account)
    _check_count(len(pupils), account)
    if not pupils:
        raise _no_pupils_error(account)
    return Roster(with_handles(pupils), _in_order(account))


def _read_workbook(data: bytes, file: Source, choices: Choices, account: Account) -> list[Pupil]:
    (first, *others), choices = choose_tabs(read_tabs(data, file.name), choices, account)
    account.tab = first.tab
    pupils = _read_grid(first, file, choices, account)
    for tab in others:
        own, where = Account(f"{file.name}, tab {tab.tab}"), f"in tab {quote(tab.tab or '')}"
        pupils += _read_grid(tab, file, choices, own)
        account.tab = f"{account.tab}, {tab.tab}"
        for row in own.skipped:
            account.skip(row.line, f"{row.reason}, {where}")
        for doubt in own.doubts:
            account.doubt(doubt.line, f"{where}, {doubt.message}")
    return pupils


def _read_grid(grid: Grid, file: Source, choices: Choices, account: Account) -> list[Pupil]:
    table = read_table(grid, choices, account)
    entries = with_roles_beside(read_entries(table, account), file, account)
    entries = without_leavers(without_adults(entries, account), account)
    # Judging each name takes a while, so a list that is plainly too long is refused first.
    _check_count(rough_count(entries), account)
    entries = without_strays(entries, table, choices, account)
    pupils = make_pupils(entries, table.header, choices, account)
    untrusted = untrusted_ids(pupils, account)
    if choices.classes and pupils:
        pupils = of_classes(pupils, choices.classes, account)
    pupils = _without_hidden(pupils, grid, account)
    if not choices.classes:
        doubt_several_classes(pupils, account)
    elsewhere = {row.line for row in account.skipped if row.reason == IN_ANOTHER_CLASS}
    account.doubts = [doubt for doubt in account.doubts if doubt.line not in elsewhere]
    return merged(pupils, untrusted, account)


def _check_count(players: int, account: Account) -> None:
    if players > limits.PLAYERS:
        message = f"this roster is over the limit of {limits.PLAYERS:,} players. Split it up."
        raise InputError(message, account.place())


def _without_hidden(pupils: list[Pupil], grid: Grid, account: Account) -> list[Pupil]:
    """A filter hides rows. They are read only if the chosen class has no others."""
    hidden_lines = {row.line for row in grid.rows if row.is_hidden}
    hidden = [pupil for pupil in pupils if pupil.line in hidden_lines]
    if not hidden or len(hidden) == len(pupils):
        return pupils
    for pupil in hidden:
        account.skip(pupil.line, "a hidden row")
    message = f"the workbook hides {counted(len(hidden), 'pupil')}, who will not play."
    account.doubt(None, f"{message} If that is wrong, show the hidden rows and save it.")
    return [pupil for pupil in pupils if pupil.line not in hidden_lines]


def _doubt_encoding(decoded: Decoded, pupils: list[Pupil], account: Account) -> None:
    """It shows a name that the encoding decides, since only the teacher knows how that is spelt."""
    decided = [pupil for pupil in pupils if not pupil.name.isascii()]
    for pupil in decided:
        if pupil.line in decoded.bad_lines:
            message = f"this line is not in UTF-8, and is read as {quote(pupil.name)}."
            account.doubt(pupil.line, f"{message} If that is wrong, retype it or use `encoding`.")
    if decided and decoded.runner_up and not decoded.is_sure:
        pupil = max(decided, key=lambda pupil: sum(not letter.isascii() for letter in pupil.name))
        account.doubt(
            pupil.line,
            f"the file is read as {decoded.encoding}, which makes this name {quote(pupil.name)}. "
            f"If that is wrong, try `encoding={decoded.runner_up}`, or save it as UTF-8.",
        )


def _no_pupils_error(account: Account) -> InputError:
    if not account.skipped:
        message = "there are no pupils in this file. Write one name a line."
        return InputError(message, account.place())
    last = account.skipped[-1]
    return InputError(
        f"there are no pupils in this file: every row is skipped (line {last.line}: {last.reason})."
        " Write one name a line, or choose the names with `name_column` or `header_row`.",
        account.place(),
    )


def _in_order(account: Account) -> Account:
    return replace(
        account,
        skipped=sorted(account.skipped, key=lambda row: row.line or 0),
        doubts=sorted(dict.fromkeys(account.doubts), key=lambda doubt: doubt.line or 0),
    )
