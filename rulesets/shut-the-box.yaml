# Shut the Box. To make your own version, run:  dicepress new my-game.yaml --from shut-the-box
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: cover
title: Shut the Box
description: Cross off tiles that add up to your throw, until you are stuck
credit: Shut the Box is a traditional game.
aim: To find many ways to make a number, and to choose the one that helps later.
teaches: number bonds; planning ahead
ages: 6+
minutes: 30
accent: blue   # with --colour

# ---- How it is played ----

die: d6
tiles: 9
most_tiles: none   # or the most that one throw may cross off
one_die: may       # once no open tile is higher than the die's top face: may, must or never

# "dicepress check" plays these through, and stops if it gets another answer.
# Where there is a choice, it is written after the throw.
examples:
  - {play: [[4, 5], cross 9, [1, 1], [1, 1]], points: 34}
  - {play: [[4, 5], cross 9, [4, 4], cross 8, [4, 4], cross 1+7, one die, 1], points: 20}

variants:
  twelve:
    description: Twelve tiles, and always two dice
    tiles: 12
    one_die: never
  two-tiles:
    description: A throw crosses off two tiles at most
    most_tiles: 2

# ---- How it is taught ----

framing:
  - name: Many ways
    text: >-
      How many ways can you make seven? Five and two is one way. Who has another? In this game
      there is nearly always more than one way, and you get to choose. Before you cross anything
      off, look for a second way.
  - name: Save some for later
    text: >-
      Have you ever used something up, and then needed it? In this game each tile can be used only
      once. As you play, notice which tiles you are glad to have kept.

debrief:
  - {stage: what, question: "How did you choose which tiles to cross off?", starter: I chose, skill: Responsible decision-making, theme: choices, essential: true}
  - {stage: what, question: "Which throw could you make in the most ways?", starter: I could make, skill: Responsible decision-making, theme: numbers, essential: true}
  - {stage: what, question: "How did it feel to get stuck?", starter: When I got stuck, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: what, question: "Did anyone show you a way that you had missed?", starter: I had not seen, skill: Relationship skills, theme: choices}
  - {stage: so_what, question: "Which tiles are best to keep for later? Why?", starter: It helps to keep, skill: Responsible decision-making, theme: choices, essential: true}
  - {stage: so_what, question: "Why look for a second way when you already have one?", starter: A second way, skill: Self-management, theme: choices, essential: true}
  - {stage: so_what, question: "Can you choose well and still get a high total?", starter: I think that, skill: Responsible decision-making, theme: luck, essential: true}
  - {stage: so_what, question: "Which throws come up most often? How could that help you to choose?", starter: The dice often make, skill: Responsible decision-making, theme: numbers, ages: 9+}
  - {stage: now_what, question: "What tip would you give to a new player?", starter: My tip is, skill: Relationship skills, theme: choices, essential: true}
  - {stage: now_what, question: "How can you help a friend who is stuck, without giving the answer?", starter: I could ask, skill: Relationship skills, theme: feelings, essential: true}
  - {stage: now_what, question: "Where else does it help to think one step ahead?", starter: It helps when, skill: Self-management, theme: choices, essential: true}
  - {stage: now_what, question: "How could the class test whose plan is best?", starter: We could, skill: Responsible decision-making, theme: luck, ages: 9+}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "Which tiles did you cross off first?", picture: tiles, theme: choices, ages: 4-7, essential: true}
  - {stage: what, question: "How did it feel to get stuck?", picture: blank, theme: feelings, ages: 4-7, essential: true}
  - {stage: what, question: "Who helped you to find a way?", picture: friends, theme: feelings, ages: 4-7}
  - {stage: so_what, question: "How many ways can you make 5?", picture: star, theme: numbers, ages: 4-7, essential: true}
  - {stage: so_what, question: "Which tiles are good to keep?", picture: tiles, theme: choices, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7}
  - {stage: now_what, question: "What will you try in the next game?", picture: heart, theme: choices, ages: 4-7, essential: true}
  - {stage: now_what, question: "How can you help a friend who is stuck?", picture: friends, theme: feelings, ages: 4-7, essential: true}
  - {stage: now_what, question: "What helps you to feel calm again?", picture: calm, theme: feelings, ages: 4-7}

skills:
  - {name: Self-awareness, text: noticing how it feels to be stuck}
  - {name: Self-management, text: looking for another way before acting}
  - {name: Relationship skills, text: helping without taking over}
  - {name: Responsible decision-making, text: thinking a step ahead}

standards:
  - {name: K.OA.A.3, text: splitting a number in more than one way, only_with: bonds}
  - {name: 1.OA.C.6, text: adding within 20}
  - {name: 1.OA.D.8, text: finding the unknown number in a sum, taught_by: young}
  - {name: 6.SP.B.4, text: dot plots, taught_by: pack}
  - {name: 7.SP.C.8, text: the chance of an event with two dice, taught_by: probability}
