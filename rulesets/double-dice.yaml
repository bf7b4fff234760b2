# Double Dice. To make your own version, run:  dicepress new my-game.yaml --from double-dice
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: words   # for any game that you can describe. The engine does not play it
title: Double Dice
description: One pen for the whole team, and any double takes it away
credit: Double Dice is described by playmeo, who credit Jim Cain.
aim: To keep calm when something is taken from you.
teaches: keeping calm when something is taken away; writing numbers to 100
ages: 7+
minutes: 25
accent: orange   # with --colour

# ---- How it is played ----

steps:
  - Put one pen in the middle. Take turns to throw two dice. After one throw, pass them on.
  - Are both dice the same? That is a double! Take the pen, and write 1, 2, 3 and on.
  - The others keep throwing. The next double takes the pen. Hand it over at once, and join in again.
  - When the pen comes back, go on from your last number. The first to fill every box wins.
materials:
  - Two dice and one pen for each team.
sheet: numbers   # or lines, or grid (with "rounds")
count: 100

variants:
  short:
    description: Write to 50
    count: 50

# ---- How it is taught ----

framing:
  - name: Just when it was going well
    text: >-
      Think of a time when you had to stop in the middle of something fun. What did your body do?
      In this game you will have the pen, and then you will lose it. Notice that moment, and see
      if you can let go gently.
  - name: Fast and kind
    text: >-
      This game is fast, and it can get loud. Can we be quick and kind at the same time? Before
      we start, agree on how you will ask for the pen, and how you will hand it over.

debrief:
  - {stage: what, question: "How did it feel when the pen was taken from you?", starter: When I lost the pen, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: what, question: "What did you do while someone else was writing?", starter: While I waited, skill: Self-management, theme: calm, essential: true}
  - {stage: what, question: "How did you ask for the pen?", starter: I asked by, skill: Relationship skills, theme: others, essential: true}
  - {stage: what, question: "What did you notice in your body as the game got faster?", starter: I noticed that, skill: Self-awareness, theme: feelings}
  - {stage: so_what, question: "Why is it hard to let go when things are going well?", starter: It is hard because, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: so_what, question: "Did rushing help you, or slow you down?", starter: When I rushed, skill: Self-management, theme: calm, essential: true}
  - {stage: so_what, question: "How did others feel when you took the pen? How could you tell?", starter: I could tell because, skill: Social awareness, theme: others, essential: true}
  - {stage: so_what, question: "Which parts of the game were up to you, and which were not?", starter: It was up to me, skill: Responsible decision-making, theme: calm, ages: 9+}
  - {stage: now_what, question: "What helps you to stay calm when you have to stop?", starter: It helps to, skill: Self-management, theme: calm, essential: true}
  - {stage: now_what, question: "How can you take your turn in a way that is kind?", starter: I could say, skill: Relationship skills, theme: others, essential: true}
  - {stage: now_what, question: "When do you have to share one thing at school? What could you try?", starter: I could try, skill: Relationship skills, theme: others, essential: true}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "How did it feel to get the pen?", picture: pencil, theme: feelings, ages: 4-7, essential: true}
  - {stage: what, question: "How did it feel to hand it over?", picture: blank, theme: feelings, ages: 4-7, essential: true}
  - {stage: what, question: "Who was kind to you today?", picture: friends, theme: others, ages: 4-7}
  - {stage: so_what, question: "Is it OK to feel cross in a game?", picture: angry, theme: feelings, ages: 4-7, essential: true}
  - {stage: so_what, question: "Why do we take turns?", picture: friends, theme: others, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7}
  - {stage: now_what, question: "What helps you to feel calm again?", picture: calm, theme: calm, ages: 4-7, essential: true}
  - {stage: now_what, question: "How can you ask for the pen kindly?", picture: pencil, theme: others, ages: 4-7, essential: true}
  - {stage: now_what, question: "What can you say to a sad friend?", picture: sad, theme: others, ages: 4-7}

skills:
  - {name: Self-awareness, text: noticing frustration as it starts}
  - {name: Self-management, text: letting go calmly}
  - {name: Social awareness, text: seeing how others feel}
  - {name: Relationship skills, text: sharing under pressure}

standards:
  - {name: 1.NBT.A.1, text: writing the counting numbers, only_with: numbers}

calming:
  - Take three slow breaths.
  - Squeeze your fists, then let go.
  - Name your feeling.
  - Find three blue things.
  - Cheer for the next player.
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
