# Beetle. To make your own version, run:  dicepress new my-game.yaml --from beetle
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: collect
title: Beetle
description: Roll the die and draw a beetle, part by part, with no reading
credit: Beetle is a traditional party game.
aim: To know the faces of a die at a glance, and to wait for a turn and for luck.
teaches: counting to six; taking turns and waiting
ages: 4-7
minutes: 30
accent: red   # with --colour

# ---- How it is played ----

die: d6
# Write parts of your own, with no "picture", and each gets a box for your drawing.
parts:
  - {name: body, face: 6, picture: beetle-body}
  - {name: head, face: 5, after: body, picture: beetle-head}
  - {name: tail, face: 4, after: body, picture: beetle-tail}
  - {name: leg, face: 3, count: 6, after: body, picture: beetle-leg}
  - {name: feeler, face: 2, count: 2, after: head, picture: beetle-feeler}
  - {name: eye, face: 1, count: 2, after: head, picture: beetle-eye}

# "dicepress check" plays these through, and stops if it gets another answer.
# The points are the rolls.
examples:
  - {play: [5, nothing, 6, body, 1, nothing, 5, head, 1, eye], points: 5}

variants:
  quick:
    description: Draw the parts in any order, with two legs
    parts:
      - {name: body, face: 6, picture: beetle-body}
      - {name: head, face: 5, picture: beetle-head}
      - {name: tail, face: 4, picture: beetle-tail}
      - {name: leg, face: 3, count: 2, picture: beetle-leg}
      - {name: feeler, face: 2, count: 2, picture: beetle-feeler}
      - {name: eye, face: 1, count: 2, picture: beetle-eye}

# ---- How it is taught ----

framing:
  - name: Waiting
    text: >-
      Show me your waiting face. Now show me a calm waiting face. In this game the die tells us
      what to draw, and sometimes it says “not yet”. When it does, we take a breath and pass it on.
  - name: Every picture is different
    text: >-
      We will all draw the same parts, but no two pictures will look the same. Some will grow
      quickly and some slowly. Look at your friends’ pictures, and find something that you like.

debrief:
  - {stage: what, question: "Which part did you wait longest for?", starter: I waited for, skill: Self-awareness, theme: waiting, essential: true}
  - {stage: what, question: "How did you feel when others could draw and you could not?", starter: I felt, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: what, question: "What did you do while you waited?", starter: While I waited, skill: Self-management, theme: waiting, essential: true}
  - {stage: so_what, question: "Is any face of the die harder to roll than the others?", starter: I think that, skill: Responsible decision-making, theme: chance, essential: true}
  - {stage: so_what, question: "Why do the last parts take the longest?", starter: They take longest because, skill: Responsible decision-making, theme: chance, essential: true}
  - {stage: so_what, question: "Did the winner play better than the others?", starter: I think the winner, skill: Social awareness, theme: chance, essential: true}
  - {stage: now_what, question: "What helps you to wait?", starter: It helps to, skill: Self-management, theme: waiting, essential: true}
  - {stage: now_what, question: "What can you say to a friend who has more luck than you?", starter: I could say, skill: Relationship skills, theme: feelings, essential: true}
  - {stage: now_what, question: "How could you change the game to make it quicker?", starter: I would change, skill: Responsible decision-making, theme: chance, essential: true}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "Which part did you wait for?", picture: pencil, theme: waiting, ages: 4-7, essential: true}
  - {stage: what, question: "How did you feel as you waited?", picture: blank, theme: feelings, ages: 4-7, essential: true}
  - {stage: what, question: "Who was kind to you today?", picture: friends, theme: feelings, ages: 4-7}
  - {stage: so_what, question: "Can you make the die do what you want?", picture: die, theme: chance, ages: 4-7, essential: true}
  - {stage: so_what, question: "Why do we take turns?", picture: friends, theme: waiting, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7}
  - {stage: now_what, question: "What helps you to wait?", picture: calm, theme: waiting, ages: 4-7, essential: true}
  - {stage: now_what, question: "What can you say to a sad friend?", picture: sad, theme: feelings, ages: 4-7, essential: true}
  - {stage: now_what, question: "What do you like about a friend’s picture?", picture: heart, theme: feelings, ages: 4-7}

skills:
  - {name: Self-awareness, text: naming the feelings that come with waiting}
  - {name: Self-management, text: waiting for a turn}
  - {name: Social awareness, text: being glad of another’s luck}

standards:
  - {name: K.CC.B.4, text: counting dots and parts}
  - {name: K.CC.A.3, text: writing the number for a count, taught_by: young}
  - {name: 1.OA.D.8, text: finding the unknown number in a sum, taught_by: middle}
  - {name: 7.SP.C.7, text: the chance of an event with one die, taught_by: probability}
