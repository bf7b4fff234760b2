# On Par. To make your own version, run:  dicepress new my-game.yaml --from on-par
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: par
title: On Par
description: A team game of pure chance, scored like golf
credit: On Par is a game published by playmeo (playmeo.com).
aim: To notice how bad luck feels, and to practise what we can do about it.
teaches: meeting bad luck; differences on a number line
ages: 7+
minutes: 30
accent: green       # with --colour

# ---- How it is played ----

die: d6             # d4, d20, dF, d% and so on, or the faces: [0, 1, 2, 3, 5, 8]
rounds: ladder      # each face with one die, then each higher sum with two
scoring: distance   # how far the roll is from par; "signed" is roll minus par
rerolls: 0          # for each game, or every_round

# "dicepress check" works these out again, and stops if it gets another answer.
examples:
  - {round: 1, roll: 4, score: 3}
  - {round: 5, roll: 4, score: 1}
  - {round: 3, roll: 5, score: 2}
  - {round: 3, roll: 2, score: 1}
  - {rolls: [4, 2, 5, 1, 4, 6, 9, 8, 3, 7, 12, 5], total: 28}

variants:
  individual:
    description: One sheet a person, who makes every roll
    individual: true
    examples:
      - {rolls: [4, 2, 5], total: 5}
  over-under:
    description: A roll under par scores below zero
    scoring: signed
    examples:
      - {round: 4, roll: 2, score: -2}
      - {rolls: [4, 2, 1, 1], total: -2}
  start-with-zero:
    description: Roll until a 1 shows, then start round 1
    starting_roll: 1
    examples:
      - {start: [5, 3, 1], rolls: [4, 2], total: 3}
  second-chance:
    description: Any round may be rolled again once, and the second roll counts
    rerolls: every_round
    examples:
      - {round: 1, roll: 4, reroll: 6, score: 5}
      - {rolls: [6, 2, 6], rerolls: {1: 2, 3: 3}, total: 1}
  nine-holes:
    description: A shorter game of nine rounds, with the pars out of order
    rounds:
      - {par: 3, dice: 1}
      - {par: 4, dice: 1}
      - {par: 2, dice: 1}
      - {par: 5, dice: 1}
      - {par: 7, dice: 2}
      - {par: 5, dice: 2}
      - {par: 9, dice: 2}
      - {par: 8, dice: 2}
      - {par: 10, dice: 2}
    examples:
      - {round: 6, par: 5, roll: 9, score: 4}
      - {rolls: [3, 1, 6, 5, 7, 8, 4, 8, 12], total: 17}
  first-steps:
    description: Six rounds in pictures, for children who cannot read yet
    gives_way: true
    ages: 4-6
    minutes: 20
    die: d6
    rounds: [1, 2, 3, 4, 5, 6]
    in_pictures: true
    standards: []
    framing:
      - name: The die cannot hear us
        text: >-
          We will hope for a number, and roll the die. The die cannot hear us! Sometimes we will be
          lucky, and sometimes not. It is OK to feel sad or cross. Then we take a big breath, and
          cheer for the next roll.
    examples:
      - {rolls: [4, 2, 5, 1, 4, 6], total: 9}
  # The next five are rules that classes invent.
  best-of-two:
    description: Make each round’s roll twice, and keep the one you like
    gives_way: true
    best_of: 2
    examples:
      - {round: 3, tries: [6, 4], roll: 4, score: 1}
  nudge:
    description: Three times a game, add 1 to a roll or take 1 away
    gives_way: true
    nudges: 3
    examples:
      - {round: 3, roll: 4, nudge: -1, score: 0}
      - {rolls: [3, 1, 6], nudges: {1: -1, 2: 1}, total: 4}
  hole-in-one:
    description: A hit on par takes 2 off your total
    gives_way: true
    par_bonus: 2
    examples:
      - {round: 3, roll: 3, score: -2}
      - {rolls: [1, 5, 4], total: 2}
  drop-worst:
    description: Cross out your highest score
    gives_way: true
    drop_worst: 1
    examples:
      - {rolls: [4, 2, 5, 1, 4, 6, 9, 8, 3, 7, 12, 5], total: 21}
  any-order:
    description: Roll first, then choose the round to write it in
    gives_way: true
    any_order: true
    examples:
      - {rolls: [5, 5, 1], order: [5, 6, 1], total: 1}

# ---- How it is taught ----

# The leader reads one of these aloud before the game.
framing:
  - name: Good plans
    text: >-
      Think of a time when you had a really good plan, and then something came along and spoiled
      it. Rain, perhaps, or a late bus. In this game you will know just what you need, and the die
      will not care. Notice what happens inside you when it does not go your way.
  - name: What we cannot plan for
    text: >-
      We can pack a bag, learn our lines and set an alarm. Some things we cannot get ready for at
      all. As you play, keep two lists in your head: the things that are up to you, and the things
      that are not.
  - name: Bouncing back
    text: >-
      Some days, nothing seems to be in our hands. Even then, we choose what to do next. You may
      meet a run of bad luck in this game. Watch for what helps you, and the people beside you, to
      pick up the die and carry on.

# A question may have a starter, a skill, a theme and ages. "only_with: choices" asks it only
# when the rules give players a choice; "only_without" does the opposite. The "essential"
# ones are taken first when there is room for only a few.
debrief:
  - stage: what
    question: What did you feel when a roll landed far from par?
    starter: When I missed, I felt
    skill: Self-awareness
    theme: feelings
    essential: true
  - stage: what
    question: If a roll hit par or came close, how did people react?
    starter: I saw people
    skill: Self-awareness
    theme: feelings
    essential: true
  - stage: what
    question: What did you try, to get the roll you wanted?
    starter: I tried
    skill: Self-management
    theme: strategy
    essential: true
  - stage: what
    question: Did your team have a plan or a lucky habit? What was it?
    starter: Our team
    skill: Relationship skills
    theme: strategy
    only_with: teams
  - stage: what
    question: What did someone say or do that helped after a bad roll?
    starter: It helped when
    skill: Relationship skills
    theme: support
  - stage: what
    question: Where in your body did you notice a feeling during the game?
    starter: I noticed it in my
    skill: Self-awareness
    theme: feelings
    ages: 7-11
  - stage: what
    question: Which pars seemed hardest to get close to? Why might that be?
    starter: The hardest was
    skill: Responsible decision-making
    theme: chance
    ages: 9+
  - stage: what
    question: What did you tell yourself after a miss? Was it true?
    starter: I told myself
    skill: Self-awareness
    theme: frustration
    ages: 11+
  - stage: what
    question: How did you decide whether to roll again?
    starter: I rolled again when
    skill: Responsible decision-making
    theme: strategy
    only_with: rerolls
  - stage: what
    question: How did you choose which roll to keep?
    starter: We kept the roll that
    skill: Responsible decision-making
    theme: strategy
    essential: true
    only_with: best_of
  - stage: what
    question: When did you use a nudge? Did you wish you had saved one?
    starter: We nudged when
    skill: Responsible decision-making
    theme: strategy
    essential: true
    only_with: nudges
  - stage: what
    question: How did you choose a round for each roll? Which were left until last?
    starter: We chose the round that
    skill: Responsible decision-making
    theme: strategy
    essential: true
    only_with: any_order
  - stage: what
    question: How did a bad roll feel, when you knew that you could cross one out?
    starter: It felt
    skill: Self-awareness
    theme: feelings
    only_with: drop_worst
  - stage: what
    question: Did the prize for a hit change how a near miss felt?
    starter: A near miss felt
    skill: Self-awareness
    theme: feelings
    only_with: par_bonus
  - stage: so_what
    question: Did any tricks or plans change the score? How can you tell?
    starter: I think the score
    skill: Responsible decision-making
    theme: strategy
    essential: true
    only_without: choices
  - stage: so_what
    question: What did your choices do to the score? Can a good one go badly?
    starter: When we chose to
    skill: Responsible decision-making
    theme: strategy
    essential: true
    only_with: choices
  - stage: so_what
    question: What was up to you in this game, and what was up to the die?
    starter: It was up to me to
    skill: Self-management
    theme: chance
  - stage: so_what
    question: What do you usually do when you feel frustrated? Does it help?
    starter: I usually
    skill: Self-awareness
    theme: frustration
    essential: true
  - stage: so_what
    question: Does a low score mean that someone played well? Why, or why not?
    starter: A low score means
    skill: Responsible decision-making
    theme: chance
  - stage: so_what
    question: After three bad rolls, is a good one more likely? Can a die remember?
    starter: I think the next roll
    skill: Responsible decision-making
    theme: chance
    ages: 9+
  - stage: so_what
    question: How does one person’s mood spread to the people nearby?
    starter: When one person
    skill: Relationship skills
    theme: support
  - stage: so_what
    question: Is bad luck the same as being treated unfairly?
    starter: Unlucky means
    skill: Responsible decision-making
    theme: chance
    ages: 9+
  - stage: so_what
    question: Why do people take credit for good luck, but blame the die for bad luck?
    starter: Maybe people
    skill: Self-awareness
    theme: frustration
    ages: 13+
  - stage: now_what
    question: What else could you try next time you feel frustrated?
    starter: Next time I could
    skill: Self-management
    theme: frustration
    essential: true
  - stage: now_what
    question: What could you say to a friend who is having bad luck?
    starter: I could say
    skill: Relationship skills
    theme: support
  - stage: now_what
    question: What would you like your team to do when a roll goes badly?
    starter: It helps me when
    skill: Relationship skills
    theme: support
  - stage: now_what
    question: Rain spoils a game that you had planned. What could you do?
    starter: Instead, I could
    skill: Self-management
    theme: frustration
  - stage: now_what
    question: What kind words could you say to yourself after a miss?
    starter: I can tell myself
    skill: Self-awareness
    theme: feelings
  - stage: now_what
    question: Invent a rule that keeps luck in the game. Is it fair to everyone?
    starter: My rule is
    skill: Responsible decision-making
    theme: strategy
  - stage: now_what
    question: You cannot control the die. What can you still do well?
    starter: I can still
    skill: Self-management
    theme: frustration
    ages: 13+
  - stage: now_what
    question: How could you win or lose so that everyone wants to play again?
    starter: I could
    skill: Responsible decision-making
    theme: support
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "How did you feel when you missed?", picture: flag, theme: feelings, ages: 5-7, essential: true}
  - {stage: what, question: "How did a lucky roll make you feel?", picture: star, theme: feelings, ages: 5-7, essential: true}
  - {stage: what, question: "Who was kind to you today?", picture: friends, theme: support, ages: 5-7}
  - {stage: so_what, question: "Can you make the die do what you want?", picture: die, theme: chance, ages: 5-7, essential: true}
  - {stage: so_what, question: "Is it OK to feel cross in a game?", picture: angry, theme: frustration, ages: 5-7, essential: true}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 5-7}
  - {stage: now_what, question: "What helps you to feel calm again?", picture: calm, theme: frustration, ages: 5-7, essential: true}
  - {stage: now_what, question: "What can you say to a sad friend?", picture: sad, theme: support, ages: 5-7, essential: true}
  - {stage: now_what, question: "What will you try in the next game?", picture: heart, theme: strategy, ages: 5-7}

skills:
  - name: Self-awareness
    text: naming emotions, linking them to thoughts and values, honesty, confidence, self-efficacy
  - name: Self-management
    text: discipline, motivation, goals, planning
  - name: Relationship skills
    text: listening, giving and asking for support, good relationships, working together
  - name: Responsible decision-making
    text: curiosity, an open mind, everyone’s well-being

standards:
  - {name: 2.OA.B.2, text: sums and differences within 20, only_with: within_20}
  - {name: 2.MD.B.6, text: differences on a number line, only_with: line_from_zero}
  - {name: 7.NS.A.1c, text: distance as an absolute difference, only_with: distance}
  - {name: 6.SP.B.4, text: dot plots, taught_by: pack}
  - {name: 7.SP.C.5 to 8, text: probability models and experiments, taught_by: probability}

calming:
  - Take three slow breaths.
  - Squeeze your fists, then let go.
  - Name your feeling.
  - Find three blue things.
  - Tell yourself, “It is only one roll.”
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
