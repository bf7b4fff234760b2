extends: ten-thousand
target: 1:30
