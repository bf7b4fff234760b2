# Horse Race. To make your own version, run:  dicepress new my-game.yaml --from horse-race
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: race
title: Horse Race
description: Pick a lane, let two dice run the race, and find out whether it is fair
credit: Horse Race is a traditional classroom game.
aim: To make a prediction, test it with the class’s results, and judge whether a game is fair.
teaches: probability; bar charts; fair and unfair games
ages: 7-14
minutes: 35
accent: green   # with --colour

# ---- How it is played ----

die: d6
read: sum       # or product, difference or highest
steps: 10
# Each number that the dice can make has a lane. To share them out another way, list "lanes",
# as the variants do.
extra_lane: 1   # it cannot move, which is for the class to find out

variants:
  short:
    description: Five steps to win
    steps: 5
  odd-or-even:
    description: Multiply the dice, and race odd against even
    read: product
    lanes: [{name: Odd, moves_on: odd}, {name: Even, moves_on: even}]
  low-or-high:
    description: Race the differences 0 to 2 against 3 to 5
    read: difference
    lanes: [{name: Low, moves_on: [0, 1, 2]}, {name: High, moves_on: [3, 4, 5]}]
  six-horses:
    description: A fair race, with a horse for each player
    lanes:
      - {name: Star, moves_on: [2, 6]}
      - {name: Flash, moves_on: [3, 5]}
      - {name: Storm, moves_on: [4, 10]}
      - {name: Dash, moves_on: [7]}
      - {name: Comet, moves_on: [8, 12]}
      - {name: Rocket, moves_on: [9, 11]}

# ---- How it is taught ----

framing:
  - name: Fair or not
    text: >-
      Every horse has the same distance to run, and nobody can steer the dice. So is this a fair
      race? Hands up for yes, and hands up for no. Remember your vote. You may change your mind
      later, if you have a reason.
  - name: Be a scientist
    text: >-
      A scientist makes a guess, tests it, and looks hard at what happened. A guess that turns out
      wrong is not a failure: it shows that there is something to find. Today you are scientists.

debrief:
  - {stage: what, question: "Which lane did you pick first, and why?", starter: I picked it because, skill: Self-awareness, theme: predicting, essential: true}
  - {stage: what, question: "What shape did the coloured boxes make?", starter: Our board looked, skill: Responsible decision-making, theme: evidence, essential: true}
  - {stage: what, question: "Did you change your pick for the next race? Why?", starter: The next time I, skill: Self-awareness, theme: predicting, essential: true}
  - {stage: what, question: "How did it feel when your lane fell behind?", starter: When it fell behind, skill: Self-awareness, theme: feelings}
  - {stage: so_what, question: "Why do the class’s results tell us more than one race does?", starter: One race can, skill: Responsible decision-making, theme: evidence, essential: true}
  - {stage: so_what, question: "Is the race fair? How do you know?", starter: I know because, skill: Responsible decision-making, theme: fairness, essential: true}
  - {stage: so_what, question: "Can a lane be the best pick and still lose?", starter: I think that, skill: Responsible decision-making, theme: predicting, essential: true}
  - {stage: so_what, question: "Everyone follows the same rules. Does that make a game fair?", starter: A game is fair when, skill: Social awareness, theme: fairness, ages: 9+}
  - {stage: so_what, question: "Would a race with more steps be more fair, or less? Why?", starter: With more steps, skill: Responsible decision-making, theme: evidence, ages: 11+}
  - {stage: now_what, question: "What helps you to change your mind when you see new results?", starter: It helps to, skill: Self-management, theme: predicting, essential: true}
  - {stage: now_what, question: "How would you change the race to make it fair?", starter: I would change, skill: Responsible decision-making, theme: fairness, only_without: fair, essential: true}
  - {stage: now_what, question: "How could you test that your new race is fair?", starter: We could, skill: Responsible decision-making, theme: evidence, essential: true}
  - {stage: now_what, question: "What could you say if a game seems unfair to someone?", starter: I could say, skill: Relationship skills, theme: fairness}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "Which horse did you pick?", picture: horse, theme: predicting, ages: 4-7, essential: true}
  - {stage: what, question: "Which horse went the farthest?", picture: flag, theme: evidence, ages: 4-7, essential: true}
  - {stage: what, question: "How did you feel as you watched?", picture: blank, theme: feelings, ages: 4-7}
  - {stage: so_what, question: "Did every horse have the same chance?", picture: horse, theme: fairness, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you make the die do what you want?", picture: die, theme: predicting, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7}
  - {stage: now_what, question: "Which horse will you pick next time?", picture: star, theme: predicting, ages: 4-7, essential: true}
  - {stage: now_what, question: "How can we make the race fair?", picture: friends, theme: fairness, only_without: fair, ages: 4-7, essential: true}
  - {stage: now_what, question: "What can you say to a lucky friend?", picture: heart, theme: feelings, ages: 4-7}

skills:
  - {name: Self-awareness, text: noticing the reasons for a guess}
  - {name: Self-management, text: changing your mind when the results say so}
  - {name: Social awareness, text: asking whether a game is fair to everyone}
  - {name: Responsible decision-making, text: judging by evidence}

standards:
  - {name: 2.MD.D.10, text: making and reading a bar chart}
  - {name: 7.SP.C.6, text: estimating a chance from many trials, taught_by: pack}
  - {name: 7.SP.C.8, text: the chance of an event with two dice, taught_by: probability}
