"""A game's exact odds:  odds.py dicepress|icepool GAME [DIE]

The last line printed is the seconds that the working took, without the start-up before it.
"""

import json
import sys
import time


def on_par(die):
    sides = len(die)
    scores = [abs((1 if par <= sides else 2) @ die - par) for par in range(1, 2 * sides + 1)]
    total = sum(scores[1:], scores[0])
    return {
        "rounds": [{"hit": score.probability(0), "mean": score.mean()} for score in scores],
        "mean": total.mean(),
        "distribution": dict(zip(total.outcomes(), total.probabilities(), strict=True)),
    }


def pig(die):
    """icepool makes no choices, so it is told to bank from 20."""

    def throw(points, face):
        return points if points < 0 or points >= 20 else -1 if face == 1 else points + face

    turn = icepool.Die([0]).map(throw, die, repeat=10).clip(min_outcome=0)
    return {
        "mean_turn": turn.mean(),
        "turn": dict(zip(turn.outcomes(), turn.probabilities(), strict=True)),
    }


whose, name, die = (*sys.argv[1:], "")[:3]
if whose == "dicepress":
    import generator

    game = generator.load_game(name, die=die or None)
    start = time.perf_counter()
    result = generator.odds(game)
else:
    import icepool

    start = time.perf_counter()
    result = {"on-par": on_par, "pig": pig}[name](icepool.d(int(die[1:] or 6)))
print(json.dumps(result, default=str))
print(time.perf_counter() - start)
