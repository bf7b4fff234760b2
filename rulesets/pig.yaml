# Pig. To make your own version, run:  dicepress new my-game.yaml --from pig
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: hold
title: Pig
description: One die and one choice, to stop or to risk it all
credit: Pig is a traditional game.
aim: To choose when to stop, and to tell a bad choice from bad luck.
teaches: when to stop; adding to 100
ages: 6+
minutes: 30
accent: orange   # with --colour

# ---- How it is played ----

# The first to bank 100 wins. For another ending, add "target: 30" or "rounds: 5".
die: d6
dice: 1
bust_on: [1]
wipe_out: no

# "dicepress check" plays these through, and stops if it gets another answer.
# A player throws again unless "bank" is written.
examples:
  - {play: [4, 6, 3, bank], points: 13}
  - {play: [5, 2, 1], points: 0}
  - {play: [6, 6, bank, 5, 1, 2, 3, bank], points: 17}

# Variants combine:  --variant short --variant two-dice
variants:
  short:
    description: Play to 50
    target: 50
  two-dice:
    description: Throw two dice; two 1s take your total back to 0
    dice: 2
    wipe_out: yes
    examples:
      - {play: [[3, 4], [6, 2], bank, [5, 1]], points: 15}
      - {play: [[3, 4], [6, 2], bank, [1, 1]], points: 0}

# ---- How it is taught ----

framing:
  - name: One more
    text: >-
      Have you ever said “just one more”, and then wished that you had not? In this game you can
      always have one more throw. It may give you more, or it may take it all. Listen for the voice
      that says “go on”, and for the voice that says “stop”.
  - name: A plan
    text: >-
      Before you play, choose a number in your head. Promise yourself that you will stop when your
      turn gets there. Then notice when you keep that promise, and when you break it.

debrief:
  - {stage: what, question: "What made you stop, or go on?", starter: I went on when, skill: Self-awareness, theme: stopping, essential: true}
  - {stage: what, question: "How did it feel to lose a lot of points?", starter: When I lost them, skill: Self-awareness, theme: risk, essential: true}
  - {stage: what, question: "How did you feel when someone else was lucky?", starter: When they were lucky, skill: Social awareness, theme: luck, essential: true}
  - {stage: what, question: "Did you have a plan? Did you keep to it?", starter: My plan was, skill: Self-management, theme: stopping}
  - {stage: what, question: "Did you take more risks when you were behind?", starter: "When I was behind,", skill: Self-awareness, theme: risk, ages: 9+}
  - {stage: what, question: "What was it like to go back to 0?", starter: Going back to 0, skill: Self-awareness, theme: risk, only_with: wipe_out}
  - {stage: so_what, question: "Is losing your points a bad choice, or bad luck? How can you tell?", starter: It is bad luck when, skill: Responsible decision-making, theme: luck, essential: true}
  - {stage: so_what, question: "Why is “just one more” so tempting?", starter: It is tempting because, skill: Self-management, theme: stopping, essential: true}
  - {stage: so_what, question: "Can you be too careful? What does it cost?", starter: If I stop too soon, skill: Responsible decision-making, theme: risk, essential: true}
  - {stage: so_what, question: "Does the winner always make the best choices?", starter: I think the winner, skill: Social awareness, theme: luck}
  - {stage: so_what, question: "After five good throws, is a bust more likely? Why, or why not?", starter: I think the next throw, skill: Responsible decision-making, theme: odds, ages: 9+}
  - {stage: so_what, question: "The chance of a bust never changes. So why does a throw get riskier?", starter: It gets riskier because, skill: Responsible decision-making, theme: odds, ages: 11+}
  - {stage: now_what, question: "What number will you stop at next time? Why that one?", starter: I will stop at, skill: Self-management, theme: stopping, essential: true}
  - {stage: now_what, question: "What can you say to a friend who has more luck than you?", starter: I could say, skill: Relationship skills, theme: luck, essential: true}
  - {stage: now_what, question: "What helps you to stop something that is fun?", starter: It helps to, skill: Self-management, theme: stopping, essential: true}
  - {stage: now_what, question: "Which risks are worth taking at school?", starter: A good risk is, skill: Responsible decision-making, theme: risk}
  - {stage: now_what, question: "How could the class test whose plan is best?", starter: We could, skill: Responsible decision-making, theme: odds, ages: 9+}
  - {stage: now_what, question: "Games and apps also offer “one more”. How could you set a limit first?", starter: My limit could be, skill: Self-management, theme: stopping, ages: 11+}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "When did you say “stop”?", picture: pig, theme: stopping, ages: 5-7, essential: true}
  - {stage: what, question: "How did it feel to lose your points?", picture: blank, theme: risk, ages: 5-7, essential: true}
  - {stage: what, question: "Who had a lucky turn?", picture: star, theme: luck, ages: 5-7}
  - {stage: so_what, question: "Why do we want one more throw?", picture: excited, theme: stopping, ages: 5-7, essential: true}
  - {stage: so_what, question: "Can you make the die be kind to you?", picture: die, theme: luck, ages: 5-7, essential: true}
  - {stage: so_what, question: "What is good about stopping?", picture: bank, theme: risk, ages: 5-7}
  - {stage: now_what, question: "What number will you stop at?", picture: pig, theme: stopping, ages: 5-7, essential: true}
  - {stage: now_what, question: "What can you say to a lucky friend?", picture: friends, theme: luck, ages: 5-7, essential: true}
  - {stage: now_what, question: "What helps when you lose your points?", picture: calm, theme: risk, ages: 5-7}

skills:
  - {name: Self-awareness, text: noticing the feelings that come with a risk}
  - {name: Self-management, text: keeping to a plan}
  - {name: Social awareness, text: being glad of another’s luck}
  - {name: Relationship skills, text: "fair play, support after a loss"}
  - {name: Responsible decision-making, text: weighing a gain against its odds}

standards:
  - {name: 2.NBT.B.5, text: adding within 100 to keep score}
  - {name: 1.OA.D.8, text: finding the unknown number in a sum, taught_by: middle}
  - {name: 6.SP.B.4, text: dot plots, taught_by: pack}
  - {name: 7.SP.C.5 to 8, text: probability models and experiments, taught_by: probability}

calming:
  - Take three slow breaths.
  - Squeeze your fists, then let go.
  - Name your feeling.
  - Tell yourself, “It is only one turn.”
  - Cheer for the next player.
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
