# Place Value. To make your own version, run:  dicepress new my-game.yaml --from place-value
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: place
title: Place Value
description: The whole class hears the same throws, and each chooses a box for them
credit: Place Value is a traditional classroom game.
aim: To see that what a digit is worth depends on its place.
teaches: place value; comparing numbers
ages: 6-11
minutes: 25
accent: purple   # with --colour

# ---- How it is played ----

die: d6        # d0-9 has all ten digits
digits: 3      # or numbers that are added, such as [2, 2]
discards: 0    # bins, for throws that are not wanted
goal: largest  # or smallest, or nearest with a "target"

# "dicepress check" plays these through, and stops if it gets another answer.
# After each throw comes its place, unless only one is left.
examples:
  - {play: [4, tens, 6, hundreds, 1], points: 641}

variants:
  thousands:
    description: Four digits
    digits: 4
  one-bin:
    description: One throw goes in the bin
    discards: 1
    examples:
      - {play: [1, bin, 4, tens, 6, hundreds, 2], points: 642}
  nearest-100:
    description: Add two numbers of two digits, to come near 100
    digits: [2, 2]
    goal: nearest
    target: 100
    examples:
      - {play: [4, tens, 5, tens, 2, 3], points: 5}

# ---- How it is taught ----

framing:
  - name: The same digit
    text: >-
      Would you like to have 5 sweets, or 50, or 500? It is the same 5 each time. All that has
      changed is its place. In this game, the die gives you the digit and you choose the place.
  - name: No going back
    text: >-
      Sometimes we must choose before we know what comes next. In this game, once a digit is
      written, it stays. You may wish that you had waited. Notice that feeling, and choose again.

debrief:
  - {stage: what, question: "How did you choose a box for the first throw?", starter: I chose, skill: Responsible decision-making, theme: choices, essential: true}
  - {stage: what, question: "Which digits were hardest to place? Why?", starter: It was hard to place, skill: Self-awareness, theme: choices, essential: true}
  - {stage: what, question: "Did you ever wish that you could move a digit?", starter: I wished that, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: so_what, question: "We all had the same throws. Why are our numbers different?", starter: They are different because, skill: Responsible decision-making, theme: places, essential: true}
  - {stage: so_what, question: "Which box matters most? Why?", starter: It matters most because, skill: Responsible decision-making, theme: places, essential: true}
  - {stage: so_what, question: "A later throw spoiled your plan. Was your choice wrong?", starter: I think my choice, skill: Responsible decision-making, theme: choices, essential: true}
  - {stage: so_what, question: "How do you tell quickly which of two numbers is larger?", starter: First I look at, skill: Responsible decision-making, theme: places}
  - {stage: so_what, question: "How does the number of empty boxes change your choice?", starter: With more empty boxes, skill: Responsible decision-making, theme: choices, ages: 9+}
  - {stage: now_what, question: "What tip would you give to a new player?", starter: My tip is, skill: Relationship skills, theme: choices, essential: true}
  - {stage: now_what, question: "How would your plan change if the goal were different?", starter: I would change, skill: Self-management, theme: places, essential: true}
  - {stage: now_what, question: "What can you tell yourself when a good choice turns out badly?", starter: I can tell myself, skill: Self-management, theme: feelings, essential: true}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "What was your best number?", picture: star, theme: places, ages: 4-7, essential: true}
  - {stage: what, question: "Where did you put a big throw?", picture: blocks, theme: choices, ages: 4-7, essential: true}
  - {stage: what, question: "How did you feel as you waited?", picture: blank, theme: feelings, ages: 4-7}
  - {stage: so_what, question: "Which is more, 2 tens or 6 ones?", picture: blocks, theme: places, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you know the next throw?", picture: die, theme: choices, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7}
  - {stage: now_what, question: "Where will you put a small throw?", picture: blocks, theme: choices, ages: 4-7, essential: true}
  - {stage: now_what, question: "What can you say to a lucky friend?", picture: friends, theme: feelings, ages: 4-7, essential: true}
  - {stage: now_what, question: "What will you try in the next game?", picture: heart, theme: choices, ages: 4-7}

skills:
  - {name: Self-awareness, text: noticing regret}
  - {name: Self-management, text: living with a choice}
  - {name: Responsible decision-making, text: choosing without knowing what comes next}

standards:
  - {name: 2.NBT.A.1, text: what each digit of a number is worth}
  - {name: 2.NBT.A.4, text: comparing numbers by their digits}
  - {name: 2.NBT.B.5, text: adding numbers of two digits, only_with: adding}
  - {name: 2.NBT.A.3, text: writing a number in expanded form, taught_by: young}
  - {name: 3.NBT.A.2, text: subtracting by place value, taught_by: middle}
  - {name: 7.SP.C.7, text: the chance of an event with one die, taught_by: probability}
