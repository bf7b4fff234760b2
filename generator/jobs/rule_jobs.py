"""The requests about rules: their scores and odds, and the writing and checking of rule files."""

from functools import singledispatch

from .. import bundled, limits
from ..games.loading import Changes, Game, load
from ..games.new_file import new_rule_file
from ..games.schema import schema
from ..phrases import counted
from ..problems import InputError, Problem, about_option
from ..reports import Report
from ..sources import Source
from . import requests
from .base_request import Request
from .course_files import find_course, open_course
from .games import games_for, one_game
from .option_groups import RuleOptions
from .options import GameInput, options_of
from .results import Job, Result

_RULE_OPTIONS = [option.name for option in options_of(RuleOptions)]


@singledispatch
def run_rule_job(request: Request, job: Job) -> Result:
    raise TypeError(f"nothing answers a {type(request).__name__}")


@run_rule_job.register
def _list_games(request: requests.ListRequest, job: Job) -> Result:
    games = {name: load(name, Changes()).rules for name in bundled.games()}
    rows = []
    for name, rules in sorted(games.items(), key=lambda game: game[1].ages):
        rows.append((name, f"Ages {rules.ages_in_words}, {rules.minutes} minutes: {rules.teaches}"))
        rows.append(("", rules.description))
        for variant_name, variant in rules.variants.items():
            if variant:
                rows.append((f"  --variant {variant_name}", variant.description))
    for name in bundled.courses():
        file, _ = open_course(name)
        assert file
        rows.append((f"course {name}", f"{len(file.options)} weeks: {file.course.title}"))
    return Result(report=Report({}, table=rows))


@run_rule_job.register
def _score(request: requests.ScoreRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    with about_option("numbers"):
        return Result(report=game.family.score(game.rules, request.numbers))


@run_rule_job.register
def _new_file(request: requests.NewRequest, job: Job) -> Result:
    if course := find_course(request.from_):
        job.note_unused(request.given(*_RULE_OPTIONS), "this is a course")
        return Result({request.file.name: course.read(limits.RULE_FILE_BYTES)})
    text = new_rule_file(one_game(request.from_, request, "from"), request.file)
    return Result({request.file.name: text.encode()})


@run_rule_job.register
def _check(request: requests.CheckRequest, job: Job) -> Result:
    lines: list[str] = []
    problems: list[Problem] = []
    for given in request.game:
        try:
            if course := find_course(given):
                from .courses import check_course  # which loads all that makes pages

                job.note_unused(request.given(*_RULE_OPTIONS), "this is a course")
                lines.append(f"{_as_given(given)}: {check_course(course, job)}")
                continue
            game = games_for(given, request)[0]
        except InputError as error:
            problems += error.problems
            continue
        for note in game.notes:
            job.note(f"note: {note.message}", note.place)
        line = f"{_as_given(given)}: OK. The rules can be played."
        if game.examples_checked:
            line += f" The engine agrees with its {counted(game.examples_checked, 'example')}."
        lines.append(line)
    return Result(report=Report({}, lines), problems=tuple(dict.fromkeys(problems)))


def _as_given(game: GameInput) -> str:
    return game.name if isinstance(game, Source | Game) else game


@run_rule_job.register
def _schema(request: requests.SchemaRequest, job: Job) -> Result:
    return Result(report=Report(schema()))
