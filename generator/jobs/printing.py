"""The requests for PDFs: which handouts each one gets, and what its file is called."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial, singledispatch

from .. import limits
from ..classroom.teams import Team
from ..documents import debrief, guide, practice, sheets
from ..documents.pack import Pack
from ..documents.typesetter import Look, Typesetter
from ..documents.views.shared import Lesson, Practice
from ..games.loading import Game
from ..pages.options import DeckOptions, Document, Handout, PageOptions, Preview
from ..problems import InputError, Place, quote
from ..reading import tidy
from ..reports import Report
from . import requests
from .advice import note_long_ladder, note_repeats, note_what_templates_leave_out
from .games import games_for, one_game
from .option_groups import CardOptions, ExerciseOptions, PrintRequest
from .paper import usual_paper
from .players import note_reading, read_players, split_into_teams
from .questions import choice_of_questions
from .results import Job, Result

_USUAL_CLASS = 25
_LONGEST_NAME = 60  # of a file, before its ending
_FARTHEST_NUDGE = 10  # millimetres
_NUDGE = re.compile(r"([-+]?\d?\.?\d+)(?:, ?([-+]?\d?\.?\d+))?")


@singledispatch
def print_documents(request: PrintRequest, job: Job) -> Result:
    raise TypeError(f"nothing prints a {type(request).__name__}")


@print_documents.register
def _worksheets(request: requests.WorksheetRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), _typesetter(request, job)
    teams = _teams(request, games, typesetter, job)
    originals = sheets.worksheets(typesetter, games, teams, request.games)
    if len(originals) * request.copies > limits.PAGES:
        message = f"that is over the limit of {limits.PAGES:,} pages."
        raise InputError(message, Place.of_option("copies"))
    note_long_ladder(typesetter, games, teams, job)
    copies = [sheet for sheet in originals for _ in range(request.copies)]
    return _one_file(typesetter, games, "worksheet", copies, job)


@print_documents.register
def _rule_cards(request: requests.RuleCardsRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), _typesetter(request, job)
    decks = [guide.rule_cards(typesetter, game, _deck_options(request)) for game in games]
    return _one_file(typesetter, games, "rule-cards", decks, job)


@print_documents.register
def _debrief(request: requests.DebriefRequest, job: Job) -> Result:
    game, typesetter = one_game(request.game, request), _typesetter(request, job)
    choice = choice_of_questions(request, game, typesetter, job)
    if request.sheet:
        sheet = debrief.reflection_sheet(typesetter, game, choice)
        return _one_file(typesetter, [game], "reflection", [sheet] * (request.copies or 1), job)
    handouts = []
    card_parts = [part for part in request.part if part != "record"]
    if card_parts or not request.part:
        cards = _deck_options(request)
        handouts.append(debrief.debrief_cards(typesetter, game, choice, card_parts, cards))
    if "record" in request.part:
        handouts += [debrief.record_sheet(typesetter, game)] * (request.copies or 1)
    return _one_file(typesetter, [game], "debrief", handouts, job)


@print_documents.register
def _practice(request: requests.PracticeRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    versions = practice.versions(game, _practice_wanted(request), request.seed)
    note_repeats(versions, job)
    each = [
        {"code": version.code, "questions": [one.as_data() for one in version.questions]}
        for version in versions
    ]
    report = Report({**each[0], "level": request.level, "versions": each})
    if request.only_data:
        for_pages = request.given(
            "copies", "paper", "text_size", "templates", "font", "colour", "school", "tagged"
        )
        job.note_unused(for_pages, "no PDF is made")
        return Result(report=report)
    typesetter = _typesetter(request, job)
    originals = [practice.practice_sheet(typesetter, game, version) for version in versions]
    result = _one_file(typesetter, [game], "practice", originals * request.copies, job)
    return replace(result, report=report)


@print_documents.register
def _answer_key(request: requests.AnswerKeyRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), _typesetter(request, job)
    keys: list[Handout] = []
    for game in games:
        versions = practice.versions(game, _practice_wanted(request), request.seed)
        keys += practice.answer_key(typesetter, game, versions)
    return _one_file(typesetter, games, "answer-key", keys, job)


@print_documents.register
def _guide(request: requests.GuideRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), _typesetter(request, job)
    guides = [guide.guide(typesetter, game) for game in games]
    return _one_file(typesetter, games, "guide", guides, job)


@print_documents.register
def _pack(request: requests.PackRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), _typesetter(request, job)
    if not request.says_who_plays:
        message = f"Printing for {_USUAL_CLASS} players. Give `players` or `roster` for your own."
        job.note(message, about="players")
        request = replace(request, players=_USUAL_CLASS)
    teams = _teams(request, games, typesetter, job)
    if len(teams) == 1 and len(games) > 1:
        job.note("With one team, only the first die is used.", about="die")
    if {"sheets", "spare", "leaderboard"} <= set(request.without):
        job.note_unused(request.given("games"), "no sheets and no leaderboard are printed")
    wanted = Practice(request.practice, versions=request.versions) if request.practice else None
    lesson = Lesson(request.without, wanted, request.games, request.two_sided)
    pack = Pack(typesetter, games, teams, lesson)
    note_repeats([version for some in pack.versions.values() for version in some], job)
    if "sheets" not in request.without:
        note_long_ladder(typesetter, games[: len(teams)], teams, job)
    documents = {"pupils.pdf": pack.pupils(), "teacher.pdf": pack.teacher()}
    return replace(_drawn(typesetter, documents, job), folder=_default_name(games, "pack"))


def _typesetter(request: PrintRequest, job: Job) -> Typesetter:
    paper = request.paper or usual_paper()
    page = PageOptions(paper, request.text_size, request.font, request.tagged)
    typesetter = Typesetter(
        page, Look(request.colour, tidy(request.school or "")), request.seed, request.templates
    )
    job.notes += typesetter.templates.notes
    return typesetter


def _teams(
    request: requests.WorksheetRequest | requests.PackRequest,
    games: Sequence[Game],
    typesetter: Typesetter,
    job: Job,
) -> Sequence[Team]:
    players, game = read_players(request, job), games[0]
    roster = players.roster
    if not roster.pupils:
        return ()
    note_reading(roster, job)
    typesetter.remember_names(roster.pupils)
    split = split_into_teams(
        players, request.team_size, typesetter.seed, job, game.family.one_sheet
    )
    if not game.facts.alone:
        for note in split.notes:
            job.note(note, about="team_size")
    count = len(split.teams)
    if (
        count > 1
        and game.changes.rounds
        and not request.one_side
        and len({one.length for one in games}) > 1
    ):
        job.note_unused(["rounds"], "teams with different dice all play the same number of rounds")
    if 1 < count < len(games):
        job.note(f"With {count} teams, only the first {count} dice are used.", about="die")
    return split.teams


def _deck_options(request: CardOptions) -> DeckOptions:
    nudge = (0.0, 0.0) if request.nudge is None else _read_nudge(request.nudge)
    return DeckOptions(request.card_size, request.copies, request.backs, nudge)


def _read_nudge(text: str) -> tuple[float, float]:
    if match := _NUDGE.fullmatch(text.strip()):
        right, down = float(match[1]), float(match[2] or 0)
        if max(abs(right), abs(down)) <= _FARTHEST_NUDGE:
            return right, down
    message = f"{quote(text)} is not a nudge. Write up to {_FARTHEST_NUDGE} mm each way: 1.5,-2."
    raise InputError(message, Place.of_option("nudge"))


def _practice_wanted(request: ExerciseOptions) -> Practice:
    return Practice(request.level, request.count, request.versions)


def _one_file(
    typesetter: Typesetter, games: Sequence[Game], kind: str, handouts: list[Handout], job: Job
) -> Result:
    name = _default_name(games, f"{kind}.pdf")
    return _drawn(typesetter, {name: typesetter.document(games[0], kind, handouts)}, job)


def _drawn(typesetter: Typesetter, documents: Mapping[str, Document], job: Job) -> Result:
    note_what_templates_leave_out(typesetter, documents.values(), job)
    if job.preview is not None:
        return Result(previews=_previews(typesetter, documents, job.preview))
    files = {
        name: typesetter.pdf(document, partial(job.progress, name) if job.progress else None)
        for name, document in documents.items()
    }
    return Result(files)


def _previews(
    typesetter: Typesetter, documents: Mapping[str, Document], wanted: range
) -> dict[str, Preview]:
    previews = {}
    for name, document in documents.items():
        previews[name] = preview = typesetter.preview(document, wanted)
        wanted = range(wanted.start - preview.pages, wanted.stop - preview.pages)
    return previews


def _default_name(games: Sequence[Game], ending: str) -> str:
    """A name that tells this rule set's files from another's."""
    dice = [(game.changes.die or "").replace("%", "percent") for game in games]
    words = re.findall(r"\w+", " ".join([games[0].name, *games[0].variants, *dice]))
    return f"{'-'.join(words)[:_LONGEST_NAME]}-{ending}".lstrip("-")
