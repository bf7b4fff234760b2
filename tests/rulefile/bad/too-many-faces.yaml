extends: on-par
die: d1000
