extends: ten-thousand
dice: 9
