# Chance. To make your own version:  dicepress new my-course.yaml --from chance
# Check it with "dicepress check my-course.yaml", and print it with "dicepress course my-course.yaml".
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
title: Chance
description: >-
  Six lessons on probability, for ages 11 to 14. Each week the class predicts, plays and pools its
  results, and then works out why. They start with the words for chance, and end by designing a
  fair game of their own.

# A week may have any option of "dicepress pack" that names no pupil and no file.
# These hold for every week that does not say otherwise.
every_week:
  minutes: 45
  ages: 11-14
  exit_ticket: yes
  read_aloud: yes   # you ask the questions, which saves paper
  without: [feelings, calming, leaderboard, log]
  # difficulty: 1   # for support, or 3 for stretch

weeks:
  # A week needs only a game and an aim. The rest is in place of the game's own words.
  # If you change a week's game, rewrite or delete those words, and read the next week's opening.
  - game: on-par
    rounds: [1, 2, 3, 4, 5, 6]   # the pars, each with one die
    games: 3
    title: Likely and unlikely
    aim: To describe a chance in words, and as a number from 0 to 1.
    practice: likelihood   # a topic, or one of the game's own levels: young, middle or probability
    opening: >-
      Nobody can say what a die will do next. But over these six weeks you will learn to say what it
      will probably do, and how sure you are. Each week we will predict, play, put all our results
      together, and then work out why.
    before:   # your own steps, before and after the game
      - name: Predict
        minutes: 3
        text: >-
          Write five words on the board: impossible, unlikely, even chance, likely, certain. Take a vote
          on the word for each of these totals, and keep the votes: exactly 0, under 16, over 25.
    after:
      - name: Pool the results
        minutes: 6
        page: dot-plot   # this step takes the place of ours, and its page is printed
        text: >-
          Show the results page, and mark each total as the teams call it out. Then ask who had 0, under 16
          or over 25. A total of 0 needs par six times in a row, so it is unlikely but possible. Under 16 is likely. Over 25 is impossible: add up the
          worst score for each round.
    questions:
      - {stage: so_what, question: "Some totals never came up today. Does that make them impossible?"}
      - {stage: now_what, question: "A die has six faces. What number would you give the chance of rolling par?"}
    listen_for: Rare is not the same as impossible. Par is one face out of six, so its chance is 1/6. Impossible is 0, and certain is 1.

  - game: horse-race
    variant: short
    games: 2
    title: Two dice
    aim: To find why some sums of two dice are more likely than others.
    practice: two-dice
    opening: >-
      Last week, every face of the die had the same chance. Today we throw two dice and add them. Every
      horse has the same distance to run, and nobody can steer the dice. So it should not matter which
      horse you pick. Or should it?
    before:
      - name: Predict
        minutes: 2
        text: Each pupil names the lane that will win most often in the whole class. Tally the votes on the board.
    after:
      - name: Pool the results
        minutes: 5
        page: dot-plot
        text: >-
          Show the results page, and mark the winner of every race. Set the plot beside the votes. Lane 7
          is the likeliest, but in so few races expect only a hump in the middle.
    questions:
      - {stage: what, question: "Which lanes hardly moved, and which could not move at all?"}
      - {stage: so_what, question: "Imagine that one die is red and one is blue. Is 2 and 5 the same throw as 5 and 2?"}
    listen_for: They are different throws. The middle sums can be made in more ways, as the practice will show.

  - game: shut-the-box
    games: 2
    title: Experiment and theory
    aim: To estimate a chance by experiment, and to see why more trials are better.
    practice: experiment
    opening: >-
      Last week we found chances by counting the 36 throws. That is called theory. Today’s game can go
      in far too many ways for us to count by hand. So how could we find the chance of shutting the box? We
      will do what scientists do, and run an experiment.
    before:
      - name: Predict
        minutes: 2
        text: Ask how many games in 100 will shut the box. Write the lowest and highest guesses on the board.
    after:
      - name: Pool the results
        minutes: 6
        page: dot-plot
        text: >-
          Show the results page, and mark each player’s last total. A total of 0 is a shut box. Find the share
          of those in all of each team’s games, and then in the class’s. A computer can count every way: with
          perfect choices it is about 10 in 100, so expect a little less.
    questions:
      - {stage: so_what, question: "Some teams never shut the box. Is their chance really 0?"}
      - {stage: now_what, question: "Whose estimate would you trust: one team’s, the class’s or the whole school’s?"}
    listen_for: A few games can miss a rare result. The more games there are, the better the estimate tends to be.

  - game: horse-race
    variant: odd-or-even
    title: Fair games
    aim: To decide whether a game is fair by counting the ways to win.
    practice: fairness
    opening: >-
      We have two tools now: theory and experiment. Today we use both to judge a game.
      We multiply two dice, and race odd against even. Half of a die’s faces are odd, and half are even.
      Would you be happy to play for either side?
    before:
      - name: Predict
        minutes: 2
        text: Take a vote between “fair”, “odd has the better chance” and “even has the better chance”. Ask for reasons.
    after:
      - name: Pool the results
        minutes: 5
        page: dot-plot
        text: >-
          Show the results page, and mark the winner of every race. Then, on the board, add up each lane’s
          steps in the teams’ first races. Expect about three for Even to each one for Odd.
    questions:
      - {stage: what, question: "What must both dice show for the product to be odd?"}
      - {stage: so_what, question: "Everyone follows the same rules. Does that make a game fair?"}
    listen_for: Both must be odd, which is only 9 of the 36 throws. Fair means equal chances.

  - game: pig
    variant: short
    title: Expected value
    aim: To work out what a risk is worth on average, and so when to stop.
    practice: expected-value
    opening: >-
      Last week we asked only who wins. Today it also matters how much. In this game, one more throw will
      probably add to your points, but it may take them all. With 2 points, you would throw. With 40,
      you would stop. Somewhere between them, the answer changes.
    before:
      - name: Predict
        minutes: 2
        text: Each pupil writes down the best number to bank at, and plays by it. Tally their numbers on the board.
    after:
      - name: Pool the results
        minutes: 6
        page: dot-plot
        text: >-
          Show the results page, and mark each player’s first turn. Then add up those points, zeros too, and
          divide by the number of players. With best play, the mean is about 8.
    last:
      - name: Back to the prediction
        minutes: 2
        text: >-
          The best number to bank at is 20. A throw then gives 0, 22, 23, 24, 25 or 26, and their mean is
          20 too. Below that a throw gains on average, and above it a throw loses. Who was nearest?
    questions:
      - {stage: so_what, question: "Hardly anyone’s turn was exactly the mean. What does the mean tell us?"}
      - {stage: now_what, question: "You have 2 points. What could you have after one more throw?"}
    listen_for: It is what a turn gives in the long run. To weigh a throw, list all six results and find their mean.

  - game: design-a-game
    title: Design your own
    aim: To design a fair game, and to check it by theory and by experiment.
    practice: design
    opening: >-
      You can count the ways, run an experiment, spot an unfair game and weigh a risk. Today you are the
      designers. Make a game for two players that is exactly fair. The best designs will be the ones that
      look as if they are not.
    before:
      - name: Predict
        minutes: 1
        text: Ask how many of the teams’ tests will end in a tie, 18 to 18, if every game is fair. Keep the guesses.
      - name: Design
        minutes: 9
        text: >-
          Teams do steps 1 and 2 on their sheet. If one is stuck, offer “A wins if the sum is even”, and ask
          them to disguise it. The test is the game.
    after:
      - name: Pool the results
        minutes: 4
        page: dot-plot
        text: >-
          Show the results page. Each team reads out its rule, and you write its figures. Only about one fair test in eight is a tie, but the totals should be near
          to half each.
    questions:
      - {stage: so_what, question: "A fair game’s test ends 22 to 14. Should its designers change the rule?"}
      - {stage: now_what, question: "Someone offers you a new dice game. How will you check it?"}
    listen_for: No, since short tests vary. Count the ways to win, weigh the prizes, and test it many times.
