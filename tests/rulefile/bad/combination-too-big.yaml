extends: ten-thousand
scoring:
  combinations:
    - {name: Three pairs, groups: [2, 2, 2], points: 750}
