"""Who plays, and in which teams."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..classroom.classroom import Classroom
from ..classroom.corrections import with_corrections
from ..classroom.options import PupilOptions, class_of_names, with_options
from ..classroom.pupils import Pupil
from ..classroom.read_report import ABSENT, ReadReport
from ..classroom.teams.constraints import with_constraints
from ..classroom.teams.making import USUAL_TEAM, TeamChoice, Teams, make_teams, without
from ..classroom.teams.moves import with_moves
from ..classroom.teams.new_teams import new_teams, repeats_in_words
from ..language.scripts import other_script_notes
from ..problems import InputError, Place, about_option, quote
from ..sources import Source
from .option_groups import ClassOptions
from .results import Job


class Players(NamedTuple):
    classes: Mapping[str, Classroom]  # by name if each has a pack, or else the one, under ""
    report: ReadReport

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in _everyone_in(self.classes.values()) if not pupil.is_away]


def read_players(options: ClassOptions, job: Job, each_class: bool = False) -> Players:
    """The class is empty if nobody is named or counted."""
    report = ReadReport(options.roster.name if options.roster else "")
    if not (options.roster or options.name):
        count = options.players or options.team_size or USUAL_TEAM * (options.team_count or 0)
        return Players({"": Classroom.of_unnamed(count)}, report)
    job.details.read_report = report
    if options.roster:
        classes, wanted = _read_list(options.roster, options, each_class, report, job)
    else:
        classes, wanted = {"": class_of_names(options.name)}, [""]
    job.details.pupils = _everyone_in(classes[name] for name in wanted)
    job.details.constraints = [one for name in wanted for one in classes[name].constraints]
    about_pupils = PupilOptions(
        options.absent, options.present, options.for_, options.apart, options.together, options.move
    )
    classes = with_options(classes, about_pupils)
    for note in other_script_notes(" ".join(text.rpartition(":")[2] for text in options.for_)):
        job.note(note, Place.of_option("for"))
    with about_option("roster"):
        job.details.classes = {
            name: with_corrections(classes[name], name, options.corrections, report)
            for name in wanted
        }
    players = Players(job.details.classes, report)
    if not (present := players.present):
        place = Place.of_option("absent") if options.absent else report.place()
        raise InputError("everybody is away, so nobody is left to play.", place)
    away = [pupil.place for pupil in _everyone_in(players.classes.values()) if pupil.is_away]
    report.leave_out(away, (pupil.place for pupil in present), ABSENT)
    report.put_in_order()
    _refuse_together_across_classes(players)
    return players


def _everyone_in(classes: Iterable[Classroom]) -> list[Pupil]:
    return list({pupil.identity: pupil for one in classes for pupil in one.pupils}.values())


def _read_list(
    file: Source, options: ClassOptions, each_class: bool, report: ReadReport, job: Job
) -> tuple[Mapping[str, Classroom], list[str]]:
    # With chardet, these would add a twentieth to a run that has no class list.
    from ..classroom.reading.class_lists import read_class_list, read_each_class
    from ..classroom.reading.tables import Choices

    choices = Choices(
        options.encoding,
        options.tab,
        options.header_row,
        options.name_column,
        options.name_order,
        tuple(filter(None, options.class_)),
        options.corrections.columns,
        options.corrections.pupil_lines,
    )
    with about_option("roster"):
        if each_class:
            classes, wanted = read_each_class(file, choices, report)
        else:
            classes, wanted = {"": read_class_list(file, choices, report)}, [""]
    if report.encoding:
        job.note_unused(options.given("tab"), "the class list is not a workbook")
    elif not options.given("questions"):
        job.note_unused(options.given("encoding"), "the class list is a workbook")
    return classes, wanted


def _refuse_together_across_classes(players: Players) -> None:
    if len(players.classes) < 2:
        return
    classes = players.classes.values()
    constraints = dict.fromkeys(one for classroom in classes for one in classroom.constraints)
    school = Classroom(tuple(players.present), tuple(constraints))
    for constraint in school.constraints_today():
        is_in_one = any(set(constraint.pupils) <= one.printed_names.keys() for one in classes)
        if constraint.kind == "together" and not is_in_one:
            message = "this cannot be done, since they are in different classes"
            raise InputError(
                f"{message}: {constraint.in_words(school.printed_names)}. Drop it.",
                constraint.place,
            )


def team_choice(options: ClassOptions, seed: int, one_sheet: range = range(0)) -> TeamChoice:
    return TeamChoice(
        options.team_size,
        options.team_count,
        seed,
        one_sheet,
        options.new_teams,
        options.corrections.keeps_own_teams,
    )


def weeks_so_far(options: ClassOptions, choice: TeamChoice) -> list[TeamChoice]:
    """Outside a course, each earlier week is taken to have had today's options."""
    if not options.new_teams:
        return [choice]
    if not options.week:
        message = "this needs to know how many weeks came before. Add `week`."
        raise InputError(message, Place.of_option("new_teams"))
    return [choice] * options.week


def note_unused_week(options: ClassOptions, job: Job) -> None:
    """For a request that has no questions."""
    if not options.new_teams:
        job.note_unused(options.given("week"), "`new_teams` is not given")


def split_into_teams(
    classroom: Classroom, weeks: Sequence[TeamChoice], job: Job, class_name: str = ""
) -> Teams:
    """The teams of the last of these weeks."""
    so_far = job.details.teams  # kept at each step, so that the page can show them beside a problem
    seated = classroom.with_present(classroom.seats_kept)
    with about_option("team_size"):
        if weeks[-1].is_new or len(weeks) > 1:
            so_far[class_name] = new_teams(seated, weeks)
        else:
            so_far[class_name] = make_teams(seated, weeks[-1])
            so_far[class_name] = with_constraints(so_far[class_name], seated)
    with about_option("move"):
        so_far[class_name] = without(with_moves(so_far[class_name], seated), classroom.seats_kept)
    split, place = so_far[class_name], Place(class_name) if class_name else None
    if weeks[-1].is_new and len(weeks) > 1 and len(split.teams) > 1 and classroom.pupils[0].name:
        repeats = f"Week {len(weeks)}'s teams have {repeats_in_words(split, classroom)}."
        job.note(repeats, place, about="new_teams")
    leaves_gaps = weeks[-1].is_new or classroom.seats_kept
    if leaves_gaps and len(classroom.present) < len(classroom.pupils) and not classroom.moves:
        _note_who_is_alone(split, place, job)
    return split


def _note_who_is_alone(split: Teams, place: Place | None, job: Job) -> None:
    company = [team for team in split.teams if len(team.members) > 1]
    for team in split.teams:
        if company and len(team.members) == 1:
            name, smallest = team.members[0].shown, min(company, key=lambda one: len(one.members))
            fix = f"To join {smallest.label}, use `move` with {quote(f'{name}:{smallest.number}')}."
            job.note(f"{quote(name)} is alone in {team.label} today. {fix}", place, about="move")
