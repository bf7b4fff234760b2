extends: on-par
titel: Golf
rerolls: lots
rounds:
  - {par: 9}
scoring: distance
scoring: signed
