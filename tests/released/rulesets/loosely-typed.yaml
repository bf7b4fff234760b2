Extends: On Par
Title: “Room 4: Golf”
Die: 0, 1, 1, 5
Rounds: [1, 5, {Par: 6, Dice: 2}]
Scoring: Signed
Rerolls: every round
Starting Roll: none
Individual: no
More Debrief:
  - Who was first?
  - {stage: So what?, question: Why?, ages: 7 to 9, only with: choices}
  - stage: now-what
    question: >-
      What would you
      change?
Feelings: [glad, cross]
Standards:
  - {name: 2.MD.B.6, text: number lines, only_with: number_line, taught_by: young}
Variants:
  nine-holes: none
  start-with-zero: none
