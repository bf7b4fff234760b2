extends: on-par
die: [0, 10, 20]
rounds:
  - {par: 5, dice: 1}
