"""A whole lesson: one file to hand out, and one for the teacher to keep."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ..classroom.teams import Team
from ..games.loading import Game
from ..pages.options import CardOptions, Document, Handout
from ..problems import InputError, Place
from .debrief import Choice, choose_up_to
from .guide import guide, rule_cards
from .practice import Practice, answer_key, practice_sheet, versions
from .press import Press, titled
from .sheets import Sheets, limit_teams, seat

_DEBRIEF_CARDS = 9  # one sheet of them

Part = tuple[str, list[Handout]]  # its bookmark, and its handouts


@dataclass(frozen=True)
class Lesson:
    without: Collection[str] = ()
    practice: Practice | None = None
    columns: int | None = None
    two_sided: bool = False


class Pack:
    def __init__(
        self, press: Press, games: Sequence[Game], teams: Sequence[Team], lesson: Lesson
    ) -> None:
        limit_teams(teams)
        self._press, self._lesson = press, lesson
        self._seating = seat(games, teams)
        self._games = self._seating.games
        self._versions = {
            id(game): versions(game, lesson.practice, press.seed) if lesson.practice else []
            for game in self._games
        }

    def pupils(self) -> Document:
        press, lesson = self._press, self._lesson
        sheets = Sheets(press, self._seating, lesson.columns)
        debrief = self._debrief()
        cards = {id(game): self._rule_cards(game) + debrief for game in self._games}
        practice = {
            id(game): [practice_sheet(press, game, one) for one in self._versions[id(game)]]
            for game in self._games
        }
        parts: list[Part] = []
        dealt = count()  # neighbours get different versions
        for team, game in self._seating.pairs():
            handouts = sheets.for_team(game, team) * self._has("sheets") + cards[id(game)]
            if own := practice[id(game)]:
                handouts += [own[next(dealt) % len(own)] for _ in team.members]
            parts.append((team.label, handouts))
        if self._has("spare"):
            parts.append(("Spare", [sheets.blank(game) for game in self._games]))
        return self._document("pupils", parts)

    def teacher(self) -> Document:
        return self._document("teacher", list(self._teacher_parts()))

    def _teacher_parts(self) -> Iterator[Part]:
        press, first, mixed = self._press, self._games[0], self._seating.mixed
        facts = {
            "teams": [(team, press.facts(game)["game"]) for team, game in self._seating.pairs()],
            "players": sum(len(team.members) for team in self._seating.teams),
            "mixed": mixed,
            "lesson": self._lesson,
            "games": self._lesson.columns,
        }
        yield "What to bring, and the teams", [Handout(press.markup(first, "lesson", **facts))]
        if self._has("guide"):
            yield "Guide", [guide(press, first, mixed)]
        if self._has("key"):
            keys = (answer_key(press, game, self._versions[id(game)]) for game in self._games)
            yield "Answer key", [handout for key in keys for handout in key]
        shown = {"leaderboard": self._has("leaderboard"), "dot_plot": self._has("dot-plot")}
        if any(shown.values()):
            yield "Results", [Handout(press.markup(first, "results", **facts, **shown))]
        if self._has("log"):
            yield "Invented rules", [Handout(press.markup(first, "inventions", **facts))]

    def _rule_cards(self, game: Game) -> list[Handout]:
        if not self._has("rule-cards"):
            return []
        return [rule_cards(self._press, game, CardOptions(), self._seating.mixed)]

    def _debrief(self) -> list[Handout]:
        if not self._has("debrief"):
            return []
        press, game = self._press, self._games[0]
        ages = [m.pupil.age for team in self._seating.teams for m in team.members if m.pupil.age]
        choice = Choice(ages=(min(ages), max(ages)) if ages else None)
        questions = choose_up_to(game, choice, press.seed, _DEBRIEF_CARDS)
        if not questions:
            return []
        markup = press.markup(game, "debrief", questions=questions, parts=())
        return [Handout(markup, cards=CardOptions(copies=1))]

    def _has(self, part: str) -> bool:
        return part not in self._lesson.without

    def _document(self, reader: str, parts: list[Part]) -> Document:
        handouts = []
        for title, some in parts:
            handouts += [replace(first, bookmark=title) for first in some[:1]] + some[1:]
        if not handouts:
            raise InputError(
                "that leaves nothing for the pupils. Keep a part.", Place.of_option("without")
            )
        game = self._games[0]
        blank = self._press.markup(game, "blank") if self._lesson.two_sided else ""
        return replace(titled(game, reader, handouts), blank=blank)
