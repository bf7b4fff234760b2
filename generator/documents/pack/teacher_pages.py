"""The pages of a pack that the teacher keeps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, TypeVar

from ...classroom.teams.making import Team
from ...pages.options import Document, Handout
from ..guide import guide
from ..keepsakes import by_whole_name, keepsake
from ..practice import answer_key, practice_sheet
from ..sheets import pupils_with_own_copies
from ..views.families import view_for
from ..views.lesson import (
    ClassView,
    InventionsView,
    LessonView,
    Master,
    OwnCopies,
    Pile,
    ResultsView,
)
from .contents import Pack
from .pupil_pages import PupilsFile, one_set_of_rules

V = TypeVar("V", bound=ClassView[Any, Any])

_ON_A_LEADERS_RECORD = 9  # pupils
_IN_OWN_COPIES = ("sheets", "rule-cards", "debrief", "calming", "feelings")


def teacher_pages(pack: Pack, lesson_page: LessonView[Any, Any]) -> Document:
    handouts = pack.chapter("lesson", [pack.typesetter.handout(lesson_page)])
    for label, pages in _after_the_lesson_page(pack):
        handouts += pack.chapter(label, pages)
    return pack.document("teacher", handouts)


def _after_the_lesson_page(pack: Pack) -> Iterator[tuple[str, list[Handout]]]:
    typesetter, mixed = pack.typesetter, pack.seating.mixed
    if pack.lesson.leader_shows_rules:
        yield "rule-cards-part", [one_set_of_rules(pack, typesetter, pack.first_game)]
    if pack.has("guide"):
        yield "guide-part", [guide(typesetter, pack.first_game, mixed, pack.questions, pack.plan)]
    if pack.has("key"):
        yield "key-part", list(_keys(pack))
    if pack.has("leaderboard") or pack.has("dot-plot"):
        yield "results-part", [typesetter.handout(_class_view(pack, ResultsView))]
    if pack.has("log"):
        yield "inventions", [typesetter.handout(_class_view(pack, InventionsView))]
    if "leader-record" in pack.lesson.keepsakes:
        yield "leader-record", _leader_records(pack)


def _leader_records(pack: Pack) -> list[Handout]:
    """They last for weeks, so they go by the class list and not by today's teams."""
    setup = pack.typesetter.setup(pack.first_game, pack.seating.mixed)
    members, groups = tuple(map(by_whole_name, pack.register)), list[Team | None]()
    if members:
        each = ceil(len(members) / ceil(len(members) / _ON_A_LEADERS_RECORD))
        groups += [Team(0, members[at : at + each]) for at in range(0, len(members), each)]
    return [keepsake(pack.typesetter, setup, "leader-record", team=one) for one in groups or [None]]


def _keys(pack: Pack) -> Iterator[Handout]:
    """A lesson of a set length has no step for marking the games, so it has no tables for that."""
    for game, sheets in pack.versions.items():
        versions = [*sheets, *pack.exit_tickets[game]]
        if pack.lesson.minutes:
            yield from (practice_sheet(pack.typesetter, game, one, key=True) for one in versions)
        else:
            yield from answer_key(pack.typesetter, game, versions)


def lesson_view(pack: Pack, pupils: PupilsFile, masters: Sequence[Master]) -> LessonView[Any, Any]:
    parts = [part for part in _IN_OWN_COPIES if pack.has(part)]
    if pack.lesson.practice:
        parts.append("practice")
    own_copies = [
        OwnCopies(
            team,
            member,
            parts,
            seats[team.members.index(member)].label if seats else "",
            pupils.pages_of(member),
        )
        for team, _, seats in pack.seated()
        for member in pupils_with_own_copies(pack.typesetter, team)
    ]
    first_versions = [some[0] for some in pack.versions.values() if some]
    exercises = [exercise for version in first_versions for exercise in version.questions]
    return _class_view(
        pack,
        LessonView,
        plan=pack.plan,
        pupils_sides=pupils.sides,
        questions=pack.questions,
        masters=masters,
        own_copies=own_copies,
        piles=_piles(pack),
        dice_a_pupil=max((exercise.dice_to_roll for exercise in exercises), default=0),
        dice=[die for _, game in pack.seating.pairs() for die in game.rules.kinds_of_die()],
    )


def _piles(pack: Pack) -> list[Pile]:
    codes = defaultdict(list)
    for versions in (*pack.versions.values(), *pack.exit_tickets.values()):
        for version in versions:
            codes[version.difficulty or 0].append(version.code)
    members = [member for team in pack.seating.teams for member in team.members]
    others = [one for one in members if one.pupil.difficulty != pack.lesson.difficulty]
    piles = [
        Pile(level, codes[level], [one for one in others if one.pupil.difficulty == level])
        for level in sorted(codes)
    ]
    return piles if len(piles) > 1 else []


def _class_view(pack: Pack, view_type: type[V], **more: Any) -> V:
    teams = [(team, game.facts) for team, game in pack.seating.pairs()]
    setup = pack.typesetter.setup(pack.first_game, pack.seating.mixed)
    return view_for(pack.first_game, view_type)(setup, teams, pack.lesson, **more)
