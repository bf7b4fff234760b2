extends: ten-thousand
scoring:
  singles: {1: 5000000}
