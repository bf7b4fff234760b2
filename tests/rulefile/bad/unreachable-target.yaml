extends: ten-thousand
finish: exact
target: 10025
