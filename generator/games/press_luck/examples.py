"""Replaying the examples of a rule file through the engine."""

from collections.abc import Iterator

from ...phrases import counted, number
from ...problems import quote, suggest
from ..family import Finding, IllegalMove
from .referee import Referee
from .rules import ExampleThrow, PressLuckExample, PressLuckRules
from .scoring import ScoringTable, scoring_table
from .state import State

_HOW_TO_WRITE = 'write {roll: [1, 5, 2, 3, 3], points: 150}, or "players", "throws" and "scores".'
_HOW_TO_FIX = "Correct the example or the rules."


def check_examples(rules: PressLuckRules) -> Iterator[Finding]:
    if not rules.examples:
        return
    referee = Referee(rules)
    table = scoring_table(rules)
    keys_of_play = tuple(rules.play())
    for index, example in enumerate(rules.examples):
        if example.model_fields_set == {"roll", "points"}:
            faults = _throw_faults(rules, table, example)
        elif example.throws and example.players and not example.roll and example.points is None:
            faults = _play_faults(referee, example)
        else:
            faults = iter([((), _HOW_TO_WRITE)])
        for path, message in faults:
            yield Finding(("examples", index, *path), message, keys_of_play)


Faults = Iterator[tuple[tuple[str | int, ...], str]]  # each a path in the example, and a message


def _throw_faults(rules: PressLuckRules, table: ScoringTable, example: PressLuckExample) -> Faults:
    if not 1 <= len(example.roll) <= rules.dice:
        dice = counted(len(example.roll), "die", "dice")
        yield (), f"this throw has {dice}, but the game has {rules.dice}. {_HOW_TO_FIX}"
        return
    keeps = table.keeps(example.roll)
    if example.points != table.points(example.roll):
        worth = keeps[0].working if keeps else "nothing"
        yield (), f"this throw scores {worth}, not {example.points:,}. {_HOW_TO_FIX}"


def _play_faults(referee: Referee, example: PressLuckExample) -> Faults:
    names = list(example.players)
    strangers = [name for name in _names_used(example) if name not in names]
    if strangers:
        yield (), f"{quote(strangers[0])} is not one of the players. {suggest(strangers[0], names)}"
        return
    state = referee.start(example.players, example.ages)
    for index, throw in enumerate(example.throws):
        try:
            state = _replay(referee, state, throw, names)
        except IllegalMove as illegal:
            yield ("throws", index), str(illegal)
            return
    for key, attribute in (
        ("scores", "score"),
        ("mulligans_left", "mulligans"),
        ("sweets_eaten", "sweets_eaten"),
        ("money", "money"),
    ):
        for name, written in getattr(example, key).items():
            found = getattr(state.players[names.index(name)], attribute)
            if written != found:
                yield (
                    (key,),
                    f"{name} ends with {number(found)}, not {number(written)}. {_HOW_TO_FIX}",
                )
    if example.pot not in (None, state.pot):
        yield ("pot",), f"the pot ends with {state.pot}, not {example.pot}. {_HOW_TO_FIX}"
    winner = None if state.winner is None else names[state.winner]
    if "winner" in example.model_fields_set and example.winner != winner:
        found = f"{winner} wins" if winner else "the game is not over yet, so nobody has won"
        yield ("winner",), f"{found}. {_HOW_TO_FIX}"


def _names_used(example: PressLuckExample) -> Iterator[str]:
    for throw in example.throws:
        yield from (throw.player, *throw.bets)
    yield from (*example.ages, *example.scores, *example.money)
    yield from (*example.mulligans_left, *example.sweets_eaten)


def _replay(referee: Referee, state: State, throw: ExampleThrow, names: list[str]) -> State:
    seat = names.index(throw.player)
    if throw.build:
        state = referee.build(state, seat)
    for name, stake in throw.bets.items():
        state = referee.bet(state, names.index(name), stake)
    state = referee.throw(state, seat, throw.roll)
    if throw.mulligan:
        if throw.keep or throw.then == "bank":
            raise IllegalMove("a mulligan takes the throw back, so nothing is kept or banked.")
        return referee.mulligan(state)
    keeps = referee.legal_keeps(state)
    if not keeps and not throw.keep:
        if throw.then:
            raise IllegalMove(f"this throw is a bust, so {throw.player} cannot {throw.then}.")
        return referee.bust(state)
    if len(keeps) > 1 and not throw.keep:
        raise IllegalMove(f'there is a choice of dice. Add, say, "keep: {list(keeps[0].dice)}".')
    state = referee.keep(state, throw.keep or keeps[0].dice)
    if not state.turn.scored:
        if throw.then == "roll":
            raise IllegalMove(f"this keep ends the turn at once, so {throw.player} cannot roll.")
        return state
    if throw.then is None and not referee.why_not_bank(state):
        raise IllegalMove('the player has a choice here. Add "then: bank" or "then: roll".')
    return referee.bank(state) if throw.then == "bank" else state
