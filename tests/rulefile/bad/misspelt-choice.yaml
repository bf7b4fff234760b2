extends: ten-thousand
finish: exactly
