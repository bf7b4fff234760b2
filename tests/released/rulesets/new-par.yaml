# Change what you like, save as plain text, then check it with: dicepress check FILE
# Everything after a # is a comment. Indent with spaces, not tabs.
format: 1
extends: on-par
title: "New par"

# The die: d4, d6, d8, d20 and so on, or its faces, like [0, 1, 2, 3, 5, 8].
die: d8

# A line for each round: the par to aim for, and how many dice (1 to 4) are added up.
rounds:
  - {par: 1, dice: 1}
  - {par: 5, dice: 1}
  - {par: 8, dice: 1}
  - {par: 9, dice: 2}
  - {par: 13, dice: 2}
  - {par: 16, dice: 2}

# distance: how far the roll is from par. signed: roll minus par.
scoring: distance

# How many rounds may be rolled again in a game: a number, or every_round.
rerolls: 2

# A face that must show before round 1, or none.
starting_roll: 1

# true gives each person a sheet, with no teams.
individual: false

# Your own debrief questions, added to the game's. Take away the # to use these lines.
# more_debrief:
#   - stage: what   # what, so_what or now_what
#     question: "What did you notice?"
