"""The pages of a pack that are handed out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise, starmap
from typing import Any, NamedTuple

from ...classroom.teams.making import Member, Team
from ...games.loading import Game
from ...pages.options import DeckOptions, Document, Handout
from ..debrief import picture_cards
from ..guide import rule_cards
from ..practice import practice_sheet
from ..roll_and_talk import roll_and_talk
from ..sheets import Sheets, SheetUse, pupils_with_own_copies
from ..typesetter import Typesetter
from ..views.debrief import DebriefView
from ..views.practice import Version
from .contents import Pack
from .copies import Copy, sheets_of_cards
from .exit_tickets import exit_tickets
from .keepsakes import keepsakes_for

_AFTER_THE_GAME = {"debrief": "questions", "calming": "calming", "feelings": "feelings"}
_LARGEST_ON_A_PLAYING_CARD = 13  # points


class PupilsFile(NamedTuple):
    document: Document
    pages: list[tuple[Copy, range]]  # each handout, with the numbers of its pages

    @classmethod
    def of(cls, pack: Pack, copies: Sequence[Copy]) -> "PupilsFile":
        document = pack.document("pupils", [copy.handout for copy in copies])
        starts = accumulate(pack.typesetter.sides_of_each(document), initial=1)
        return cls(document, list(zip(copies, starmap(range, pairwise(starts)), strict=True)))

    @property
    def sides(self) -> int:
        return self.pages[-1][1][-1]

    def pages_of(self, member: Member) -> range:
        """Those of one pupil's own copies."""
        hers = [pages for copy, pages in self.pages if copy.pupil == member.pupil.identity]
        return range(hers[0].start, hers[-1].stop) if hers else range(0)


class PupilPages:
    """`only` is the one team whose pages are wanted, if it is only one."""

    def __init__(self, pack: Pack, only: Team | None = None) -> None:
        self._pack, self._only = pack, only
        self._typesetter, self._lesson = pack.typesetter, pack.lesson
        minutes = pack.plan.minutes_for("play") if pack.lesson.minutes else None
        use = SheetUse(minutes, not self._teams_have_rules, pack.lesson.masters)
        self._sheets = Sheets(pack.typesetter, pack.seating, pack.lesson.columns, use)
        self._practice: dict[tuple[Game, str], Handout] = {}
        games = pack.seating.games if self._teams_have_rules else ()
        self._rules = {game: _rule_cards(pack, pack.typesetter, game) for game in games}
        self._shared = self._decks_that_teams_share()
        self._decks_of_a_team = {game: self._team_decks(game) for game in pack.seating.games}

    def file(self) -> PupilsFile:
        copies = []
        for label, team, chapter in self.chapters():
            handouts = self._pack.chapter(label, [copy.handout for copy in chapter], team)
            copies += [
                copy._replace(handout=one) for copy, one in zip(chapter, handouts, strict=True)
            ]
        return PupilsFile.of(self._pack, copies)

    def chapters(self) -> Iterator[tuple[str, Team | None, list[Copy]]]:
        """Each team's pages, and then those for the class, each with the label of its bookmark."""
        pack = self._pack
        if pack.has("sheets"):
            teams = [self._only] if self._only else pack.seating.teams
            slips = self._sheets.slips(pack.first_game, teams)
            yield "slips", None, [Copy(side, "sheets", pack.first_game) for side in slips]
        for team, game, seats in pack.seated():
            if self._only is None:
                yield "team", team, self._for_a_team(team, game, seats)
            elif team is self._only:
                its_decks = [
                    self._shared.get(deck) for deck in (("rule-cards", game), ("debrief", None))
                ]
                its_sheets = [sheets[0] for sheets in its_decks if sheets]
                yield "team", team, self._for_a_team(team, game, seats) + its_sheets
        if self._only:
            yield "exit-ticket", None, exit_tickets(pack, [self._only])
            yield from keepsakes_for(pack, [self._only])
            return
        for part in ("rule-cards", "debrief"):
            shared = [sheets for deck, sheets in self._shared.items() if deck[0] == part]
            yield f"{part}-part", None, [sheet for sheets in shared for sheet in sheets]
        teams = pack.seating.teams
        pupils = sum(len(team.members) for team in teams)
        for part, sets in (("feelings", pupils), ("calming", len(teams))):
            if pack.has(part) and not self._lesson.for_non_readers:
                deck = Copy(self._deck(self._typesetter, [part]), part)
                yield part, None, self._sheets_of_cards(deck, sets, self._sets_on_a_sheet(deck))
        if pack.has("spare") and not self._lesson.masters:
            games = pack.seating.games
            yield "spare", None, [Copy(self._sheets.blank(game), "spare", game) for game in games]
        yield "exit-ticket", None, exit_tickets(pack, teams)
        yield from keepsakes_for(pack, teams)

    def _for_a_team(self, team: Team, game: Game, seats: dict[int, Version]) -> list[Copy]:
        sheets = self._sheets.for_team(game, team) if self._pack.has("sheets") else []
        rules, questions = self._decks_of_a_team[game]
        copies = self._with_rules(game, sheets, rules) + questions
        copies += self._pictures(self._typesetter)
        for at, version in seats.items():
            member = team.members[at]
            if not self._typesetter.differs_for(member.pupil.needs):
                copies += self._practice_for(self._typesetter, game, member, version)
        for member in pupils_with_own_copies(self._typesetter, team):
            own = self._own_copies(game, team, member, seats.get(team.members.index(member)))
            pupil = "" if self._lesson.masters else member.pupil.identity
            copies += [copy._replace(needs=member.pupil.needs, pupil=pupil) for copy in own]
        return copies

    def _own_copies(
        self, game: Game, team: Team, member: Member, version: Version | None
    ) -> list[Copy]:
        """She has the rules even if the leader shows them, since she may not see or follow that."""
        pack = self._pack
        owner = None if self._lesson.masters else team
        typesetter = self._typesetter.for_pupil(member.pupil.needs, owner)
        sheets = [self._sheets.for_pupil(game, team, member)] if pack.has("sheets") else []
        needs_cards = pack.has("rule-cards") and not (sheets and game.sheet.has_every_rule)
        rules = [one_set_of_rules(pack, typesetter, game)] if needs_cards else []
        copies = self._with_rules(game, sheets, rules)
        parts = [part for part in _AFTER_THE_GAME if pack.has(part)]
        if self._lesson.form == "chart" and pack.has("debrief"):
            copies.append(self._roll_and_talk(typesetter, game))
            parts.remove("debrief")
        if self._lesson.for_non_readers:
            copies += self._pictures(typesetter)
        elif parts:
            copies.append(Copy(self._deck(typesetter, parts, is_for_one=True), parts[0]))
        return copies + self._practice_for(typesetter, game, member, version)

    def _practice_for(
        self, typesetter: Typesetter, game: Game, member: Member, sheet: Version | None
    ) -> list[Copy]:
        """Her sheet, and her exit ticket unless it is among those that share sheets of paper."""
        is_her_own, on_backs = typesetter is not self._typesetter, self._lesson.tickets_are_on_backs
        named, copies = self._pack.named_on_practice(member), []
        ticket = self._pack.tickets_by_pupil.get(member.pupil.identity)
        for part, version in (("practice", sheet), ("exit-ticket", ticket)):
            if not version or (version is ticket and not (is_her_own or on_backs)):
                continue
            if named or is_her_own:
                page = practice_sheet(typesetter, game, version, named=named)
            else:
                page = self._for_anyone(game, version)
            if version is ticket and on_backs:
                page = page._replace(takes_a_back=True, cards=DeckOptions(copies=1, is_cut=False))
            copies.append(Copy(page, part, game, version.label))
        return copies

    def _for_anyone(self, game: Game, version: Version) -> Handout:
        key = game, f"{version.label} {version.code}"
        if key not in self._practice:
            self._practice[key] = practice_sheet(self._typesetter, game, version)
        return self._practice[key]

    def _with_rules(self, game: Game, sheets: list[Handout], rules: list[Handout]) -> list[Copy]:
        """Two-sided, the rules are on the back of each sheet."""
        fronts = [Copy(sheet, "sheets", game) for sheet in sheets]
        if not self._lesson.two_sided or not sheets:
            return fronts + [Copy(cards, "rule-cards", game) for cards in rules]
        backs = [Copy(cards._replace(takes_a_back=True), "rule-cards", game) for cards in rules]
        return [copy for front in fronts for copy in (front, *backs)]

    # Cards

    @property
    def _teams_have_rules(self) -> bool:
        return self._pack.has("rule-cards") and not self._lesson.leader_shows_rules

    @property
    def _has_question_cards(self) -> bool:
        lesson = self._lesson
        return self._pack.has("debrief") and lesson.form == "cards" and not lesson.leader_asks

    @cached_property
    def _question_cards(self) -> Handout:
        return self._deck(self._typesetter, ["debrief"])

    def _roll_and_talk(self, typesetter: Typesetter, game: Game) -> Copy:
        """A chart is for the team's own die."""
        pack, lesson = self._pack, self._lesson
        own_game = game if lesson.form == "chart" else None
        page = roll_and_talk(
            typesetter,
            own_game or pack.first_game,
            lesson.form,
            pack.questions,
            lesson.week,
            pack.seating.mixed,
        )
        return Copy(page, "debrief", own_game)

    def _pictures(self, typesetter: Typesetter) -> list[Copy]:
        if not (parts := self._lesson.in_pictures):
            return []
        setup = typesetter.setup(self._pack.first_game, self._pack.seating.mixed)
        cards = DeckOptions("page" if len(parts) == 1 else None, copies=1, is_cut=False)
        return [Copy(picture_cards(typesetter, setup, parts, cards), "pictures")]

    def _team_decks(self, game: Game) -> tuple[list[Handout], list[Copy]]:
        """Its rules and its questions, unless they are on sheets that teams share."""
        rules, questions = [], []
        if self._teams_have_rules and ("rule-cards", game) not in self._shared:
            rules.append(_filling_its_sheet(self._typesetter, self._rules[game]))
        if self._pack.has("debrief") and self._lesson.form != "cards":
            questions.append(self._roll_and_talk(self._typesetter, game))
        elif self._has_question_cards and ("debrief", None) not in self._shared:
            deck = _filling_its_sheet(self._typesetter, self._question_cards)
            questions.append(Copy(deck, "debrief"))
        return rules, questions

    def _deck(
        self, typesetter: Typesetter, parts: Sequence[str], is_for_one: bool = False
    ) -> Handout:
        pack, has_questions = self._pack, "debrief" in parts
        is_large = (typesetter.page.text_size or 0) > _LARGEST_ON_A_PLAYING_CARD
        view: DebriefView[Any, Any] = DebriefView(
            typesetter.setup(pack.first_game, pack.seating.mixed),
            pack.questions if has_questions else [],
            [_AFTER_THE_GAME[part] for part in parts],
            self._lesson.week if has_questions else None,
            a_card_a_stage=has_questions and (is_large or is_for_one),
        )
        needs_room = typesetter.page.text_size or len(typesetter.look.languages) > 1
        size = "poker" if list(parts) == ["feelings"] and not needs_room else None
        if not self._lesson.two_sided:
            return typesetter.handout(view, DeckOptions(size, copies=1))
        if view.a_card_a_stage:  # pages to read, which are not cut up
            return typesetter.handout(view, DeckOptions(size, copies=1, is_cut=False))
        return typesetter.handout(view, DeckOptions(size, copies=1, backs="long-edge"))

    def _decks_that_teams_share(self) -> dict[tuple[str, Game | None], list[Copy]]:
        """The sheets of each deck that is small enough for a sheet to serve several teams."""
        teams_by_game = Counter(game for _, game in self._pack.seating.pairs())
        decks = []
        if self._teams_have_rules and not self._lesson.two_sided:
            decks += [
                (Copy(self._rules[game], "rule-cards", game), teams)
                for game, teams in teams_by_game.items()
            ]
        if self._has_question_cards:
            decks.append((Copy(self._question_cards, "debrief"), teams_by_game.total()))
        return {
            (deck.part, deck.game): self._sheets_of_cards(deck, teams, on_a_sheet)
            for deck, teams in decks
            if teams > 1 and (on_a_sheet := self._sets_on_a_sheet(deck)) > 1
        }

    def _sets_on_a_sheet(self, deck: Copy) -> int:
        return self._typesetter.sets_on_a_sheet(deck.handout)

    def _sheets_of_cards(self, deck: Copy, sets: int, on_a_sheet: int) -> list[Copy]:
        are_full = self._lesson.masters or deck.part == "rule-cards"
        return sheets_of_cards(deck, sets, on_a_sheet, are_full)


def one_set_of_rules(pack: Pack, typesetter: Typesetter, game: Game) -> Handout:
    return _filling_its_sheet(typesetter, _rule_cards(pack, typesetter, game))


def _filling_its_sheet(typesetter: Typesetter, deck: Handout) -> Handout:
    """A deck that would leave half of its sheet empty, on the largest cards that share one."""
    if typesetter.has_own_templates or typesetter.sets_on_a_sheet(deck) == 1:
        return deck  # a user's template keeps the size of card that it was written for
    for size in ("page", "half", "index"):
        larger = deck._replace(cards=deck.cards._replace(size=size))
        if typesetter.count_pages(larger) == typesetter.count_pages(deck):
            return larger
    return deck


def _rule_cards(pack: Pack, typesetter: Typesetter, game: Game) -> Handout:
    level = pack.lesson.practice.level if pack.lesson.practice else ""
    cards = DeckOptions(copies=1, is_cut=not pack.lesson.two_sided)
    players = 0 if pack.lesson.masters else min(len(team.members) for team in pack.seating.teams)
    return rule_cards(typesetter, game, cards, pack.seating.mixed, level, players)
