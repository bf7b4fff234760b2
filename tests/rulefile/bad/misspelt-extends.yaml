extend: on-par
die: d8
