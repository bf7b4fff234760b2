extends: on-par
examples:
  - {round: 7, roll: 1, score: 6}
