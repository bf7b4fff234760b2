# Change what you like, and keep this file as plain text.
# Everything after a # is a comment. Indent with spaces, not tabs.
format: 1
extends: on-par
title: "New par"

# The die: d4, d6, d8, d20, dF, d% and so on, or its faces, like [0, 1, 2, 3, 5, 8].
die: d4

# A line for each round: the par to aim for, and how many dice (1 to 4) are added up.
# A round can have dice of its own: dice: [d6, d8]
rounds:
  - {par: 1, dice: 1}
  - {par: 2, dice: 1}
  - {par: 3, dice: 1}
  - {par: 4, dice: 1}
  - {par: 5, dice: 2}
  - {par: 6, dice: 2}
  - {par: 7, dice: 2}
  - {par: 8, dice: 2}

# distance: how far the roll is from par. signed: roll minus par.
scoring: distance

# How many rounds may be rolled again in a game: a number, or every_round.
rerolls: 0

# Make each round's roll this many times (1 to 4), and keep any one.
best_of: 1

# How many times a game you may add 1 to a roll, or take 1 from it.
nudges: 3

# A hit on par scores this much below zero.
par_bonus: 2

# How many of the highest scores are crossed out at the end.
drop_worst: 1

# true lets you write a roll in any empty round that uses the same dice.
any_order: false

# A face that must show before round 1, or none.
starting_roll: none

# true gives each person a sheet, with no teams.
individual: false

house_rules:
- Cheer for every par.

# Your own debrief questions, added to the game's. Take away the # to use these lines.
# more_debrief:
#   - stage: what   # what, so_what or now_what
#     question: "What did you notice?"
