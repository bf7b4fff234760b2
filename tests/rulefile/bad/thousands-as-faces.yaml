extends: on-par
die: [1, 10,000]
