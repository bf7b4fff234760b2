"""From documents to a result: their PDFs and default names, or else their previews."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from ..classroom.teams.making import Team
from ..documents.typesetter import Typesetter
from ..documents.views.base import Look
from ..games.loading import Game
from ..language.languages import ENGLISH, Language, find_code, language, language_choices
from ..language.scripts import other_script_notes
from ..pages.options import Document, Handout, PageOptions
from ..problems import InputError, Place, quote
from ..user_text import tidy
from .option_groups import PageRequest, RuleOptions
from .page_notes import note_what_templates_leave_out
from .paper import usual_paper
from .results import Job, Result
from .unprintable_names import leave_out_symbols

_LONGEST_NAME = 60  # of a file, before its ending


def typesetter_for(request: PageRequest, job: Job) -> Typesetter:
    languages = _languages(request.language)
    for note in other_script_notes(" ".join(request.language)):
        job.note(note, Place.of_option("language"))
    paper = request.paper or ("letter" if languages[0].code == "en-US" else usual_paper())
    page = PageOptions(paper, request.text_size, request.font, request.tagged)
    look = Look(request.colour, tidy(request.school or ""), languages=languages)
    typesetter = Typesetter(page, look, request.seed, request.templates)
    job.notes += typesetter.templates.notes
    leave_out_symbols([look.school], "school", typesetter, job)
    if isinstance(request, RuleOptions):
        leave_out_symbols(request.house_rule, "house_rule", typesetter, job)
    return typesetter


def _languages(wanted: Sequence[str]) -> tuple[Language, ...]:
    codes, place = [], Place.of_option("language")
    for one in wanted:
        if (code := find_code(one)) is None:
            choices = language_choices()
            raise InputError(f"there are no pages in {quote(one)}. Use {choices}.", place)
        codes.append(code)
    if len(set(codes)) > 2:
        message = "a page holds two languages at most. Give a pupil her own with `for`."
        raise InputError(message, place)
    return tuple(map(language, dict.fromkeys(codes))) or (ENGLISH,)


def single_pdf_result(
    typesetter: Typesetter,
    games: Sequence[Game],
    kind: str,
    handouts: list[Handout],
    job: Job,
    team: Team | None = None,
    ending: str = "",
) -> Result:
    job.notes += games[0].file.notes
    name = f"{default_name(games, kind, team)}{ending}.pdf"
    return result_from_documents(
        typesetter, {name: typesetter.document(games[0], kind, handouts)}, job
    )


def result_from_documents(
    typesetter: Typesetter, documents: Mapping[str, Document], job: Job
) -> Result:
    note_what_templates_leave_out(typesetter, documents.values(), job)
    markups = (one.markup for document in documents.values() for one in document.handouts)
    if len(typesetter.look.languages) > 1 and not any("<twin" in markup for markup in markups):
        job.note("These pages are in the first language alone.", about="language")
    if job.preview is not None:
        previews = {}
        for name, document in documents.items():
            previews[name] = preview = typesetter.preview(document, job.preview)
            job.preview = range(job.preview.start - preview.pages, job.preview.stop - preview.pages)
        return Result(previews=previews)
    files = {
        name: typesetter.pdf(document, partial(job.progress, name) if job.progress else None)
        for name, document in documents.items()
    }
    return Result(files)


def default_name(games: Sequence[Game], kind: str, team: Team | None = None) -> str:
    """A name that tells this rule set's files from another's, and one team's from them all."""
    ending = f"{kind}-team-{team.number}" if team else kind
    dice = [game.changes.die or "" for game in games]
    return file_name(dice, ending, [games[0].name, *games[0].variants])


def file_name(dice: Sequence[str], ending: str, start: Sequence[str] = ()) -> str:
    words = re.findall(r"\w+", " ".join([*start, *(die.replace("%", "percent") for die in dice)]))
    return f"{'-'.join(words)[:_LONGEST_NAME]}-{ending}".lstrip("-")
