extends: ten-thousand
examples:
  - players: {Ann: 0, Bo: 0}
    throws:
      - {player: Bo, roll: [2, 2, 3, 4, 6]}
