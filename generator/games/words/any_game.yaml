# What a game in words has, unless its rule file gives its own.
framing:
  - name: Playing well together
    text: >-
      In a dice game, some things are up to us and some are up to the dice. As you play, notice
      which are which. Notice how you feel when things go well, and when they do not.

debrief:
  - {stage: what, question: "What happened that you did not expect?", starter: I did not expect, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: what, question: "How did you feel while you played?", starter: I felt, skill: Self-awareness, theme: feelings, essential: true}
  - {stage: what, question: "How did your team help each other?", starter: We helped by, skill: Relationship skills, theme: others, essential: true}
  - {stage: so_what, question: "Which parts of the game were up to you, and which were not?", starter: It was up to me, skill: Responsible decision-making, theme: choices, essential: true}
  - {stage: so_what, question: "What made the game hard, or easy?", starter: It was hard because, skill: Self-awareness, theme: choices, essential: true}
  - {stage: so_what, question: "What makes someone good to play with?", starter: A good player, skill: Social awareness, theme: others, essential: true}
  - {stage: now_what, question: "What will you try in the next game?", starter: I could try, skill: Self-management, theme: choices, essential: true}
  - {stage: now_what, question: "What tip would you give to a new player?", starter: My tip is, skill: Relationship skills, theme: others, essential: true}
  - {stage: now_what, question: "Where else could you use what you learnt?", starter: It helps when, skill: Responsible decision-making, theme: choices, essential: true}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "How did you feel while you played?", picture: blank, theme: feelings, ages: 4-7, essential: true}
  - {stage: what, question: "Who was kind to you today?", picture: friends, theme: others, ages: 4-7, essential: true}
  - {stage: what, question: "Who had a lucky turn?", picture: star, theme: choices, ages: 4-7}
  - {stage: so_what, question: "Can you lose and still have fun?", picture: excited, theme: feelings, ages: 4-7, essential: true}
  - {stage: so_what, question: "Why do we take turns?", picture: friends, theme: others, ages: 4-7, essential: true}
  - {stage: so_what, question: "Can you make the die do what you want?", picture: die, theme: choices, ages: 4-7}
  - {stage: now_what, question: "What will you try in the next game?", picture: heart, theme: choices, ages: 4-7, essential: true}
  - {stage: now_what, question: "What helps you to feel calm again?", picture: calm, theme: feelings, ages: 4-7, essential: true}
  - {stage: now_what, question: "What can you say to a sad friend?", picture: sad, theme: others, ages: 4-7}

calming:
  - Take three slow breaths.
  - Squeeze your fists, then let go.
  - Name your feeling.
  - Find three blue things.
  - Cheer for the next player.
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
