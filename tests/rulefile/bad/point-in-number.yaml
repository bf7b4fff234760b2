extends: ten-thousand
target: 10.000
