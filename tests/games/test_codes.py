"""A key that is added to the rules leaves the codes that are on paper as they are."""

from typing import Annotated

from pydantic import Field

from generator import load_game
from generator.games.codes import code_for, play_that_counts
from generator.games.par.rules import ParRules, WrittenRound


class LaterRound(WrittenRound):
    bonus: int = 0


class LaterRules(ParRules):
    nudges: int = 0
    house_rules: Annotated[list[str], Field(default_factory=list)]


class RulesWithLaterRounds(ParRules):
    rounds: tuple[LaterRound, ...]


def code_of(rules, seed):
    return code_for(play_that_counts(rules), seed)


def test_a_later_key_counts_only_when_it_is_set():
    assert code_of(LaterRules(), 1) == code_of(LaterRules(nudges=0), 1) == "PG7H"
    others = [LaterRules(nudges=1), LaterRules(nudges=2), LaterRules(house_rules=["Cheer."])]
    assert len({"PG7H", *(code_of(rules, 1) for rules in others)}) == 4


def test_so_does_a_later_key_inside_another():
    today = load_game("on-par", settings=["rounds=[3]"]).code(1)
    assert code_of(RulesWithLaterRounds(rounds=[{"par": 3}]), 1) == today
    assert code_of(RulesWithLaterRounds(rounds=[{"par": 3, "bonus": 1}]), 1) != today


def test_wording_does_not_count():
    assert load_game("on-par", settings=["title=Golf", "minutes=5"]).code(1) == "PG7H"
