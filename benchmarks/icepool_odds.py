"""The exact odds of On Par's d20 ladder by icepool, printed as `dicepress odds --json` has them."""

import json

from icepool import d20

rounds = [(par, 1 if par <= 20 else 2) for par in range(1, 41)]
scores = [abs(dice @ d20 - par) for par, dice in rounds]
total = sum(scores[1:], scores[0])
result = {
    "rounds": [{"hit": score.probability(0), "mean": score.mean()} for score in scores],
    "mean": total.mean(),
    "distribution": dict(zip(total.outcomes(), total.probabilities(), strict=True)),
}
print(json.dumps(result, indent=2, default=str))
