extends: on-par
die: [2, 4, 6]
starting_roll: 1
