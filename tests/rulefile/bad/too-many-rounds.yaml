extends: on-par
rounds: 5000
