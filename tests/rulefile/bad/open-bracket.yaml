extends: on-par
die: [1, 2, 3
title: Golf
