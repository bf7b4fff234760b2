"""Short stretches of play for worked examples and exercises, played through the engine."""

import random
from dataclasses import dataclass, replace

from .referee import Referee
from .rules import FACES
from .scoring import Keep, Throw
from .state import State

_TRIES = 2_000


@dataclass(frozen=True)
class Step:
    seat: int
    thrown: Throw
    keep: Keep | None  # None is a bust
    total: int  # of the turn, after this throw
    banks: bool
    builds: bool = False


def sample_turns(
    referee: Referee, rng: random.Random, throws: int, busts: bool = False
) -> list[Step]:
    """Two players on the board: one plays a turn of about so many throws, then the other builds.

    Without building, only the first plays, for one throw more. The list is empty if the rules
    make such a turn too rare to find.
    """
    start = referee.start({"first": 0, "second": 0})
    start = replace(
        start, players=tuple(replace(player, on_board=True) for player in start.players)
    )
    building = referee.rules.building
    first_throws = throws if building else throws + 1
    for _ in range(_TRIES):
        steps, state = _turn(referee, start, rng, first_throws)
        if building:
            if state.offer is None:
                continue
            built, state = _turn(referee, referee.build(state, state.offer.seat), rng, 1)
            steps += [replace(built[0], builds=True), *built[1:]]
        ends_as_asked = steps[-1].keep is None if busts else steps[-1].banks
        if ends_as_asked and throws < len(steps) <= throws + 2 and state.winner is None:
            return steps
    return []


def _turn(
    referee: Referee, state: State, rng: random.Random, throws: int
) -> tuple[list[Step], State]:
    """Keep the most points each time, and bank as soon as may be after so many throws."""
    steps: list[Step] = []
    seat = state.turn.seat
    while len(steps) < throws + 2:
        state = referee.throw(state, seat, rng.choices(FACES, k=state.turn.dice))
        thrown, keeps = state.turn.thrown, referee.legal_keeps(state)
        if not keeps:
            steps.append(Step(seat, thrown, keep=None, total=0, banks=False))
            return steps, referee.bust(state)
        total = state.turn.points + keeps[0].points
        state = referee.keep(state, keeps[0].dice)
        if len(steps) + 1 >= throws and not referee.why_not_bank(state):
            state = referee.bank(state)
        banks = not state.turn.scored
        steps.append(Step(seat, thrown, keep=keeps[0], total=total, banks=banks))
        if banks:
            break
    return steps, state
