extends: on-par
debrief:
  - {question: Why?, only_with: choice}
