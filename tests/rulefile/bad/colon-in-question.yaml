extends: on-par
debrief:
  - stage: what
    question: Think: why?
