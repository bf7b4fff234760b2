"""A whole lesson: one file to hand out, and one for the teacher to keep."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ..classroom.teams.making import Member, Team
from ..games.loading import Game
from ..games.rules import Question
from ..pages.options import DeckOptions, Document, Handout
from ..problems import InputError, Place
from .guide import guide, rule_cards
from .practice import answer_key, practice_sheet, versions
from .sheets import Sheets, check_team_limit, pupils_with_own_copies, seat_teams
from .typesetter import Typesetter
from .views.base import AnyView
from .views.debrief import DebriefView
from .views.families import view_for
from .views.lesson import ClassView, InventionsView, Lesson, LessonView, OwnCopies, ResultsView
from .views.practice import Version

_ONLY_FOR_A_CLASS = ("calming", "feelings", "spare", "guide", "leaderboard", "dot-plot", "log")
_IN_OWN_COPIES = ("sheets", "rule-cards", "debrief", "calming", "feelings")
_SLIPS_AT_ONCE = 180  # whole sheets of any size of card, and well within the limit for one deck


class Pack:
    def __init__(
        self,
        typesetter: Typesetter,
        games: Sequence[Game],
        teams: Sequence[Team],
        lesson: Lesson,
        questions: Sequence[Question],
    ) -> None:
        check_team_limit(teams)
        self._typesetter = typesetter
        self._seating = seat_teams(games, teams)
        self._games = self._seating.games
        self._questions = questions
        self._lesson = replace(lesson, without={*lesson.without, *self._parts_not_needed(lesson)})
        self._sheets = Sheets(typesetter, self._seating, lesson.columns)
        self.versions = {
            game: versions(game, lesson.practice, typesetter.seed) if lesson.practice else []
            for game in self._games
        }

    def pupils(self, only: Team | None = None) -> Document:
        handouts = list(self._team_handouts(only))
        if only is None:
            handouts += self._class_handouts()
        return self._document("pupils", handouts)

    def teacher(self) -> Document:
        return self._document("teacher", list(self._teacher_handouts()))

    def pages_for_a_team(self) -> int:
        """How many pages a team gets. It counts the team with the fewest pupils' own copies."""
        typesetter, teams = self._typesetter, self._seating.teams
        team = min(teams, key=lambda one: len(pupils_with_own_copies(typesetter, one)))
        return sum(map(typesetter.count_pages, self._team_handouts(team)))

    def _parts_not_needed(self, lesson: Lesson) -> Iterator[str]:
        rules = self._games[0].rules
        yield from (part for part in ("calming", "feelings") if not getattr(rules, part))
        if not self._questions:
            yield "debrief"
        if not self._games[0].facts.has_odds and self._games[0].family.has_game_columns:
            yield "dot-plot"  # whose columns come from the odds of a game's total
        if len(self._seating.teams) == 1:
            yield from _ONLY_FOR_A_CLASS
            if not lesson.practice:
                yield "key"

    def _has(self, part: str) -> bool:
        return part not in self._lesson.without

    def _seated(self) -> Iterator[tuple[Team, Game, dict[int, Version]]]:
        """Each team with its game, and the practice at each seat. Neighbours' versions differ."""
        pupils = count()
        for team, game in self._seating.pairs():
            choices = self.versions[game]
            seats = range(len(team.members) if choices else 0)
            yield team, game, {at: choices[next(pupils) % len(choices)] for at in seats}

    # For the pupils

    def _team_handouts(self, only: Team | None) -> Iterator[Handout]:
        typesetter = self._typesetter
        rules = {game: self._rule_cards(typesetter, game) for game in self._games}
        debrief = self._debrief_cards(typesetter)
        practice = {
            (game, version.letter): practice_sheet(typesetter, game, version)
            for game in self._games
            for version in self.versions[game]
        }
        for team, game, seats in self._seated():
            if only is not None and team is not only:
                continue
            sheets = self._sheets.for_team(game, team) if self._has("sheets") else []
            handouts = self._with_rules(sheets, rules[game]) + debrief
            handouts += [practice[game, version.letter] for version in seats.values()]
            for member in pupils_with_own_copies(typesetter, team):
                version = seats.get(team.members.index(member))
                handouts += self._own_copies(game, team, member, version)
            yield from _bookmarked(typesetter.label(game, "team", team), handouts)

    def _own_copies(
        self, game: Game, team: Team, member: Member, version: Version | None
    ) -> list[Handout]:
        typesetter = self._typesetter.for_pupil(member.pupil.needs, team)
        sheets = [self._sheets.for_pupil(game, team, member)] if self._has("sheets") else []
        handouts = self._with_rules(sheets, self._rule_cards(typesetter, game))
        handouts += self._debrief_cards(typesetter)
        for part in filter(self._has, ("calming", "feelings")):
            handouts.append(self._deck(typesetter, part, copies=1))
        if version:
            handouts.append(practice_sheet(typesetter, game, version))
        return handouts

    def _class_handouts(self) -> Iterator[Handout]:
        teams = self._seating.teams
        for part, wanted in (
            ("feelings", sum(len(team.members) for team in teams)),
            ("calming", len(teams)),
        ):
            if self._has(part):
                starts = range(0, wanted, _SLIPS_AT_ONCE)
                batches = [min(wanted - done, _SLIPS_AT_ONCE) for done in starts]
                decks = [self._deck(self._typesetter, part, copies) for copies in batches]
                yield from self._chapter(part, decks)
        if self._has("spare"):
            yield from self._chapter("spare", [self._sheets.blank(game) for game in self._games])

    def _with_rules(self, sheets: list[Handout], rules: list[Handout]) -> list[Handout]:
        """Two-sided, the rules are on the back of each sheet."""
        if not self._lesson.two_sided or not sheets:
            return sheets + rules
        backs = [cards._replace(takes_a_back=True) for cards in rules]
        return [handout for sheet in sheets for handout in (sheet, *backs)]

    def _rule_cards(self, typesetter: Typesetter, game: Game) -> list[Handout]:
        if not self._has("rule-cards"):
            return []
        level = self._lesson.practice.level if self._lesson.practice else ""
        cards = DeckOptions(copies=1, is_cut=not self._lesson.two_sided)
        return [rule_cards(typesetter, game, cards, self._seating.mixed, level)]

    def _debrief_cards(self, typesetter: Typesetter) -> list[Handout]:
        return [self._deck(typesetter, "questions", copies=1)] if self._has("debrief") else []

    def _deck(self, typesetter: Typesetter, part: str, copies: int) -> Handout:
        game = self._games[0]
        questions = self._questions if part == "questions" else []
        week = self._lesson.week if part == "questions" else None
        setup = typesetter.setup(game, self._seating.mixed)
        view: AnyView = DebriefView(setup, questions, [part], week)
        needs_room = typesetter.page.text_size or len(typesetter.look.languages) > 1
        size = None if needs_room or part != "feelings" else "poker"
        if not self._lesson.two_sided:
            return typesetter.handout(view, DeckOptions(size, copies))
        if typesetter.look.owner and typesetter.page.text_size:  # a few cards a side, to be read
            return typesetter.handout(view, DeckOptions(size, copies, is_cut=False))
        return typesetter.handout(view, DeckOptions(size, copies, "long-edge"))

    # For the teacher

    def _teacher_handouts(self) -> Iterator[Handout]:
        typesetter = self._typesetter
        yield from self._chapter("lesson", [self._lesson_page()])
        if self._has("guide"):
            pages = guide(typesetter, self._games[0], self._seating.mixed, self._questions)
            yield from self._chapter("guide-part", [pages])
        if self._has("key"):
            keys = [answer_key(typesetter, game, self.versions[game]) for game in self._games]
            yield from self._chapter("key-part", [handout for key in keys for handout in key])
        if self._has("leaderboard") or self._has("dot-plot"):
            yield from self._chapter("results-part", [self._class_page(ResultsView)])
        if self._has("log"):
            yield from self._chapter("inventions", [self._class_page(InventionsView)])

    def _lesson_page(self) -> Handout:
        parts = [part for part in _IN_OWN_COPIES if self._has(part)]
        if self._lesson.practice:
            parts.append("practice")
        own_copies = [
            OwnCopies(
                team, member, parts, seats[team.members.index(member)].letter if seats else ""
            )
            for team, _, seats in self._seated()
            for member in pupils_with_own_copies(self._typesetter, team)
        ]
        first_versions = [some[0] for some in self.versions.values() if some]
        exercises = [exercise for version in first_versions for exercise in version.questions]
        dice = max((exercise.dice_to_roll for exercise in exercises), default=0)
        return self._class_page(LessonView, own_copies=own_copies, dice_a_pupil=dice)

    def _class_page(self, view_type: type[ClassView[Any, Any]], **more: Any) -> Handout:
        first, seating = self._games[0], self._seating
        teams = [(team, game.facts) for team, game in seating.pairs()]
        setup = self._typesetter.setup(first, seating.mixed)
        view = view_for(first, view_type)(setup, teams, self._lesson, **more)
        return self._typesetter.handout(view)

    def _chapter(self, label: str, handouts: list[Handout]) -> list[Handout]:
        return _bookmarked(self._typesetter.label(self._games[0], label), handouts)

    def _document(self, reader: str, handouts: list[Handout]) -> Document:
        if not handouts:
            message = "that leaves nothing for the pupils. Keep a part."
            raise InputError(message, Place.of_option("without"))
        game, typesetter = self._games[0], self._typesetter
        document = typesetter.document(game, reader, handouts)
        if self._lesson.two_sided:
            return typesetter.two_sided(game, document, "long-edge")
        return document


def _bookmarked(bookmark: str, handouts: list[Handout]) -> list[Handout]:
    return [handouts[0]._replace(bookmark=bookmark), *handouts[1:]] if handouts else []
