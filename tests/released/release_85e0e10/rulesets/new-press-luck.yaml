# Change what you like, and keep this file as plain text.
# Everything after a # is a comment. Indent with spaces, not tabs.
format: 1
extends: ten-thousand
title: "New press luck"

# How many dice, from 2 to 8.
dice: 5

scoring:
  # Points by face. Write 0 for a face that should stop scoring.
  singles: {1: 100, 5: 50}
  three_alike: {1: 100, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
  # Four or more alike: double, add, none, or a table like {4: 1000, 5: 2000}.
  more_alike: double
  # By exact dice, or by groups: "groups: [3, 2]" is a full house.
  combinations:
    - {name: "Straight", dice: [1, 2, 3, 4, 5], points: 450, effects: [ends_turn, passes_on, not_for_opening]}
    - {name: "Straight", dice: [2, 3, 4, 5, 6], points: 450, effects: [ends_turn, passes_on, not_for_opening]}
    - {name: "Five ones", dice: [1, 1, 1, 1, 1], points: 10000, effects: [wins]}
  # Points for a throw of all the dice in which none scores.
  nothing: 0

# The least for a player's first bank, and for every bank.
opening_score: 500
minimum_bank: 0

# When all the dice have scored: must_roll or may_roll.
all_dice_scored: must_roll

# May the next player go on with the dice that are left?
building: true

# The score to play to, and how to finish: over, reach or exact.
target: 10000
finish: exact

mulligans:
  most: 6
  until_age: 6
  when: any_time
  tokens: chips
  leftovers: kept

# Your own debrief questions, added to the game's. Take away the # to use these lines.
# more_debrief:
#   - stage: what   # what, so_what or now_what
#     question: "What did you notice?"
