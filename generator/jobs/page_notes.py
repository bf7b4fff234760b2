"""Notes about pages that are right, but perhaps not what the user hoped for."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from markupsafe import escape

from ..classroom.teams.making import Team
from ..documents.sheets import worksheets
from ..documents.typesetter import Typesetter
from ..games.loading import Game
from ..pages.options import Document
from ..problems import Place
from .one_side import ROUNDS_ON_A_SIDE, has_too_many_rounds
from .results import Job

if TYPE_CHECKING:
    from ..documents.views.practice import Version

_TEACHING = ("worksheet.xml.j2", "rule-cards.xml.j2", "press_luck/parts.xml.j2")


def note_second_side(
    typesetter: Typesetter, games: Sequence[Game], teams: Sequence[Team], job: Job
) -> None:
    is_mixed = len(teams) > 1 and len(games) > 1  # all then play a number of rounds that fits
    if typesetter.page.text_size or is_mixed:
        return
    longest = max(games, key=lambda game: game.length or 0)
    if not has_too_many_rounds(longest) or not longest.sheet.has_name_slot:
        return
    sides = typesetter.count_pages(worksheets(typesetter, [longest], teams[:1])[0])
    if sides > 1:
        job.note(
            f"A sheet of {longest.length} rounds takes {sides} sides. "
            f"`rounds={ROUNDS_ON_A_SIDE}` fits one side."
        )


def note_sheet_in_words(games: Sequence[Game], job: Job) -> None:
    if any(dict(one.rules).get("in_pictures") and not one.sheet.is_in_pictures for one in games):
        job.note("Pictures cannot show these rules, so the sheet is in words.", about="variant")


def note_repeats(versions: Iterable["Version"], job: Job) -> None:
    if any(version.has_repeats for version in versions):
        job.note("These rules have so few cases that one question may give away another.")


def note_what_templates_leave_out(
    typesetter: Typesetter, documents: Iterable[Document], job: Job
) -> None:
    if not typesetter.has_own_templates:
        return
    if not typesetter.templates.own_used:
        job.note_unused(["templates"], "none of your templates is for these pages")
    school = escape(typesetter.look.school)
    handouts = [handout for document in documents for handout in document.handouts]
    for name in typesetter.class_names:
        if not any(escape(name) in handout.markup for handout in handouts):
            message = "your templates do not print {{ class_name }}, so the pages do not name it."
            job.note(message, Place(name))
    is_about_rules = any(name.endswith(_TEACHING) for name in typesetter.templates.own_used)
    if is_about_rules and not all(
        any(mark in handout.markup for handout in handouts)
        for mark in typesetter.marks_of_later_rules
    ):
        message = "your templates do not print this game's newer rules."
        job.note(f"{message} Copy those parts from ours.", Place.of_option("templates"))
    if not any(school in handout.markup for handout in handouts):
        job.note_unused(["school"], "your templates do not print {{ school }}")
