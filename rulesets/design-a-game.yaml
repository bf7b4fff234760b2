# Design a Game. To make your own version, run:  dicepress new my-game.yaml --from design-a-game
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: words   # for any game that you can describe. The engine does not play it
title: Design a Game
description: Each team invents a game for two dice, shows that it is fair, and tests it
aim: To invent a fair game, and to check it by counting and by experiment.
teaches: fair games; theory and experiment
ages: 10+
minutes: 35
accent: blue   # with --colour

# ---- How it is played ----

steps:
  - Invent a game for two players, A and B. One throw of two dice must say who wins. You may add, multiply, subtract or compare.
  - Fill the grid, and count the ways for each player. Change your rule until the game is fair.
  - Test it. Take turns to throw, 36 times in all, and tally who wins each throw.
materials:
  - Two dice of different colours for each team.
sheet: design   # a rule for each player, a grid of every throw, and a tally

# ---- How it is taught ----

framing:
  - name: Looks can fool you
    text: >-
      A game can look fair and not be, and it can look unfair and be fair. Today you are the
      designers. Make a game that is exactly fair, and see if you can make it look as if it is not.

debrief:
  - {stage: what, question: "Was your first rule fair? What did you change?", starter: We changed, skill: Self-management, theme: fairness, essential: true}
  - {stage: what, question: "How did your team agree on one rule?", starter: We agreed by, skill: Relationship skills, theme: others}
  - {stage: what, question: "Did your test go as you expected?", starter: I noticed that, skill: Responsible decision-making, theme: evidence}
  - {stage: so_what, question: "Your test did not end in a tie. Can the game still be fair?", starter: I think that, skill: Responsible decision-making, theme: evidence, essential: true}
  - {stage: so_what, question: "Which do you trust more, your grid or your tally? Why?", starter: I know because, skill: Responsible decision-making, theme: evidence}
  - {stage: so_what, question: "Can a game be fair and still look unfair?", starter: I think that, skill: Responsible decision-making, theme: fairness}
  - {stage: now_what, question: "Someone offers you a new dice game. How will you check it?", starter: First I look at, skill: Responsible decision-making, theme: fairness, essential: true}
  - {stage: now_what, question: "How would you make your game fair for three players?", starter: I would change, skill: Responsible decision-making, theme: fairness}
  - {stage: now_what, question: "What could you say if a game seems unfair to someone?", starter: I could say, skill: Relationship skills, theme: others}

skills:
  - {name: Self-management, text: changing your mind when the results say so}
  - {name: Relationship skills, text: agreeing on one idea}
  - {name: Responsible decision-making, text: judging by evidence}

standards:
  - {name: 7.SP.C.8, text: the chance of an event with two dice, only_with: design}
