"""Who plays, and in which teams."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..classroom.account import Account, Choices
from ..classroom.granting import broken_wish, with_wishes
from ..classroom.moves import read_moves, with_moves
from ..classroom.needs import split_for_option, with_settings
from ..classroom.pupils import Pupil, read_name_option, with_handles
from ..classroom.roster import Roster, read_roster
from ..classroom.sections import read_sections
from ..classroom.teams import Teams, make_teams
from ..classroom.wishes import Wish, among, read_wishes
from ..problems import InputError, about_option
from ..sources import Source
from .option_groups import ClassOptions
from .results import Job


@dataclass(frozen=True)
class Players:
    roster: Roster  # of those who play today. It is empty if nobody is named or counted
    classes: Mapping[str, Sequence[Pupil]] = field(default_factory=dict)  # if each has a pack
    wishes: Sequence[Wish] = ()
    moves: Mapping[Pupil, str] = field(default_factory=dict)


def read_players(
    options: ClassOptions, job: Job, own_copies: Sequence[str] = (), each_class: bool = False
) -> Players:
    """`own_copies` are the values of the option "for"."""
    if options.roster:
        roster, classes = _read_list(options.roster, options, each_class, job)
    elif options.name:
        roster, classes = Roster(with_handles(list(map(read_name_option, options.name)))), {}
    else:
        return Players(Roster((Pupil(""),) * (options.players or options.team_size or 0)))
    chosen = {pupil.handle for pupils in classes.values() for pupil in pupils}
    job.settled.account = roster.account
    job.settled.pupils = [one for one in roster.pupils if not classes or one.handle in chosen]
    if own_copies:
        roster = _with_needs(roster, own_copies)
    wishes, moves = [], {}
    if options.apart or options.together or options.move:
        wishes = read_wishes(options.apart, options.together, roster.register)
        moves = read_moves(options.move, roster.register)
    if options.absent:
        roster = roster.without_absent(options.absent)
        job.settled.account = roster.account
    if classes:
        roster = Roster(tuple(one for one in roster.pupils if one.handle in chosen), roster.account)
    present = {pupil.handle: pupil for pupil in roster.pupils}
    by_class = {
        name: [present[pupil.handle] for pupil in pupils if pupil.handle in present]
        for name, pupils in classes.items()
    }
    _refuse_wishes_across_classes(among(wishes, set(roster.pupils)), by_class)
    return Players(roster, by_class, wishes, moves)


def _read_list(
    file: Source, options: ClassOptions, each_class: bool, job: Job
) -> tuple[Roster, Mapping[str, Sequence[Pupil]]]:
    choices = Choices(
        options.encoding,
        options.tab,
        options.header_row,
        options.name_column,
        options.name_order,
        tuple(filter(None, options.class_)),
    )
    job.settled.account = account = Account(file.name)
    with about_option("roster"):
        sections = read_sections(file, choices, account) if each_class else None
        roster = sections.everyone if sections else read_roster(file, choices, account)
    if account.encoding:
        job.note_unused(options.given("tab"), "the class list is not a workbook")
    else:
        job.note_unused(options.given("encoding"), "the class list is a workbook")
    return roster, sections.by_name if sections else {}


def _with_needs(roster: Roster, texts: Sequence[str]) -> Roster:
    needs = {pupil: pupil.needs for pupil in roster.pupils}
    for name, settings in map(split_for_option, texts):
        pupil = roster.register.find(name, "for")
        needs[pupil] = with_settings(needs[pupil], settings)
    return Roster(tuple(replace(pupil, needs=needs[pupil]) for pupil in needs), roster.account)


def _refuse_wishes_across_classes(
    wishes: Sequence[Wish], classes: Mapping[str, Sequence[Pupil]]
) -> None:
    everyone_in = [set(pupils) for pupils in classes.values()]
    for wish in wishes:
        is_in_one = any(pupils.issuperset(wish.pupils) for pupils in everyone_in)
        if classes and wish.kind == "together" and not is_in_one:
            message = f"this wish cannot hold, since they are in different classes: {wish}."
            raise InputError(f"{message} Drop it.", wish.place)


def split_into_teams(
    players: Players,
    pupils: Sequence[Pupil],
    size: int | None,
    seed: int,
    job: Job,
    one_sheet: range = range(0),
    class_name: str = "",
) -> Teams:
    """The teams of `pupils`, who are all of the players or one class of them."""
    with about_option("team_size"):
        split = job.settled.teams[class_name] = make_teams(pupils, size, seed, one_sheet)
    present = set(pupils) if players.wishes or players.moves else set()
    if wishes := among(players.wishes, present):
        split = job.settled.teams[class_name] = with_wishes(split, wishes)
    if moves := {pupil: team for pupil, team in players.moves.items() if pupil in present}:
        split = job.settled.teams[class_name] = with_moves(split, moves)
        if wish := broken_wish(split.teams, wishes):
            note = f"The moves would break a wish, so pupils are swapped to keep it: {wish}."
            last_moved = replace(split, fixed=frozenset(list(moves)[-1:]))
            with about_option("move"):
                split = replace(with_wishes(last_moved, wishes), notes=(*split.notes, note))
            job.settled.teams[class_name] = split
    return split
