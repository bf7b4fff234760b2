extends: on-par
rounds:
  - {par: 3, dice: 1}
  - {par: 9, dice: 1}
