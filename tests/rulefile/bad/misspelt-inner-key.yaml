extends: ten-thousand
scoring:
  singels: {1: 100}
