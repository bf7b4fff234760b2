extends: on-par
debrief:
  - Remember: what helped?
