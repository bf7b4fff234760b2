extends: farkle
title: Le jeu d’Hélène
scoring:
  more_combinations:
    - {name: Peña, groups: [3, 2], points: 750}
