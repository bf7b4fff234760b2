extends: on-par
examples:
  - {round: 1, roll: 4, score: 4}
