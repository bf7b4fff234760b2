extends: ten-thousand
rounds: 12
