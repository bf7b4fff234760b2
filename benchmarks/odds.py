"""The exact odds of On Par's d20 ladder:  odds.py dicepress|icepool

The last line printed is the seconds that the working took, without the start-up before it.
"""

import json
import sys
import time

if sys.argv[1] == "dicepress":
    import generator

    game = generator.load_game("on-par", die="d20")
    start = time.perf_counter()
    result = generator.odds(game)
else:
    from icepool import d20

    start = time.perf_counter()
    scores = [abs((1 if par <= 20 else 2) @ d20 - par) for par in range(1, 41)]
    total = sum(scores[1:], scores[0])
    result = {
        "rounds": [{"hit": score.probability(0), "mean": score.mean()} for score in scores],
        "mean": total.mean(),
        "distribution": dict(zip(total.outcomes(), total.probabilities(), strict=True)),
    }
print(json.dumps(result, default=str))
print(time.perf_counter() - start)
