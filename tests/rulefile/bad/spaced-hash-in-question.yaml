extends: on-par
debrief:
  - What was the # of rolls?
