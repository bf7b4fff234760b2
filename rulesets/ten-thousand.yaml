# Ten Thousand. To make your own version, run:  dicepress new my-game.yaml --from ten-thousand
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: press_luck
title: Ten Thousand
description: The five-dice family game of banking points or risking them
credit: Ten Thousand is a traditional game, also called Dice.
aim: To weigh a risk, to know when to stop, and to wait for a reward.
teaches: weighing a risk; adding hundreds and thousands
ages: 8+
minutes: 45
accent: red   # with --colour

# ---- How it is played ----

dice: 5
scoring:
  singles: {1: 100, 5: 50}
  # Face × 100. Dice take their best value, so three 1s score 300, as singles.
  three_alike: {1: 100, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
  more_alike: double          # each die after the third doubles the set
  combinations:
    - {name: Straight, dice: [1, 2, 3, 4, 5], points: 450, effects: [ends_turn, passes_on, not_for_opening]}
    - {name: Straight, dice: [2, 3, 4, 5, 6], points: 450, effects: [ends_turn, passes_on, not_for_opening]}
    - {name: Five ones, dice: [1, 1, 1, 1, 1], points: 10000, effects: [wins]}
  nothing: 0                  # points for a throw of all five in which none scores
opening_score: 500            # the least for a player's first bank
minimum_bank: 0               # the least for every bank
all_dice_scored: must_roll    # or may_roll
building: true                # the next player may go on with the dice that are left
build_before_opening: false
target: 10000
finish: over                  # or reach, exact
final_round: false

# "dicepress check" plays these through, and stops if it gets another answer.
# "players" gives the banked scores in order of play; 0 is not on the board.
examples:
  - {roll: [1, 5, 2, 3, 3], points: 150}
  - {roll: [1, 1, 1, 5, 3], points: 350}
  - {roll: [2, 2, 2, 2, 3], points: 400}
  - {roll: [6, 6, 6, 6, 6], points: 2400}
  - {roll: [2, 3, 4, 6, 6], points: 0}
  # A bust loses the turn's points. It takes 500 to get on the board.
  - players: {Ann: 0, Bo: 0}
    throws:
      - {player: Ann, roll: [1, 5, 2, 3, 3], keep: [1]}
      - {player: Ann, roll: [2, 3, 4, 6]}
      - {player: Bo, roll: [4, 4, 4, 2, 6], keep: [4, 4, 4]}
      - {player: Bo, roll: [1, 3], keep: [1], then: bank}
    scores: {Ann: 0, Bo: 500}
  # When all five have scored, they must be thrown again.
  - players: {Ann: 500, Bo: 500}
    throws:
      - {player: Ann, roll: [3, 3, 3, 1, 5]}
      - {player: Ann, roll: [5, 2, 2, 4, 6], keep: [5], then: bank}
    scores: {Ann: 1000, Bo: 500}
  # Building, in a chain. The last builder busts, and only her own turn is lost.
  - players: {Ann: 1200, Bo: 600}
    throws:
      - {player: Ann, roll: [5, 5, 5, 2, 3], keep: [5, 5, 5], then: bank}
      - {player: Bo, build: true, roll: [1, 4], keep: [1], then: bank}
      - {player: Ann, build: true, roll: [3]}
    scores: {Ann: 1700, Bo: 1200}
  # A straight is banked at once and passed on with all five dice.
  # Cy is not on the board, so for him only its 1 and 5 score.
  - players: {Ann: 500, Bo: 500, Cy: 0}
    throws:
      - {player: Ann, roll: [2, 3, 4, 5, 6], keep: [2, 3, 4, 5, 6]}
      - {player: Bo, build: true, roll: [1, 2, 2, 4, 6], keep: [1], then: bank}
      - {player: Cy, roll: [1, 2, 3, 4, 5], keep: [1, 5]}
      - {player: Cy, roll: [2, 4, 6]}
    scores: {Ann: 950, Bo: 1050, Cy: 0}
  # 10,000 is not yet more than 10,000.
  - players: {Ann: 9900, Bo: 9950}
    throws:
      - {player: Ann, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
      - {player: Bo, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
    scores: {Ann: 10000, Bo: 10050}
    winner: Bo
  # Five 1s win at once.
  - players: {Ann: 0, Bo: 9000}
    throws:
      - {player: Ann, roll: [1, 1, 1, 1, 1]}
    scores: {Ann: 10000, Bo: 9000}
    winner: Ann

# Variants combine:  --variant short --variant mulligans
variants:
  short:
    description: Play to 5,000
    target: 5000
    examples:
      - players: {Ann: 4950, Bo: 600}
        throws:
          - {player: Ann, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
        scores: {Ann: 5050, Bo: 600}
        winner: Ann
  thousand-ones:
    description: Three 1s are 1,000 and four are 2,000
    scoring:
      three_alike: {1: 1000}
    examples:
      - {roll: [1, 1, 1, 5, 3], points: 1050}
      - {roll: [1, 1, 1, 1, 3], points: 2000}
  exact:
    description: The winner must land exactly on the target, and a big build skips those who are near it
    finish: exact
    pass_by: 500    # passed dice worth this much go past players who need less
    examples:
      # Ann's only keep overshoots, which is a bust. Bo lands on the target.
      - players: {Ann: 9950, Bo: 9900}
        throws:
          - {player: Ann, roll: [1, 2, 3, 4, 6]}
          - {player: Bo, roll: [1, 5, 3, 3, 6], keep: [1]}
        scores: {Ann: 9950, Bo: 10000}
        winner: Bo
      # The dice go past Bo to Cy, and play goes on from Cy.
      - players: {Ann: 2000, Bo: 9700, Cy: 3000}
        throws:
          - {player: Ann, roll: [6, 6, 6, 2, 3], keep: [6, 6, 6], then: bank}
          - {player: Cy, build: true, roll: [5, 4], keep: [5], then: bank}
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
        scores: {Ann: 2600, Bo: 9700, Cy: 3650}
      # Cy declines, so the offer lapses and it is Bo's turn after all.
      - players: {Ann: 2000, Bo: 9700, Cy: 3000}
        throws:
          - {player: Ann, roll: [6, 6, 6, 2, 3], keep: [6, 6, 6], then: bank}
          - {player: Bo, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
        scores: {Ann: 2600, Bo: 9800, Cy: 3000}
  mulligans:
    description: Children under twelve may take back a few throws
    mulligans:
      most: 6           # at age six or under,
      until_age: 6      # and one fewer for each year after it
      when: any_time    # or one_die
      tokens: chips     # or sweets
      leftovers: kept   # or to_winner
    examples:
      - players: {Mia: 500, Dad: 500}
        ages: {Mia: 7}
        throws:
          - {player: Mia, roll: [1, 1, 2, 3, 6], keep: [1, 1], then: roll}
          - {player: Mia, roll: [2, 3, 4], mulligan: true}
          - {player: Mia, roll: [5, 3, 4], keep: [5], then: bank}
        scores: {Mia: 750, Dad: 500}
        mulligans_left: {Mia: 4, Dad: 0}
  sweets:
    description: Second tries are sweets, for one die only; the winner gets the rest
    mulligans: {when: one_die, tokens: sweets, leftovers: to_winner}
    examples:
      - players: {Mia: 500, Dad: 9950}
        ages: {Mia: 9}
        throws:
          - {player: Mia, roll: [2, 2, 2, 2, 3], keep: [2, 2, 2, 2], then: roll}
          - {player: Mia, roll: [4], mulligan: true}
          - {player: Mia, roll: [6]}
          - {player: Dad, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
        winner: Dad
        sweets_eaten: {Mia: 1}
        mulligans_left: {Mia: 0, Dad: 2}
  strict:
    description: Bank 350 or more; three busts in a row cost 500
    minimum_bank: 350
    bust_streak: {busts: 3, penalty: 500}
    examples:
      # Ann's 100 is too little to bank, so she has to go on.
      - players: {Ann: 1200, Bo: 600}
        throws:
          - {player: Ann, roll: [1, 2, 3, 4, 6], keep: [1]}
          - {player: Ann, roll: [2, 3, 4, 6]}
          - {player: Bo, roll: [4, 4, 4, 2, 3], keep: [4, 4, 4], then: bank}
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
          - {player: Bo, roll: [2, 2, 3, 4, 6]}
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
        scores: {Ann: 700, Bo: 1000}
  gentle:
    description: Five dice that do not score make 500; anyone may build
    scoring: {nothing: 500}
    build_before_opening: true
    examples:
      - players: {Ann: 0, Bo: 0}
        throws:
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
          - {player: Ann, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
          - {player: Bo, build: true, roll: [5, 2, 3, 6], keep: [5], then: bank}
        scores: {Ann: 600, Bo: 650}
  pot:
    description: For adults, a pot that busts pay into, with bets on one die
    adults_only: true
    pot: {bust_fee: 1, bets: true}
    examples:
      # Two busts fill the pot. Bo wins a bet on the last die, and Ann takes what is left.
      - players: {Ann: 9500, Bo: 0}
        throws:
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
          - {player: Bo, roll: [2, 2, 3, 4, 6]}
          - {player: Ann, roll: [2, 2, 2, 2, 3], keep: [2, 2, 2, 2], then: roll}
          - {player: Ann, bets: {Bo: 1}, roll: [5]}
          - {player: Ann, roll: [1, 2, 3, 4, 6], keep: [1], then: bank}
        winner: Ann
        money: {Ann: 0, Bo: 0}
        pot: 0
      # A lost bet goes to the pot, with the fee for the bust.
      - players: {Ann: 500, Bo: 500}
        throws:
          - {player: Ann, roll: [2, 2, 3, 4, 6]}
          - {player: Bo, roll: [2, 2, 2, 2, 3], keep: [2, 2, 2, 2], then: roll}
          - {player: Bo, bets: {Ann: 1}, roll: [3]}
        money: {Ann: -2, Bo: -1}
        pot: 3

# ---- How it is taught ----

framing:
  - name: Enough
    text: >-
      In this game you will often hold some points and wish for more. Nobody will tell you when to
      stop. Each time you choose, notice what is making up your mind: the dice, the scores, or the
      people around you.
  - name: Good choice, bad luck
    text: >-
      You can make a wise choice and still lose your points. You can make a wild one and get away
      with it. As you play, see whether you can tell a good choice from a lucky one.

debrief:
  - stage: what
    question: How did you decide when to stop and bank?
    starter: I stopped when
    skill: Responsible decision-making
    theme: stopping
  - stage: what
    question: What was the biggest risk that you took? What happened?
    starter: I risked
    skill: Self-awareness
    theme: risk
  - stage: what
    question: What did you feel just before a risky throw, and just after it?
    starter: Before it, I felt
    skill: Self-awareness
    theme: risk
  - stage: what
    question: What was it like to wait until you could get on the board?
    starter: While I waited,
    skill: Self-management
    theme: waiting
    only_with: opening_score
  - stage: what
    question: Which throws came up more often than you expected?
    starter: I was surprised that
    skill: Responsible decision-making
    theme: odds
  - stage: what
    question: Did you play differently when you were ahead or behind? How?
    starter: When I was behind,
    skill: Self-awareness
    theme: risk
    ages: 9+
  - stage: what
    question: When did it seem a good idea to build?
    starter: I would build when
    skill: Responsible decision-making
    theme: risk
    only_with: building
  - stage: so_what
    question: Why is it hard to stop when things are going well?
    starter: It is hard because
    skill: Self-management
    theme: stopping
  - stage: so_what
    question: Can a good choice end in a bust? Can a poor choice pay off?
    starter: A good choice is one that
    skill: Responsible decision-making
    theme: risk
  - stage: so_what
    question: How does the number of dice left change your chance of a bust?
    starter: With fewer dice,
    skill: Responsible decision-making
    theme: odds
  - stage: so_what
    question: Is this game fair? Does it matter who goes first?
    starter: A fair game is one where
    skill: Responsible decision-making
    theme: fairness
  - stage: so_what
    question: Is it fair that younger players get more mulligans? Why, or why not?
    starter: I think it is
    skill: Relationship skills
    theme: fairness
    only_with: mulligans
  - stage: so_what
    question: After two busts, is a good throw any more likely? How do you know?
    starter: I think the next throw
    skill: Responsible decision-making
    theme: odds
    ages: 9+
  - stage: so_what
    question: Did other people’s cheering change what you chose? Should it?
    starter: When people cheered,
    skill: Relationship skills
    theme: risk
  - stage: now_what
    question: Make up your own rule for when to bank. How could you test it?
    starter: I will bank when
    skill: Self-management
    theme: stopping
  - stage: now_what
    question: What could help a player to stop while they are ahead?
    starter: It could help to
    skill: Self-management
    theme: stopping
  - stage: now_what
    question: What is worth waiting for? What helps you to wait?
    starter: I can wait if
    skill: Self-management
    theme: waiting
  - stage: now_what
    question: What is a good question to ask before taking any risk?
    starter: I could ask
    skill: Responsible decision-making
    theme: risk
    ages: 11+
  - stage: now_what
    question: What rule would make the game fairer for a new player?
    starter: My rule is
    skill: Relationship skills
    theme: fairness
  - stage: now_what
    question: What could you say to someone who has just lost a big turn?
    starter: I could say
    skill: Relationship skills
    theme: fairness
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "How did you feel when you got nothing?", picture: blank, theme: risk, ages: 5-7, essential: true}
  - {stage: what, question: "When did you choose to stop?", picture: bank, theme: stopping, ages: 5-7, essential: true}
  - {stage: what, question: "What did you do while you waited?", picture: bored, theme: waiting, ages: 5-7}
  - {stage: so_what, question: "Why is it hard to stop throwing?", picture: excited, theme: stopping, ages: 5-7, essential: true}
  - {stage: so_what, question: "Can you know what the dice will do?", picture: die, theme: odds, ages: 5-7, essential: true}
  - {stage: so_what, question: "Why do we take turns?", picture: friends, theme: fairness, ages: 5-7}
  - {stage: now_what, question: "When will you stop next time?", picture: star, theme: stopping, ages: 5-7, essential: true}
  - {stage: now_what, question: "What can you say to a sad friend?", picture: sad, theme: fairness, ages: 5-7, essential: true}
  - {stage: now_what, question: "What helps you to wait your turn?", picture: calm, theme: waiting, ages: 5-7}

skills:
  - {name: Self-awareness, text: noticing the feelings that come with a risk}
  - {name: Self-management, text: "stopping in time, waiting for a reward"}
  - {name: Relationship skills, text: "fair play, support after a loss"}
  - {name: Responsible decision-making, text: weighing a gain against its odds}

standards:
  - {name: 4.NBT.B.4, text: adding large numbers to keep score}
  - {name: 6.SP.B.4, text: dot plots, taught_by: pack}
  - {name: 7.SP.C.5 to 8, text: probability models and experiments, taught_by: probability}

calming:
  - Take three slow breaths.
  - Squeeze your fists, then let go.
  - Name your feeling.
  - Look at the points that you have banked.
  - Tell yourself, “It is only one turn.”
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
