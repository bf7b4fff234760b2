"""A whole lesson: one file to hand out, and one for the teacher to keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from ..classroom.teams import Team
from ..games.loading import Game
from ..pages.options import DeckOptions, Document, Handout
from ..problems import InputError, Place
from .debrief import Choice, choose_up_to
from .guide import guide, rule_cards
from .practice import answer_key, practice_sheet, versions
from .sheets import Sheets, limit_teams, seat
from .typesetter import Typesetter
from .views import shared
from .views.debrief import DebriefView
from .views.families import view_for

_DEBRIEF_CARDS = 9  # one sheet of them


@dataclass(frozen=True)
class Chapter:
    bookmark: str
    handouts: list[Handout]


class Pack:
    def __init__(
        self,
        typesetter: Typesetter,
        games: Sequence[Game],
        teams: Sequence[Team],
        lesson: shared.Lesson,
    ) -> None:
        limit_teams(teams)
        self._typesetter, self._lesson = typesetter, lesson
        self._seating = seat(games, teams)
        self._games = self._seating.games
        self.versions = {
            game: versions(game, lesson.practice, typesetter.seed) if lesson.practice else []
            for game in self._games
        }

    def pupils(self) -> Document:
        return self._document("pupils", list(self._pupils_chapters()))

    def teacher(self) -> Document:
        return self._document("teacher", list(self._teacher_chapters()))

    def _pupils_chapters(self) -> Iterator[Chapter]:
        typesetter = self._typesetter
        sheets = Sheets(typesetter, self._seating, self._lesson.columns)
        debrief = self._debrief()
        cards = {game: self._rule_cards(game) + debrief for game in self._games}
        practice = {
            game: [practice_sheet(typesetter, game, version) for version in self.versions[game]]
            for game in self._games
        }
        dealt = count()  # neighbours get different versions
        for team, game in self._seating.pairs():
            handouts = sheets.for_team(game, team) if self._has("sheets") else []
            handouts += cards[game]
            if choices := practice[game]:
                handouts += [choices[next(dealt) % len(choices)] for _ in team.members]
            yield Chapter(typesetter.label(game, "team", team), handouts)
        if self._has("spare"):
            yield self._chapter("spare", [sheets.blank(game) for game in self._games])

    def _teacher_chapters(self) -> Iterator[Chapter]:
        typesetter = self._typesetter
        yield self._chapter("lesson", self._class_page(shared.LessonView))
        if self._has("guide"):
            yield self._chapter(
                "guide-part", [guide(typesetter, self._games[0], self._seating.mixed)]
            )
        if self._has("key"):
            keys = [answer_key(typesetter, game, self.versions[game]) for game in self._games]
            yield self._chapter("key-part", [handout for key in keys for handout in key])
        if self._has("leaderboard") or self._has("dot-plot"):
            yield self._chapter("results", self._class_page(shared.ResultsView))
        if self._has("log"):
            yield self._chapter("inventions", self._class_page(shared.InventionsView))

    def _chapter(self, label: str, handouts: list[Handout]) -> Chapter:
        return Chapter(self._typesetter.label(self._games[0], label), handouts)

    def _class_page(self, view_type: type[shared.ClassView[Any, Any]]) -> list[Handout]:
        first, seating = self._games[0], self._seating
        teams = [(team, game.facts) for team, game in seating.pairs()]
        setting = self._typesetter.setting(first, seating.mixed)
        view = view_for(first, view_type)(setting, teams, self._lesson)
        return [self._typesetter.handout(view)]

    def _rule_cards(self, game: Game) -> list[Handout]:
        if not self._has("rule-cards"):
            return []
        level = self._lesson.practice.level if self._lesson.practice else ""
        return [rule_cards(self._typesetter, game, DeckOptions(), self._seating.mixed, level)]

    def _debrief(self) -> list[Handout]:
        if not self._has("debrief"):
            return []
        typesetter, game = self._typesetter, self._games[0]
        pupils = [member.pupil for team in self._seating.teams for member in team.members]
        ages = [pupil.age for pupil in pupils if pupil.age]
        choice = Choice(ages=(min(ages), max(ages)) if ages else None)
        questions = choose_up_to(game, choice, typesetter.seed, _DEBRIEF_CARDS)
        if not questions:
            return []
        setting = typesetter.setting(game, self._seating.mixed)
        view = view_for(game, DebriefView)(setting, questions, parts=())
        return [typesetter.handout(view, DeckOptions(copies=1))]

    def _has(self, part: str) -> bool:
        return part not in self._lesson.without

    def _document(self, reader: str, chapters: list[Chapter]) -> Document:
        handouts = []
        for chapter in chapters:
            if chapter.handouts:
                first, *others = chapter.handouts
                handouts += [replace(first, bookmark=chapter.bookmark), *others]
        if not handouts:
            message = "that leaves nothing for the pupils. Keep a part."
            raise InputError(message, Place.of_option("without"))
        game, typesetter = self._games[0], self._typesetter
        document = typesetter.document(game, reader, handouts)
        if self._lesson.two_sided:
            return typesetter.two_sided(game, document, "long-edge")
        return document
