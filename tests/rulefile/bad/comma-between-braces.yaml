extends: on-par
debrief:
  - {stage: what, question: After a miss, how did you feel?}
