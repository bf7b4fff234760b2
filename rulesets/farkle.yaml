# Farkle is Ten Thousand's six-dice relative, so this file lists only what differs.
format: 1
extends: ten-thousand
title: Farkle
description: The six-dice relative of Ten Thousand
credit: Farkle is a traditional game.
teaches: weighing a risk; spotting patterns and adding hundreds
minutes: 35
accent: blue

dice: 6
scoring:
  three_alike: {1: 1000}
  more_alike:
    flat: {4: 1000, 5: 2000, 6: 3000}
  combinations:
    - {name: Straight, dice: [1, 2, 3, 4, 5, 6], points: 1500}
    - {name: Three pairs, groups: [2, 2, 2], points: 1500}
    - {name: Four and a pair, groups: [4, 2], points: 1500}
    - {name: Two triples, groups: [3, 3], points: 2500}
all_dice_scored: may_roll
building: false
finish: reach
final_round: true   # when someone reaches the target, the others have one more turn

# Ten Thousand's variants are inherited. These two do not suit Farkle, so they are taken out.
variants:
  thousand-ones: none
  gentle: none

examples:
  - {roll: [1, 1, 1, 5, 3, 4], points: 1050}
  - {roll: [2, 2, 2, 2, 3, 4], points: 1000}
  - {roll: [2, 2, 3, 3, 6, 6], points: 1500}
  - {roll: [4, 4, 4, 4, 6, 6], points: 1500}
  - {roll: [2, 2, 2, 3, 3, 3], points: 2500}
  - {roll: [1, 2, 3, 4, 5, 6], points: 1500}
  # Ann banks with all six scored and reaches 10,000. The others have one more turn, and Bo passes her.
  - players: {Ann: 8500, Bo: 9500, Cy: 4000}
    throws:
      - {player: Ann, roll: [1, 2, 3, 4, 5, 6], then: bank}
      - {player: Bo, roll: [6, 6, 6, 2, 3, 4], keep: [6, 6, 6], then: bank}
      - {player: Cy, roll: [2, 2, 3, 3, 4, 6]}
    scores: {Ann: 10000, Bo: 10100, Cy: 4000}
    winner: Bo
