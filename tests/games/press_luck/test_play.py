import random

import pytest

from generator import check, load_game
from generator.games.press_luck.referee import Referee

BUST = "roll: [2, 2, 3, 4, 6]"
BANK_600 = "roll: [6, 6, 6, 2, 3], keep: [6, 6, 6], then: bank"
BANK_100 = "roll: [1, 2, 3, 4, 6], keep: [1], then: bank"
ONE_LEFT = "roll: [2, 2, 2, 2, 3], keep: [2, 2, 2, 2], then: roll"


@pytest.fixture
def replay(write):
    """The problems of an example. Each throw is written as "Ann, roll: ..."."""

    def replay(rules, players, *throws, end=""):
        moves = ", ".join(f"{{player: {throw}}}" for throw in throws)
        example = f"{{players: {{{players}}}, ages: {{A: 11}}, throws: [{moves}], {end}}}"
        text = f"extends: ten-thousand\n{rules}\nexamples: [{example}]"
        return " ".join(problem.message for problem in check(write("game.yaml", text)))

    return replay


@pytest.mark.parametrize(
    ("rules", "players", "throws", "message"),
    [
        ("", "A: 0, B: 0", [f"A, {BANK_100}"], "the opening score is 500"),
        ("", "A: 500", ["A, roll: [1, 2, 3]"], "has 5 dice to throw, not 3"),
        ("", "A: 500", ["A, roll: [1, 2, 3, 4, 6], keep: [1, 2]"], "only scoring dice"),
        ("", "A: 500", ["A, roll: [1, 2, 3, 4, 6], keep: [5]"], "only dice from this throw"),
        ("", "A: 500", ["A, roll: [1, 1, 1, 5, 5], keep: [1]"], "every die scores"),
        ("", "A: 500", ["A, roll: [1, 1, 1, 5, 5], then: bank"], "must throw them again"),
        ("", "A: 500", ["A, roll: [1, 2, 3, 4, 5], then: roll"], "ends the turn at once"),
        ("", "A: 500", ["A, roll: [1, 2, 3, 4, 6]"], "has a choice"),
        ("", "A: 500", [f"A, {BUST}, then: bank"], "is a bust"),
        (
            "",
            "A: 0",
            ["A, roll: [1, 2, 3, 4, 5], keep: [1, 2, 3, 4, 5]"],
            "until A is on the board",
        ),
        (
            "",
            "A: 500, B: 0",
            [f"A, {BANK_600}", "B, build: yes, roll: [1, 2]"],
            "only players on the board",
        ),
        (
            "",
            "A: 500, B: 500",
            [f"A, {BUST}", "B, build: yes, roll: [1, 2]"],
            "nothing to build on",
        ),
        ("", "A: 9950, B: 0", [f"A, {BANK_100}", f"B, {BUST}"], "the game is over"),
        (
            "building: no",
            "A: 500, B: 500",
            [f"A, {BANK_600}", "B, build: yes, roll: [1, 2]"],
            "not part",
        ),
        ("minimum_bank: 350", "A: 500", [f"A, {BANK_100}"], "the minimum bank is 350"),
        (
            "finish: exact",
            "A: 9950",
            ["A, roll: [1, 5, 3, 3, 6], keep: [1]"],
            "goes past the target",
        ),
        (
            "finish: exact",
            "A: 500, B: 9900, C: 500",
            [f"A, {BANK_600}", "B, build: yes, roll: [1, 2]"],
            "passed to C",
        ),
        (
            "finish: exact",
            "A: 500, B: 9900, C: 500",
            [f"A, {BANK_600}", f"C, {BUST}"],
            "it is B's turn",
        ),
        ("", "A: 500", [f"A, {BUST}, mulligan: yes"], "not part of these rules"),
        ("mulligans: yes", "A: 500", [f"A, {BUST}, mulligan: yes"] * 2, "no mulligans left"),
        ("mulligans: {when: one_die}", "A: 500", [f"A, {BUST}, mulligan: yes"], "throw of one die"),
        ("pot: yes", "A: 500", [f"A, {BUST}, bets: {{A: 1}}"], "before a throw of one die"),
        (
            "pot: yes",
            "A: 500",
            [f"A, {BUST}", f"A, {ONE_LEFT}", "A, roll: [1], bets: {A: 2}"],
            "cannot exceed the pot",
        ),
    ],
)
def test_an_illegal_move_names_its_rule(replay, rules, players, throws, message):
    assert message in replay(rules, players, *throws)


@pytest.mark.parametrize(
    ("rules", "players", "throws", "end"),
    [
        ("finish: over", "A: 9900, B: 0", [f"A, {BANK_100}"], "winner: none"),
        ("finish: reach", "A: 9900, B: 0", [f"A, {BANK_100}"], "winner: A"),
        ("finish: exact", "A: 9950, B: 0", ["A, roll: [1, 1, 1, 1, 1]"], "winner: A"),
        ("finish: exact", "A: 9600, B: 0", ["A, roll: [1, 1, 1, 5, 5]"], "winner: A"),
        (
            "finish: exact",
            "A: 500, B: 9900",
            [f"A, {BANK_600}", "A, build: yes, roll: [1, 2], then: bank"],
            "scores: {A: 1800}",
        ),
        ("finish: exact", "A: 9000, B: 9900", [f"A, {BANK_600}", f"B, {BANK_100}"], "winner: B"),
        ("final_round: yes", "A: 9500, B: 9500", [f"A, {BANK_600}"], "winner: none"),
        ("final_round: yes", "A: 9500, B: 9500", [f"A, {BANK_600}", f"B, {BANK_600}"], "winner: A"),
        ("bust_streak: {busts: 2, penalty: 900}", "A: 500", [f"A, {BUST}"] * 2, "scores: {A: 0}"),
        (
            "bust_streak: {busts: 2, penalty: 50}",
            "A: 500",
            [f"A, {BUST}", f"A, {BANK_100}", f"A, {BUST}"],
            "scores: {A: 600}",
        ),
    ],
)
def test_rulings(replay, rules, players, throws, end):
    assert replay(rules, players, *throws, end=end) == ""


@pytest.mark.parametrize("end", ["scores: {A: 1000}", "winner: A", "pot: 4", "money: {A: 1}"])
def test_a_wrong_ending_fails(replay, end):
    assert "Correct the example" in replay("", "A: 500, B: 0", f"A, {BANK_600}", end=end)


@pytest.mark.parametrize(("age", "count"), [(3, 6), (6, 6), (7, 5), (11, 1), (12, 0), (None, 0)])
def test_mulligans_by_age(age, count):
    assert load_game("ten-thousand", variants=["mulligans"]).rules.mulligans.for_age(age) == count


def random_move(referee, state, rng):
    rules, turn = referee.rules, state.turn
    if turn.thrown:
        if keeps := referee.legal_keeps(state):
            return referee.keep(state, rng.choice(keeps[:2]).dice)
        if state.player.mulligans and (turn.dice == 1 or rules.mulligans.when == "any_time"):
            return referee.mulligan(state)
        return referee.bust(state)
    if not referee.why_not_bank(state) and rng.random() < 0.6:
        return referee.bank(state)
    if state.offer and rng.random() < 0.5:
        return referee.build(state, state.offer.seat)
    if rules.pot and turn.dice == 1 and state.pot and not state.bets:
        return referee.bet(state, rng.randrange(3), rng.randint(1, state.pot))
    return referee.throw(state, turn.seat, rng.choices(range(1, 7), k=turn.dice))


VARIANTS = list(load_game("ten-thousand").rules.variants)


@pytest.mark.wide_except(5)
@pytest.mark.parametrize(
    ("game", "variants"),
    [
        *(("ten-thousand", [name]) for name in VARIANTS),
        ("ten-thousand", []),
        ("ten-thousand", VARIANTS),
        ("farkle", []),
        ("farkle", ["exact", "pot"]),
    ],
)
def test_whole_games_keep_the_invariants(game, variants):
    referee = Referee(rules := load_game(game, variants=variants).rules)
    for seed in range(8):
        rng, state = random.Random(seed), referee.start(dict.fromkeys("ABC", 0), {"A": 7})
        for _ in range(50_000):
            before, state = state, random_move(referee, state, rng)
            for old, new in zip(before.players, state.players, strict=True):
                if new.score < old.score:
                    assert old.busts + 1 == rules.bust_streak.busts
                    assert new.score == max(0, old.score - rules.bust_streak.penalty)
                if rules.finish == "exact" and before.turn.thrown != (1,) * 5:
                    assert new.score <= rules.target
            assert state.pot == -sum(player.money for player in state.players) >= 0
            if state.winner is not None:
                break
        assert state.winner is not None
        assert state.players[state.winner].score >= rules.target
        assert state.pot == 0
