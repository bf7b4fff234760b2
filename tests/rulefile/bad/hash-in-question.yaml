extends: on-par
debrief:
  - stage: what
    question: Who was #1?
