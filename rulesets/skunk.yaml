# SKUNK. To make your own version, run:  dicepress new my-game.yaml --from skunk
# Everything after a # is a comment. Keep the indentation: two spaces for each step.
format: 1
family: hold
title: SKUNK
description: The whole class stands, and each sits down in time to keep the points
credit: SKUNK is known from a lesson by the National Council of Teachers of Mathematics.
aim: To make up your own mind about a risk, whatever others do.
teaches: making up your own mind about a risk; mental addition
ages: 7+
minutes: 30
accent: purple   # with --colour
scene: skunk

# ---- How it is played ----

die: d6
dice: 2
bust_on: [1]
wipe_out: yes    # two 1s take the earlier rounds' points too
word: SKUNK      # a round for each letter. Try the name of your school or your team
together: yes    # the leader throws for everyone

# "dicepress check" plays these through, and stops if it gets another answer.
# A player stays standing unless "bank" is written.
examples:
  - {play: [[3, 4], [6, 2], bank], points: 15}
  - {play: [[3, 4], bank, [5, 5], [1, 6]], points: 7}
  - {play: [[3, 4], bank, [5, 5], [1, 1], [2, 2], bank], points: 4}

variants:
  gentle:
    description: Two 1s cost only this round’s points
    wipe_out: no
    examples:
      - {play: [[3, 4], bank, [5, 5], [1, 1]], points: 7}

# ---- How it is taught ----

framing:
  - name: Your own mind
    text: >-
      Today we all get the very same throws, and we will still end with different scores. You choose
      when to sit down. Your friends may sit sooner, or stand longer. Notice whether you are
      listening to yourself, or watching them.
  - name: Choice and chance
    text: >-
      Some things in this game are up to you, and some are up to the dice. As you play, sort them
      into two lists. When something goes wrong, ask which list it came from.

debrief:
  - {stage: what, question: "How did you choose when to sit down?", starter: I sat down when, skill: Responsible decision-making, theme: stopping, essential: true}
  - {stage: what, question: "How did it feel to sit while others won more points?", starter: While I sat, skill: Self-awareness, theme: luck, essential: true}
  - {stage: what, question: "What was it like to be one of the last ones standing?", starter: Standing there, skill: Self-awareness, theme: risk, essential: true}
  - {stage: what, question: "Did you ever sit or stand because a friend did?", starter: I noticed that, skill: Social awareness, theme: stopping}
  - {stage: what, question: "How did you play in the last round? Was it different?", starter: In the last round, skill: Self-awareness, theme: risk, ages: 9+}
  - {stage: what, question: "What did the room feel like after a wipe-out?", starter: The room felt, skill: Social awareness, theme: luck, only_with: wipe_out}
  - {stage: so_what, question: "We all had the same throws. Why are our scores different?", starter: They are different because, skill: Responsible decision-making, theme: luck, only_with: together, essential: true}
  - {stage: so_what, question: "Why is it hard to choose differently from your friends?", starter: It is hard because, skill: Social awareness, theme: stopping, essential: true}
  - {stage: so_what, question: "You sat down, and the next throw was good. Was your choice wrong?", starter: I think my choice, skill: Responsible decision-making, theme: risk, essential: true}
  - {stage: so_what, question: "Was the winner brave, wise or lucky? How could you tell?", starter: I think the winner, skill: Responsible decision-making, theme: luck}
  - {stage: so_what, question: "When you have a lot to lose, should you sit sooner? Why?", starter: With more to lose, skill: Responsible decision-making, theme: odds, only_with: wipe_out, ages: 9+}
  - {stage: so_what, question: "Why do we remember the risks that paid off, and forget the rest?", starter: We remember them because, skill: Self-awareness, theme: odds, ages: 11+}
  - {stage: now_what, question: "What is your own rule for when to sit down?", starter: My rule is, skill: Self-management, theme: stopping, essential: true}
  - {stage: now_what, question: "What can you say when others want you to take a risk?", starter: I could say, skill: Relationship skills, theme: risk, essential: true}
  - {stage: now_what, question: "How can you enjoy someone else’s good luck?", starter: I can enjoy it by, skill: Social awareness, theme: luck, essential: true}
  - {stage: now_what, question: "What helps you to stop thinking “if only”?", starter: It helps to, skill: Self-management, theme: luck}
  - {stage: now_what, question: "How many games would show which rule is best?", starter: We would need, skill: Responsible decision-making, theme: odds, ages: 9+}
  - {stage: now_what, question: "Where do people follow the crowd into a risk? What could stop them?", starter: People do that when, skill: Responsible decision-making, theme: risk, ages: 11+}
  # With a picture, and for nobody over 7, these take the place of the others for young children.
  - {stage: what, question: "When did you sit down?", picture: skunk, theme: stopping, ages: 5-7, essential: true}
  - {stage: what, question: "How did it feel to keep standing?", picture: excited, theme: risk, ages: 5-7, essential: true}
  - {stage: what, question: "How did it feel when a friend got more?", picture: blank, theme: luck, ages: 5-7}
  - {stage: so_what, question: "Must you do what your friend does?", picture: friends, theme: stopping, ages: 5-7, essential: true}
  - {stage: so_what, question: "Can anyone know the next throw?", picture: die, theme: luck, ages: 5-7, essential: true}
  - {stage: so_what, question: "Why is sitting down safe?", picture: bank, theme: risk, ages: 5-7}
  - {stage: now_what, question: "When will you sit down next time?", picture: skunk, theme: stopping, ages: 5-7, essential: true}
  - {stage: now_what, question: "What can you say to the winner?", picture: star, theme: luck, ages: 5-7, essential: true}
  - {stage: now_what, question: "How can you help a friend who got 0?", picture: heart, theme: risk, ages: 5-7}

skills:
  - {name: Self-awareness, text: noticing the feelings that come with a risk}
  - {name: Self-management, text: keeping to a plan}
  - {name: Social awareness, text: noticing the pull of a crowd}
  - {name: Relationship skills, text: saying no to a friend}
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
  - Tell yourself, “There is another round.”
  - Shake out your arms and legs.
  - Ask for a break.

feelings: [calm, happy, excited, proud, bored, worried, disappointed, sad, frustrated, angry]
