extends: on-par
title: {en: Room 4 Golf, es: Golf del aula 4}
accent: purple
best_of: 2
any_order: yes
rounds: [{par: 3}, {par: 9, dice: [d6, d8]}]
house_rules: [Roll on the table.]
more_debrief:
  - {question: {en: "Who cheered?", es: "¿Quién animó?"}, picture: happy, essential: yes}
