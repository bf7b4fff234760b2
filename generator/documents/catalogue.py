"""Each document by its name, with its usual options."""

from collections.abc import Callable, Sequence

from ..classroom.pupils import read_name_option
from ..classroom.teams import make_teams
from ..games.loading import Game
from ..games.practice import LEVELS
from ..pages.options import CardOptions, Document, Handout
from ..problems import InputError, quote, suggest
from .debrief import Choice, debrief_cards
from .guide import guide, rule_cards
from .practice import Practice, Version, answer_key, practice_sheet, versions
from .press import Press, titled
from .sheets import worksheets


def usual_document(
    press: Press, game: Game, name: str, players: Sequence[str], level: str
) -> Document:
    def sheets() -> list[Handout]:
        pupils = [read_name_option(player) for player in players]
        teams = make_teams(pupils, None, press.seed, game.family.one_sheet).teams if pupils else ()
        return worksheets(press, [game], teams)

    def practice() -> list[Version]:
        return versions(game, Practice(level), press.seed)

    makers: dict[str, Callable[[], list[Handout]]] = {
        "worksheet": sheets,
        "rule-cards": lambda: [rule_cards(press, game, CardOptions())],
        "debrief": lambda: [debrief_cards(press, game, Choice(), (), CardOptions())],
        "practice": lambda: [practice_sheet(press, game, practice()[0])],
        "answer-key": lambda: answer_key(press, game, practice()),
        "guide": lambda: [guide(press, game)],
    }
    for value, choices in ((name, makers), (level, LEVELS)):
        if value not in choices:
            raise InputError(f"{quote(value)} is unknown. {suggest(value, choices)}")
    return titled(game, name, makers[name]())
