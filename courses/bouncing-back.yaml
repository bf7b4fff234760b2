# Bouncing Back. To make your own version:  dicepress new my-course.yaml --from bouncing-back
# Check it with "dicepress check my-course.yaml", and print it with "dicepress course my-course.yaml".
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
title: Bouncing Back
description: >-
  Six lessons on meeting bad luck, for ages 7 to 11. The class notices frustration, learns to calm
  it, and then uses that to choose, to stop and to be glad for others. In the last week they return
  to the first game, and see what has changed.

# A week may have any option of "dicepress pack" that names no pupil and no file.
# These hold for every week that does not say otherwise.
every_week:
  minutes: 30
  ages: 7-11
  read_aloud: yes   # you ask the questions, so there are no cards to copy or cut
  without: [feelings, calming, leaderboard, dot-plot, log]

weeks:
  # A week needs only a game and an aim. The rest is in place of the game's own words.
  # If you change a week's game, rewrite or delete those words, and read the next week's opening.
  - game: on-par
    title: Noticing frustration
    aim: To notice frustration as it starts, in our faces, bodies and words.
    with: record   # each child's private page. Add leader-record for one of your own: [record, leader-record]
    opening: >-
      For six weeks we will play dice games, and the dice will often go wrong. That is on purpose.
      When you want something and cannot get it, you may feel frustrated. Everybody does. Today we
      will not try to stop that feeling. We will be detectives, and catch it as it starts.
    before:   # your own steps, before and after the game
      - name: Look for clues
        minutes: 3
        text: >-
          Show a frustrated face, and have the class copy it. Ask what hands, shoulders and voices
          do. List these clues on the board.
    questions:
      - {stage: what, question: "What did your body do when a roll missed?", starter: I noticed that}
      - {stage: so_what, question: "Do we all show frustration in the same way?", starter: I saw people}
      - {stage: now_what, question: "Which clue will tell you that frustration is starting?", starter: My clue is}
    listen_for: Clues such as tight fists, a hot face or a sigh. Every feeling is allowed.
    record: My clue for frustration is   # the start of this week's line in the record

  - game: skunk
    variant: gentle
    title: Calming down
    aim: To try three ways to calm down, and to use one when luck runs out.
    without: [feelings, leaderboard, dot-plot, log]   # so there are calming cards
    opening: >-
      Last week you found a clue that tells you when frustration is starting. Think of it now. In today’s
      game we all share the same throws, and one bad throw can take your points. When you notice your
      clue, that is your signal to try a way of calming down.
    before:
      - name: Practise
        minutes: 3
        text: >-
          Sit in teams, and try the first three ways on the calming card together. At the first bust of
          each game, pause while everyone uses their favourite. Keep the cards out in later weeks.
    questions:
      - {stage: what, question: "Which way to calm down did you try after a bust?"}
      - {stage: so_what, question: "What can you do better once you are calm?"}
      - {stage: now_what, question: "Where could you use your way this week?"}
    listen_for: Different ways suit different people. The feeling may only shrink, and that counts.
    record: To calm down, I can

  - game: shut-the-box
    title: What is up to me
    aim: To tell what we can control from what we cannot.
    opening: >-
      You can notice frustration now, and you have a way to calm it. A calm brain can ask a useful
      question: is this up to me? In today’s game, some things are up to the dice, and some are up to
      you. Save your energy for the ones that are yours.
    after:
      - name: Two circles
        minutes: 4
        text: >-
          Draw two circles on the board, “Up to me” and “Not up to me”. Sort these together: my
          throw, the tiles I choose, my friend’s score, my words, trying again.
    questions:
      - {stage: what, question: "When you got stuck, was it the dice, your choice or both?", starter: I got stuck because}
      - {stage: so_what, question: "Does being cross with the dice change them? What does help?", starter: It helps to}
      - {stage: now_what, question: "Rain stops playtime. What is still up to you?", starter: I can still}
    listen_for: We cannot choose the throw, but we can always choose what we do next.
    record: One thing that is up to me is

  - game: pig
    variant: short
    title: Knowing when to stop
    aim: To make a plan for when to stop, and to keep to it.
    with: note-home
    opening: >-
      Last week we sorted what is up to us from what is not. Today’s game gives you one big
      choice: when to stop. You can always have one more throw, and it may take all your points for that
      turn.
      Listen for the voice inside that says, “Just one more!”
    before:
      - name: Make a promise
        minutes: 2
        text: >-
          Each child chooses a number from 8 to 25, writes it beside their name, and says, “When
          I have that many points in a turn, I will stop.”
    questions:
      - {stage: what, question: "When was it hardest to keep your promise?", starter: It was hardest when}
      - {stage: so_what, question: "You kept to your plan, and still lost. Was it a bad plan?", starter: I think that}
      - {stage: now_what, question: "What helps you to stop something that is fun?", starter: It helps to}
    listen_for: A good choice can still meet bad luck. It is easier to stop if you decide beforehand.
    record: It is easier to stop when

  - game: horse-race
    variant: [six-horses, short]
    title: Other people’s luck
    read_aloud: no   # the teams talk by themselves, with cards
    aim: To be glad for a lucky friend, and kind to an unlucky one.
    opening: >-
      So far we have thought about our own luck. Today we will watch other people’s. Each of you has a horse, in its own lane. Yours may
      stand still while your friend’s runs away. You may feel jealous, and that is all right. Use your
      way to calm down, and then choose what to say.
    before:
      - name: Find the words
        minutes: 3
        text: >-
          Collect two kind things to say to a winner, and two for someone whose horse is last.
          Everyone says one after each race.
    questions:
      - {stage: what, question: "Which words were good to hear after a race?", starter: It helped when}
      - {stage: so_what, question: "Can you be sad for yourself and glad for a friend at once?", starter: I think that}
      - {stage: now_what, question: "Next time you are the lucky one, how can you win kindly?", starter: I could}
    listen_for: Two feelings can be true together. Every horse had the same chance, so nobody won by being better.
    record: To a lucky friend, I can say

  - game: on-par
    title: Inventing a fair rule
    aim: To turn frustration into a fair rule, and to see how far we have come.
    with: certificate
    opening: >-
      Last week every horse had the same chance, so the race was fair, even when it felt bad. We cannot
      change luck, but we can change rules. Today we go back to our very first game. Use all that
      you have learned. Then we will invent a rule that makes bad luck easier for everyone.
    after:
      - name: Invent a rule
        minutes: 10
        page: log   # this step takes the place of ours, and its page is printed
        text: >-
          Take three ideas, such as “Once a game, you may roll again.” A rule is fair if it gives every
          team the same chance. Vote for one, write it on the page for invented rules, and play Game 2
          with it.
    last:
      - name: Celebrate
        minutes: 3
        text: >-
          Children read their six lines to themselves, and keep their records. Give out the
          certificates, which you have signed beforehand.
    questions:
      - {stage: what, question: "What do you do after a bad roll now that you did not do before?"}
      - {stage: so_what, question: "What is the difference between unlucky and unfair?"}
    listen_for: We can bounce back from bad luck, and speak up about what is unfair.
    record: When I have bad luck now, I
